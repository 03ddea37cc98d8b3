"""No settings.toml stops the console, and only what the owner wrote is blamed."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from hardware.boards import catalogue
from host_sim import FIRMWARE_ROOT
from host_sim.deploy import settings_file
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.settings import Settings
from tests.playing import lit, near

TEMPLATE = (FIRMWARE_ROOT / "hardware" / "settings.toml").read_bytes()
USING_EVERY_PART = """
import displayio
palette, group = displayio.Palette(2), displayio.Group()
palette[0], palette[1] = 0x0000FF, 0xFF0000
bitmap = displayio.Bitmap(160, 128, 2)
bitmap[0, 0] = 1
group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
parts.display.root_group = group
parts.display.brightness = 0.5
parts.display.refresh()
parts.ring.adjust(256, 0)
parts.ring.set(1, 0x102030)
parts.ring.show()
parts.ring.clear()
parts.speaker.set_volume(2)
parts.speaker.tone(440)
tell(parts.bad_settings)
for button in presses():
    tell(button)
"""
KEYS = sorted(catalogue.BOARDS["raspberry_pi_pico"][1])
SPELLINGS = ['{} = "{}"'] * 8 + ["{} = {}", "{} = '{}'", '{} = "{}', "{} = “{}”", '{}: "{}"']


def warnings(text, board="pico"):
    ids = [BOARDS[board].board_id]
    return settings_file.warnings(text.encode(), TEMPLATE, Path("settings.toml"), ids)


@st.composite
def boards_and_settings(draw):
    board = draw(st.sampled_from(["pico"] * 4 + list(BOARDS)))
    pins = st.sampled_from(sorted(BOARDS[board].pins))
    ports = [f"GP{n},GP{n + 1}" for n in (2, 6, 10, 14, 18, 26)]

    def several(count):
        return st.lists(pins, min_size=count, max_size=count, unique=True).map(",".join)

    likely = {
        "PLOUF_DISPLAY_PINS": st.tuples(st.sampled_from(ports), several(3)).map(",".join),
        "PLOUF_BUTTON_PINS": several(8),
        "PLOUF_I2C_PINS": st.sampled_from([f"GP{n + 1},GP{n}" for n in range(28)]),
    }
    anything = st.sampled_from(["0", "1", "2", "5", "rgb", "GRBW", "DISPLAY"]) | st.text(max_size=4)
    lines = []
    for key in draw(
        st.lists(st.sampled_from(KEYS + [k for k in KEYS if "PIN" in k] * 3), max_size=7)
    ):
        value = likely.get(key, pins) if "PIN" in key and draw(st.integers(0, 5)) else anything
        lines.append(draw(st.sampled_from(SPELLINGS)).format(key, draw(value)))
    return board, "\n".join(lines)


@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(boards_and_settings(), st.sampled_from(["9.2.9", "10.2.1"]))
@example(("pico", 'PLOUF_DISPLAY_PINS = "x"\nPLOUF_BUZZER_PIN = "GP18"'), "10.2.1")
@example(("pico", 'PLOUF_I2C_PINS = "x"\nPLOUF_RING_PIN = "GP4"'), "10.2.1")
def test_any_settings_start_the_console(run_program, board_and_text, version):
    board, text = board_and_text
    with run_program(USING_EVERY_PART, board, settings=text, circuitpython=version) as device:
        device.press("b", "left")
        refused, *presses = device.told()
        screen = device.screen()
    assert presses == [0, 7]
    assert near(screen.getpixel((0, 0)), 0xFF0000) and near(screen.getpixel((159, 127)), 0x0000FF)
    assert device.backlight == pytest.approx(0.5, abs=0.01)
    left_out = {key for key, _, instead in refused if not instead}
    assert bool(lit(device)) == ("PLOUF_RING_PIN" not in left_out)
    assert bool(device.tone[0]) == ("PLOUF_BUZZER_PIN" not in left_out)
    said = "\n".join(warnings(text, board))
    for key, _, _ in refused:
        assert f" {key} " in said


@pytest.mark.parametrize(
    ("text", "refused", "warning"),
    [
        (
            'PLOUF_BACKLIGHT_PIN = "GP15"',
            [("PLOUF_BACKLIGHT_PIN", "GP15", "GP16")],
            "it shares a PWM slice with GP14, which PLOUF_BUZZER_PIN has. Plouf will use GP16",
        ),
        (
            'PLOUF_RING_PIN = "GP222"\nPLOUF_BUZZER_PIN = "GP22"',
            [("PLOUF_RING_PIN", "GP222", "")],
            ":1: PLOUF_RING_PIN cannot be 'GP222': give the name of a pin",
        ),
        (
            'PLOUF_BUZZER_PIN = "gp6"',
            [("PLOUF_BUZZER_PIN", "gp6", "GP14")],
            "PLOUF_BUTTON_PINS has GP6",
        ),
        (
            'PLOUF_BUZZER_PIN = "GP26"\nPLOUF_RING_PIN = "A0"',
            [("PLOUF_RING_PIN", "A0", "GP22")],
            "PLOUF_BUZZER_PIN has GP26",
        ),
        (
            'PLOUF_BUZZER_PIN = "GP99"\nPLOUF_RING_PIN = "GP14"',
            [("PLOUF_BUZZER_PIN", "GP99", "")],
            "Plouf will do without that part",
        ),
    ],
)
def test_a_clash_names_the_key_at_fault(run_program, text, refused, warning):
    assert run_program(USING_EVERY_PART, "pico", settings=text).told() == [refused]
    [said] = warnings(text)
    assert warning in said


def test_a_panels_offsets_and_colour_order_reach_the_display(run_program):
    text = 'PLOUF_DISPLAY_COLSTART = 2\nPLOUF_DISPLAY_ROWSTART = 1\nPLOUF_DISPLAY_ORDER = "rgb"'
    usual, other = (run_program(USING_EVERY_PART, "pico", settings=it) for it in ("", text))
    assert other.told() == [[]]
    assert other.screen().tobytes() == usual.screen().tobytes()


@pytest.mark.parametrize(
    ("line", "cause", "until_10_1", "from_10_2"),
    [
        ("PLOUF_RING_PIN = 'GP0'", "has single quotes", ValueError, "'GP0'"),
        ("PLOUF_RING_PIN = “GP0”", "has curly quotes", ValueError, "“GP0”"),
        ('PLOUF_RING_PIN = "GP0', "add the closing one", ValueError, None),
        ('PLOUF_RING_PIN = GP0"', "add the opening one", ValueError, 'GP0"'),
        ("PLOUF_RING_PIN = GP0 # mine", "has no quotes", ValueError, "GP0"),
        ("PLOUF_RING_PIN =", "has no value", ValueError, None),
        ('PLOUF_RING_PIN = "GP0", "GP1"', "more after its closing quote", ValueError, None),
        ('PLOUF_RING_PIN = "\\uGP0"', "has a backslash", ValueError, None),
        ('PLOUF_RING_PIN: "GP0"', "write = in place of the colon", None, None),
        ('PLOUF_RING_PIN "GP0"', "write = after its name", None, None),
        ('"PLOUF_RING_PIN" = "GP0"', "remove the quotes round its name", None, None),
        ('export PLOUF_RING_PIN="GP0"', "remove what comes before its name", None, None),
        ('PLOUF_RING_PIM = "GP0"', "did you mean PLOUF_RING_PIN?", None, None),
        ('PLOUF_RING_PIN = "GP0"\nPLOUF_RING_PIN = "GP1"', "first, on line 1", "GP0", "GP0"),
        ("PLOUF_RING_PIN = 0x2", "cannot be '0x2'", 2, "0x2"),
    ],
)
def test_a_mistyped_line_gets_its_cause_and_is_read_as_on_the_board(
    line, cause, until_10_1, from_10_2
):
    [said] = warnings(line)
    assert cause in said
    assert Settings(line, (10, 2, 1)).getenv("PLOUF_RING_PIN") == from_10_2
    older = Settings(line, (10, 1, 4))
    if until_10_1 is ValueError:
        with pytest.raises(ValueError):
            older.getenv("PLOUF_RING_PIN")
    else:
        assert older.getenv("PLOUF_RING_PIN") == until_10_1


def test_right_settings_get_no_warning_and_another_boards_do():
    every_line = TEMPLATE.decode().replace("# PLOUF", "PLOUF").replace('"D2"', '"GP22"  # mine')
    assert warnings(every_line) == warnings(every_line.replace("\n", "\r\n")) == []
    [said] = warnings('PLOUF_BUZZER_PIN = "GP14"', "pybadge")
    assert "is ignored: this board has no such setting" in said
