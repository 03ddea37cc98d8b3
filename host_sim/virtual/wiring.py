"""How the virtual board is wired: as settings.toml says, wherever the firmware can follow it.

The firmware's own check decides that. The native modules then hold it to the chip's rules.
"""

from dataclasses import replace
from typing import Any

from hardware.boards import catalogue, read_settings
from hardware.boards.checking import check_settings
from host_sim.virtual.boards import Board
from host_sim.virtual.boards import Wiring as Wiring
from host_sim.virtual.parts.ring import RingLayout
from host_sim.virtual.parts.st7735r import PanelLayout
from host_sim.virtual.settings import Settings

_KEY_OF_EACH_PART = {
    "display": "PLOUF_DISPLAY_PINS",
    "backlight": "PLOUF_BACKLIGHT_PIN",
    "buttons": "PLOUF_BUTTON_PINS",
    "i2c": "PLOUF_I2C_PINS",
    "sound": "PLOUF_BUZZER_PIN",
    "ring": "PLOUF_RING_PIN",
}


def settle(board: Board, settings: Settings) -> tuple[dict[str, str], list[tuple[str, str, str]]]:
    """The settings that the firmware will use on that board, and those that it will refuse."""
    _, defaults, own_pins = catalogue.BOARDS[board.board_id]
    written = read_settings(defaults, settings.getenv)
    return check_settings(written, defaults, pin_identities(board), own_pins)


def pin_identities(board: Board) -> dict[str, object]:
    """As in `board`, a pin's several names give one object."""
    identities = {pin: object() for pin in board.pins.values()}
    return {name: identities[pin] for name, pin in board.pins.items()}


def read_wiring(board: Board, settings: Settings) -> Wiring:
    """A part that is left out has no pins."""
    defaults = catalogue.BOARDS[board.board_id][1]
    used = settle(board, settings)[0]
    moved: dict[str, Any] = {}
    for part, key in _KEY_OF_EACH_PART.items():
        if used.get(key) != defaults.get(key):
            has_one_pin = isinstance(getattr(board.wiring, part), str)
            moved[part] = used[key] if has_one_pin else used[key].replace(",", " ").split()
    return replace(board.wiring, **moved)


def read_ring_layout(board: Board, settings: Settings) -> RingLayout:
    used = settle(board, settings)[0]
    return RingLayout(
        first=int(used["PLOUF_RING_FIRST"]),
        clockwise=used["PLOUF_RING_DIRECTION"] == "clockwise",
        order=used["PLOUF_RING_ORDER"],
        sizes=tuple(catalogue.ring_sizes(used)),
        is_listed=settings.getenv("PLOUF_RING_PIXELS") is not None,
    )


def read_panel_layout(board: Board, settings: Settings) -> PanelLayout:
    used = settle(board, settings)[0]
    return PanelLayout(
        first_column=int(used.get("PLOUF_DISPLAY_COLSTART", 0)),
        first_row=int(used.get("PLOUF_DISPLAY_ROWSTART", 0)),
        swaps_red_and_blue=used.get("PLOUF_DISPLAY_ORDER") == "RGB",
    )
