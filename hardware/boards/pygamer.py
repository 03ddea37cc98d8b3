"""The PyGamer: a PyBadge with a joystick in place of the four direction buttons."""

from __future__ import annotations

from analogio import AnalogIn

from hardware.boards import pybadge
from hardware.joystick import Joystick

TYPE_CHECKING = False
if TYPE_CHECKING:
    import board_definitions.pygamer as board  # so that mypy checks each pin

    from hardware.parts import Parts
else:
    import board


def fit(parts: Parts) -> None:
    pybadge.fit(parts, Joystick(AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y)))
