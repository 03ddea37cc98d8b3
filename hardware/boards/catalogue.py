"""The boards that Plouf runs on, and what settings.toml may change on each."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Settings = dict[str, str]

_EVERY_BOARD = {
    "PLOUF_RING_FIRST": "0",
    "PLOUF_RING_DIRECTION": "clockwise",
    "PLOUF_RING_ORDER": "GRB",
    "PLOUF_RINGS": "1",
    "PLOUF_RING_PIXELS": "24",
    "PLOUF_RING_MILLIAMPS": "0",
    "PLOUF_DRIVE_SAVES": "1",
}
_PYBADGE = _EVERY_BOARD | {"PLOUF_RING_PIN": "D2"}
_PYBADGE_OWN_PINS = "TFT_ BUTTON_ JOYSTICK_ SPEAKER A6 SCL SDA"
_PICO = _EVERY_BOARD | {
    "PLOUF_DISPLAY_PINS": "GP18,GP19,GP17,GP20,GP21",
    "PLOUF_DISPLAY_COLSTART": "0",
    "PLOUF_DISPLAY_ROWSTART": "0",
    "PLOUF_DISPLAY_ORDER": "BGR",
    "PLOUF_BACKLIGHT_PIN": "GP16",
    "PLOUF_BUTTON_PINS": "GP6,GP7,GP8,GP9,GP10,GP11,GP12,GP13",
    "PLOUF_I2C_PINS": "GP5,GP4",
    "PLOUF_BUZZER_PIN": "GP14",
    "PLOUF_RING_PIN": "GP22",
}
_EVERY_PICO = ("raspberry_pi_pico", _PICO, "VOLTAGE_MONITOR")
_SPRIG = _EVERY_BOARD | {"PLOUF_I2C_PINS": "GP1,GP0", "PLOUF_RING_PIN": "GP2"}
_SPRIG_OWN_PINS = "GP16 GP17 GP18 GP19 GP20 GP21 GP22 GP26 BUTTON_ AUDIO_ VOLTAGE_MONITOR"

# By `board.board_id`: the board's file in this package, its settings with their defaults, and
# how the names begin of the pins that no setting may take.
BOARDS = {
    "pybadge": ("pybadge", _PYBADGE, _PYBADGE_OWN_PINS),
    "pygamer": ("pygamer", _PYBADGE, _PYBADGE_OWN_PINS),
    "raspberry_pi_pico": _EVERY_PICO,
    "raspberry_pi_pico_w": _EVERY_PICO,
    "raspberry_pi_pico2": _EVERY_PICO,
    "raspberry_pi_pico2_w": _EVERY_PICO,
    "hack_club_sprig": ("hack_club_sprig", _SPRIG, _SPRIG_OWN_PINS),
}


def ring_sizes(settings: Settings) -> list[int]:
    """In the order of the wire. PLOUF_RINGS repeats a single ring."""
    sizes = [int(size) for size in settings["PLOUF_RING_PIXELS"].split(",")]
    return sizes * int(settings["PLOUF_RINGS"]) if len(sizes) == 1 else sizes
