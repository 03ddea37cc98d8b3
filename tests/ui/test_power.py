import pytest

from host_sim.deploy.firmware import firmware_files, write_folder
from tests.playing import (
    FION_THREE,
    SWIMMING,
    choose,
    jump,
    lit,
    roll,
    rolls,
    saved,
    turns,
    wait_for,
)


def test_it_dims_then_sleeps_and_the_waking_press_does_nothing_else(switch_on):
    device = switch_on(SWIMMING)
    roll(device)
    jump(device, "left")
    awake = device.backlight, lit(device)
    device.wait(62_000)
    assert 0 < device.backlight < awake[0]
    device.wait(120_000)
    assert (device.backlight, lit(device)) == (0, {})
    device.shake()
    device.hold("a", 1000)
    device.wait(1000)
    assert (device.backlight, lit(device)) == awake
    assert len(rolls(device)) == 1
    device.shake()
    assert len(rolls(device)) == 2


def test_play_goes_on_across_the_wrap_of_the_ticks(switch_on):
    device = switch_on(SWIMMING)
    device.wait(64_500 - device.now_ms)
    device.frames.clear()
    device.shake()
    jump(device, "left")
    assert len(turns(device)) == 1
    times = [frame.time_ms for frame in device.frames]
    assert 25 < 1000 * len(times) / (times[-1] - times[0]) < 35


def test_a_low_battery_saves_at_once_and_warns_once(switch_on):
    device = switch_on(SWIMMING, usb=True)
    roll(device)
    jump(device, "left")
    before, gauge = saved(device).game, device.screen().crop((0, 0, 12, 8))
    device.battery_volts = 3.4
    wait_for(device, "nearly flat")
    assert saved(device).game != before
    assert device.screen().crop((0, 0, 12, 8)) != gauge
    device.press("a")
    for volts in (3.6, 3.4):
        device.battery_volts = volts
        device.wait(15_000)
        assert device.shows("Shake me")


def test_going_to_sleep_saves_what_was_waiting(switch_on, tmp_path):
    """Sleep is brought forward, since the minute's wait would otherwise end first."""
    files = firmware_files(["pybadge"])
    files["lib/ui/power.py"] += b"_SLEEP_AFTER_MS = 10_000\n"
    device = switch_on(SWIMMING, usb=True, firmware=write_folder(files, tmp_path))
    roll(device)
    jump(device, "left")
    before = saved(device).game
    device.wait(5000)
    assert (device.backlight > 0, saved(device).game) == (True, before)
    device.wait(7000)
    assert device.backlight == 0
    assert saved(device).game != before


def test_a_low_battery_is_announced_on_the_title_too(switch_on):
    device = switch_on()
    device.battery_volts = 3.4
    wait_for(device, "nearly flat")
    device.press("a")
    assert device.shows("Pool Party")


@pytest.mark.parametrize("rings", [1, 5])
def test_the_brightest_ring_keeps_just_under_the_limit(switch_on, rings):
    device = switch_on(settings=f"PLOUF_RINGS = {rings}")
    choose(device, "More")
    device.press("a", *["down"] * 4, "right", "right", "a")
    assert 140 < device.peak_ring_ma <= 150


def test_shaking_brightens_a_dimmed_screen(switch_on):
    device = switch_on(SWIMMING)
    awake = device.backlight
    device.wait(70_000)
    device.set_shaking(True)
    device.wait(1000)
    assert device.backlight == awake


def test_a_button_that_is_stuck_down_does_not_keep_it_awake(switch_on):
    device = switch_on(board="pygamer")
    device.set_button("down", True)
    device.wait(200_000)
    assert device.backlight == 0


def asleep(switch_on, record):
    device = switch_on(record)
    device.wait(181_000)
    assert device.backlight == 0
    return device


@pytest.mark.parametrize(("first", "gap_ms"), [("b", 0), ("start", 20), ("left", 150)])
def test_waking_it_with_two_buttons_does_nothing_else(switch_on, first, gap_ms):
    device = asleep(switch_on, SWIMMING)
    device.set_button(first, True)
    device.wait(gap_ms)
    device.hold("a", 200)
    device.set_button(first, False)
    device.wait(2000)
    assert device.backlight > 0
    assert device.shows("Shake me")
    assert not rolls(device)
    roll(device)


def test_the_waking_press_is_no_hold_however_long_it_lasts(switch_on):
    device = asleep(switch_on, FION_THREE)
    device.hold("a", 3000)
    device.wait(2000)
    assert device.backlight > 0
    assert not rolls(device)
