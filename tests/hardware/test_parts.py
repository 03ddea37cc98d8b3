"""The ring, the battery's gauge, the three kinds of sound, and the order of start-up."""

import pytest

from host_sim.virtual.boards import BOARDS
from host_sim.virtual.probe import Probe
from tests.playing import lit


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise", "Counter-clockwise"])
def test_the_ring_turns_clockwise_whichever_way_its_pixels_run(run_program, direction):
    program = "parts.ring.adjust(256, 3); parts.ring.set(2, 0x102030); parts.ring.show()"
    settings = f'PLOUF_RING_FIRST = 7\nPLOUF_RING_DIRECTION = "{direction}"'
    device = run_program(program, settings=settings)
    assert lit(device) == {6: (0x10, 0x20, 0x30)}
    assert device.ring_bytes.index(0x20) == 3 * (12 if direction == "clockwise" else 2)


@pytest.mark.parametrize("rings", [1, 5])
def test_the_ring_dims_under_its_limit_and_only_while_it_must(run_program, rings):
    program = """
ring = parts.ring
ring.adjust(256, 0)
for position in range(24):
    ring.set(position, 0xFFFFFF, position % len(ring.sizes))
ring.show()
next(presses())
ring.clear()
ring.set(0, 0xFF)
ring.show()
"""
    device = run_program(program, settings=f"PLOUF_RINGS = {rings}")
    assert 135 < device.peak_ring_ma <= 150
    device.press("a")
    assert list(lit(device).values()) == [(0, 0, 255)]


def test_the_gauge_falls_at_once_and_rises_only_past_a_margin(run_program):
    program = """
for _ in presses():
    for _ in range(12):
        parts.battery.measure()
    tell(parts.battery.bars)
"""
    device = run_program(program)
    for volts in (3.91, 3.89, 3.69, 3.75, 3.77, 3.49, 3.55, 3.57, 4.1):
        device.battery_volts = volts
        device.press("a")
    assert device.told() == [3, 2, 1, 1, 2, 0, 0, 1, 3]


@pytest.mark.parametrize("board", ["pybadge", "pico", "sprig"])
def test_each_pitch_is_heard_and_each_volume_is_louder(run_program, board):
    program = """
for volume, pitch_hz in ((0, 440), (1, 131), (2, 523), (3, 1568), (4, 2637), (4, 0)):
    next(presses())
    parts.speaker.set_volume(volume)
    parts.speaker.tone(pitch_hz)
"""
    device, heard = run_program(program, board), []
    for _ in range(6):
        device.press("a")
        heard.append(device.tone)
    pitches, loudnesses = zip(*heard, strict=True)
    assert pitches == pytest.approx((0, 131, 523, 1568, 2637, 0))
    assert loudnesses[0] < loudnesses[1] < loudnesses[2] < loudnesses[3] < loudnesses[4]


@pytest.mark.parametrize("board", BOARDS)
def test_only_the_parts_that_are_fitted_are_loaded(run_program, board):
    program = "tell(parts.expects_sensor); tell([name for name in sys.modules])"
    expects_sensor, modules = run_program(program, board).told()
    assert expects_sensor == (board != "sprig")
    assert not {"hardware.fram", "hardware.boards.checking"} & set(modules)
    assert ("hardware.joystick" in modules) == (board == "pygamer")
    assert len({"hardware.speaker", "hardware.buzzer", "hardware.i2s_speaker"} & set(modules)) == 1


def test_the_display_is_handed_over_before_the_other_parts_are_loaded(run_program):
    program = """
for name in [name for name in sys.modules if name.startswith(("hardware", "neopixel"))]:
    del sys.modules[name]
def stop(display):
    tell((display.width, [name for name in sys.modules]))
    time.sleep(3600)
from hardware.boards import open_board
open_board(stop)
"""
    for board in ("pybadge", "pico"):
        [(width, modules)] = run_program(program, board).told()
        assert width == 160
        assert not {"neopixel", "hardware.buttons", "hardware.shake"} & set(modules)


def test_the_gauge_knows_a_low_battery_from_the_start(run_program):
    device = run_program("tell(parts.battery.bars)")
    device.battery_volts = 3.6
    device.power_cycle()
    assert device.told() == [3, 1]


def test_the_ring_is_written_after_each_kind_of_change_and_only_then(run_program):
    class Writes(Probe):
        count = 0

        def wrote_pixels(self, byte_count):
            self.count += 1

    program = """
ring = parts.ring
ring.adjust(256, 0)
for change in (lambda: ring.set(0, 0xFF), int, lambda: ring.adjust(128, 0), ring.clear, ring.clear):
    next(presses())
    change()
    ring.show()
"""
    writes = Writes()
    device, seen = run_program(program, settings="PLOUF_RINGS = 5", probe=writes), []
    for _ in range(5):
        writes.count = 0
        device.press("a")
        seen.append((writes.count, lit(device)))
    bright, dim = {97: (0, 0, 255)}, {97: (0, 0, 127)}  # on the outermost ring
    assert seen == [(1, bright), (0, bright), (1, dim), (1, {}), (0, {})]


@pytest.mark.parametrize("order", ["BGR", "RGB"])
def test_red_is_red_on_either_kind_of_panel(run_program, order):
    program = """
import displayio, vectorio
red, group = displayio.Palette(1), displayio.Group()
red[0] = 0xFF0000
group.append(vectorio.Rectangle(pixel_shader=red, width=160, height=128, x=0, y=0))
parts.display.root_group = group
parts.display.refresh()
"""
    device = run_program(program, "pico", settings=f'PLOUF_DISPLAY_ORDER = "{order}"')
    assert device.screen().getpixel((80, 64)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("setting", "refusals"),
    [('PLOUF_RING_ORDER = "GRBX"', 1), ('PLOUF_DISPLAY_PINS = "GP26,GP27,GP17,GP20,GP21"', 0)],
)
def test_an_unknown_colour_is_refused_and_the_second_spi_port_is_not(
    run_program, setting, refusals
):
    assert run_program("tell(len(parts.bad_settings))", "pico", settings=setting).told() == [
        refusals
    ]
