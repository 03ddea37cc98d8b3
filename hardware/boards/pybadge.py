"""The PyBadge, the EdgeBadge, and the PyBadge LC, which has no accelerometer."""

from __future__ import annotations

import keypad
from analogio import AnalogIn

from hardware.battery import Battery
from hardware.boards.wiring import find_accelerometer, fit_ring
from hardware.buttons import SCAN_SECONDS, Buttons
from hardware.shake import Shaker
from hardware.speaker import Speaker
from hardware.store import BlockStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    import board_definitions.pybadge as board  # so that mypy checks each pin

    from hardware.joystick import Joystick
    from hardware.parts import Parts
else:
    import board


def fit(parts: Parts, joystick: Joystick | None = None) -> None:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=4 if joystick else 8,
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    parts.display = board.DISPLAY
    parts.buttons = Buttons(keys, joystick)
    parts.shaker = Shaker(find_accelerometer(board.I2C))
    parts.speaker = Speaker(board.SPEAKER, board.SPEAKER_ENABLE)
    parts.battery = Battery(AnalogIn(board.A6))
    parts.store = BlockStore()
    fit_ring(parts, "D2")
