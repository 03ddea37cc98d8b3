from itertools import takewhile

import pytest

from host_sim.cli import main
from host_sim.virtual import blinka
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.parts.st7735r import St7735r
from tests.playing import SCATTERED, SWIMMING, lit, play_to_the_end, standing, wait_for


# One for each kind of wiring. The gallery is built for a PyBadge, and the zip starts on them all.
@pytest.mark.parametrize("board", ["pygamer", "pico", "sprig"])
def test_each_board_plays_both_games_from_a_deployed_folder(switch_on, board, tmp_path):
    assert main(["deploy", str(tmp_path), "--board", board]) == 0
    for game, version, fram in (("pool", "9.2.8", False), ("fion", "10.2.1", True)):
        options = {"circuitpython": version, "fram": fram, "seed": len(board)}
        device = switch_on(board=board, firmware=tmp_path, **options)
        device.press(*["down"] * (game == "fion"), "a")
        play_to_the_end(device, shaking=bool(BOARDS[board].accelerometer_address))
        assert standing(device)["game"] == game
        assert standing(device)["winners"]
        assert bool(device.fram.writes) == fram
        assert any(tone.loudness for tone in device.tones)


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_a_held_direction_repeats(switch_on, board):
    device = switch_on(board=board)
    device.press("a")
    device.hold("right", 700)
    assert device.shows("‹ 5 ›")
    device.wait(1000)
    assert device.shows("‹ 5 ›")


@pytest.mark.parametrize("version", ["9.2.8", "10.2.1"])
@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("pybadge", 'PLOUF_RING_PIN = "d3"\nPLOUF_RING_FIRST = 7'),
        ("pybadge", 'PLOUF_RING_FIRST = "23"\nPLOUF_RING_DIRECTION = "Anticlockwise"'),
        ("pygamer", 'PLOUF_RING_ORDER = "RGB"'),
        ("pybadge", 'PLOUF_RING_ORDER = "GRBW"'),
        ("pico", 'PLOUF_RING_PIN = "GP14"\nPLOUF_BUZZER_PIN = "GP22"\nPLOUF_I2C_PINS = "GP1, GP0"'),
    ],
)
def test_any_wiring_shows_the_same_ring(switch_on, board, settings, version):
    usual = switch_on(SWIMMING)
    rewired = switch_on(SWIMMING, board=board, settings=settings, circuitpython=version)
    assert rewired.shows("Shake me")
    assert rewired.ring() == usual.ring()
    assert board == "pico" or rewired.ring_bytes != usual.ring_bytes


def test_five_rings_show_all_five_circles(switch_on):
    device = switch_on(SCATTERED, settings="PLOUF_RINGS = 5", dice=[2, 3])
    frogs = {
        24 * circle + cell for row in standing(device)["frogs"] for circle, cell in enumerate(row)
    }
    bridges = {24 * circle + 1 for circle in range(5)}
    assert set(lit(device)) == frogs | bridges
    device.press("a")
    wait_for(device, "hop!")
    assert set(lit(device)) == frogs | bridges | {10}


@pytest.mark.parametrize(
    ("board", "name", "value", "default"),
    [
        ("pybadge", "PLOUF_RING_PIN", '"GP22"', "D2"),
        ("pybadge", "PLOUF_RING_PIN", '"SPEAKER_ENABLE"', "D2"),
        ("pybadge", "PLOUF_RING_PIN", '"DISPLAY"', "D2"),
        ("pybadge", "PLOUF_RING_PIN", "2", "D2"),
        ("pybadge", "PLOUF_RING_FIRST", "24", "0"),
        ("pybadge", "PLOUF_RING_FIRST", '"top"', "0"),
        ("pybadge", "PLOUF_RING_DIRECTION", '"à l\'envers ↺"', "clockwise"),
        ("pybadge", "PLOUF_RING_ORDER", '"RRB"', "GRB"),
        ("pybadge", "PLOUF_RINGS", "3", "1"),
        ("pybadge", "PLOUF_RING_PIXELS", '"60,,40"', "24"),
        ("pybadge", "PLOUF_RING_PIXELS", "8", "24"),
        ("pybadge", "PLOUF_RING_PIXELS", '"200,100"', "24"),
        ("pybadge", "PLOUF_RING_MILLIAMPS", "20", "0"),
        ("pico", "PLOUF_DISPLAY_PINS", '"GP0,GP1,GP2"', "GP18"),
        ("pico", "PLOUF_DISPLAY_PINS", '"GP0,GP1,GP2,GP3,GP26"', "GP18"),
        ("pico", "PLOUF_BACKLIGHT_PIN", '"GP6"', "GP16"),
        ("pico", "PLOUF_BUTTON_PINS", '"GP0,GP0,GP1,GP2,GP3,GP26,GP27,GP28"', "GP6"),
        ("pico", "PLOUF_I2C_PINS", '"GP4,GP5"', "GP5,GP4"),
        ("pico", "PLOUF_BUZZER_PIN", '""', "GP14"),
    ],
)
def test_a_bad_setting_is_named_and_the_default_used(switch_on, board, name, value, default):
    device = switch_on(board=board, settings=f"{name} = {value}")
    assert device.shows(f"{name} cannot be")
    assert device.shows(f"Plouf uses {default}")
    device.press(*["a"] * 6)
    assert device.shows("Shake me")
    assert device.ring() == [(12, 12, 12)] + [(12, 10, 0)] * 23


def test_a_picos_panel_gets_its_time_to_wake(switch_on, monkeypatch):
    events, sleep_out = [], 0x11
    monkeypatch.setattr(St7735r, "_begin", lambda panel, command: events.append(command))
    monkeypatch.setattr(blinka.busdisplay.time, "sleep", events.append)
    switch_on(board="pico")
    waits = takewhile(lambda it: isinstance(it, float), events[events.index(sleep_out) + 1 :])
    assert sum(waits) == pytest.approx(0.13, abs=0.001)
