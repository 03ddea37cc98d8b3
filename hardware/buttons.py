"""The eight buttons, as presses. A held direction repeats."""

from __future__ import annotations

import keypad
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.joystick import Joystick

B, A, START, SELECT, RIGHT, DOWN, UP, LEFT = range(8)
NONE = -1
SCAN_SECONDS = 0.01

_FIRST_REPEAT_MS = const(450)
_REPEAT_MS = const(160)
_MOST = const(8000)  # ms of repeating: a stick that is pressed in a bag must let it sleep


class Buttons:
    def __init__(
        self, keys: keypad.Keys | keypad.ShiftRegisterKeys, joystick: Joystick | None = None
    ) -> None:
        # From CircuitPython 9.1, only a reset reports a button that is held at power-on.
        keys.events.clear()
        keys.reset()
        self.keys = keys
        self.joystick = joystick
        self.event = keypad.Event()
        self.held = NONE  # the last button pressed, until it is let go
        self.start = 0
        self.delay = 0

    def next_press(self) -> int:
        """The next button pressed, or NONE."""
        events, event = self.keys.events, self.event
        while events.get_into(event):
            if event.pressed:
                return self._start(event.key_number)
            if event.key_number == self.held:
                self.held = NONE
        if events.overflowed:  # a release may be lost, which would repeat for ever
            events.clear()
            self.held = NONE
        if self.joystick and self.joystick.moved():
            if self.joystick.direction != NONE:
                return self._start(self.joystick.direction)
            self.held = NONE
        if self.held >= RIGHT and self.delay <= self.held_ms(self.held) < _MOST:
            self.delay = self.held_ms(self.held) + _REPEAT_MS
            return self.held
        return NONE

    def held_ms(self, button: int) -> int:
        return ticks_diff(ticks_ms(), self.start) if button == self.held else 0

    def ignore_hold(self) -> None:
        self.held = NONE

    def _start(self, button: int) -> int:
        self.held = button
        self.start = ticks_ms()
        self.delay = _FIRST_REPEAT_MS
        return button
