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


class Buttons:
    def __init__(
        self, keys: keypad.Keys | keypad.ShiftRegisterKeys, joystick: Joystick | None = None
    ) -> None:
        # From CircuitPython 9.1, only a reset reports a button that is held at power-on.
        keys.events.clear()
        keys.reset()
        self._keys = keys
        self._joystick = joystick
        self._event = keypad.Event()
        self._held = NONE  # the last button pressed, until it is let go
        self._pressed_at = 0
        self._repeat_after_ms = 0

    def next_press(self) -> int:
        """The next button pressed, or NONE."""
        events, event = self._keys.events, self._event
        while events.get_into(event):
            if event.pressed:
                return self._press(event.key_number, _FIRST_REPEAT_MS)
            if event.key_number == self._held:
                self._held = NONE
        if events.overflowed:  # a release may be lost, which would repeat for ever
            events.clear()
            self._held = NONE
        if self._joystick and self._joystick.moved():
            if self._joystick.direction != NONE:
                return self._press(self._joystick.direction, _FIRST_REPEAT_MS)
            self._held = NONE
        if self._held >= RIGHT and self.held_ms(self._held) >= self._repeat_after_ms:
            return self._press(self._held, _REPEAT_MS)
        return NONE

    def held_ms(self, button: int) -> int:
        return ticks_diff(ticks_ms(), self._pressed_at) if button == self._held else 0

    def ignore_hold(self) -> None:
        self._held = NONE

    def _press(self, button: int, repeat_after_ms: int) -> int:
        self._held = button
        self._pressed_at = ticks_ms()
        self._repeat_after_ms = repeat_after_ms
        return button
