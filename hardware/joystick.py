"""An analog joystick, as four direction buttons."""

from __future__ import annotations

from analogio import AnalogIn
from micropython import const

from hardware.buttons import DOWN, LEFT, NONE, RIGHT, UP

_CENTRE = const(32500)
_PUSHED = const(17500)
_LET_GO = const(10000)  # nearer the centre, so that a stick on the edge does not chatter


class Joystick:
    def __init__(self, x_axis: AnalogIn, y_axis: AnalogIn) -> None:
        self.x_axis = x_axis
        self.y_axis = y_axis
        self.direction = NONE

    def moved(self) -> bool:
        """Read the stick, and tell whether `direction` changed."""
        x, y = self.x_axis.value - _CENTRE, self.y_axis.value - _CENTRE
        reach = max(abs(x), abs(y))
        before = self.direction
        if reach < _LET_GO:
            self.direction = NONE
        elif reach > _PUSHED and before == NONE:
            if abs(x) > abs(y):
                self.direction = RIGHT if x > 0 else LEFT
            else:
                self.direction = DOWN if y > 0 else UP
        return self.direction != before
