"""The eight buttons, as presses. A held direction repeats."""

from __future__ import annotations

import keypad
from adafruit_ticks import ticks_diff, ticks_ms

NONE = -1
B = 0
A = 1
START = 2
SELECT = 3
RIGHT = 4
DOWN = 5
UP = 6
LEFT = 7
_BUTTONS = 8

SCAN_SECONDS = 0.002

# A press this soon after a release is the contact bouncing. Ignoring it delays no true press.
_CHATTER_MS = 25
_LONG_AGO_MS = 1000
_FIRST_REPEAT_MS = 450
_REPEAT_MS = 160
_LAST_REPEAT_MS = 8000  # a stick that is pressed in a bag must let the console sleep


class Buttons:
    def __init__(self, keys: keypad.Keys | keypad.ShiftRegisterKeys) -> None:
        # From CircuitPython 9.1, only a reset reports a button that is held at power-on.
        keys.events.clear()
        keys.reset()
        self._keys = keys
        self._event = keypad.Event()
        self._last_pressed = NONE
        self._held = NONE  # the last pressed, while it is down
        self._down = 0  # a bit for each button, which `ignore_hold` leaves alone
        self._pressed_at_ms = 0
        self._released_at_ms = [ticks_ms() - _LONG_AGO_MS] * _BUTTONS
        self._next_repeat_ms = 0  # counted from the press

    def next_press(self) -> int:
        """The next button pressed, or NONE."""
        events = self._keys.events
        event = self._event
        while events.get_into(event):
            button = event.key_number
            self._down = self._down & ~(1 << button) | event.pressed << button
            if not event.pressed:
                self._released_at_ms[button] = event.timestamp
                if button == self._held:
                    self._held = NONE
            elif abs(ticks_diff(event.timestamp, self._released_at_ms[button])) > _CHATTER_MS:
                return self._press(button)
            elif button == self._last_pressed:
                self._held = button
        if events.overflowed:  # a release may be lost, which would repeat for ever
            events.clear()
            self._held, self._down = NONE, 0
        if self._held >= RIGHT:
            held_ms = self.held_ms(self._held)
            if self._next_repeat_ms <= held_ms < _LAST_REPEAT_MS:
                self._next_repeat_ms = held_ms + _REPEAT_MS
                return self._held
        return NONE

    def is_down(self, button: int) -> bool:
        return bool(self._down >> button & 1)

    def held_ms(self, button: int) -> int:
        return ticks_diff(ticks_ms(), self._pressed_at_ms) if button == self._held else 0

    def ignore_hold(self) -> None:
        """The button that is down neither repeats nor counts as held."""
        self._held = self._last_pressed = NONE

    def discard_presses(self) -> None:
        """Forget every press made so far, whether it is queued or still held."""
        while self.next_press() != NONE:
            pass
        self.ignore_hold()

    def _press(self, button: int) -> int:
        self._held = self._last_pressed = button
        self._pressed_at_ms = ticks_ms()
        self._next_repeat_ms = _FIRST_REPEAT_MS
        return button
