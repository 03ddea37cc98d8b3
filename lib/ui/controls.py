"""The buttons as scenes meet them: at most one press a frame."""

from __future__ import annotations

import gc

from hardware.buttons import LEFT, NONE, RIGHT, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buttons import Buttons
    from ui import Button, Frames

_LONG_PRESS_MS = 500
HOLD_MS = 350  # of B, for the whole pool
_FRAMES_BEFORE_COLLECTING = 3


class Controls:
    def __init__(self, buttons: Buttons) -> None:
        self.pressed = NONE  # in this frame
        self._buttons = buttons
        self._last_pressed = NONE

    def press(self) -> Frames[Button]:
        """Wait for any button."""
        frames = 0
        while True:
            yield
            if self.pressed != NONE:
                return self.pressed
            frames += 1
            if frames == _FRAMES_BEFORE_COLLECTING:
                gc.collect()  # unnoticed now, where in the middle of an answer it would show

    def press_of(self, *buttons: int) -> Frames[Button]:
        """Wait for one of these."""
        while (button := (yield from self.press())) not in buttons:
            pass
        return button

    def went_back(self) -> bool:
        """Whether the page that has just closed was left backward, and not by its end."""
        return self.pressed in (B, LEFT)

    def is_long_press(self, button: int, least_ms: int = _LONG_PRESS_MS) -> bool:
        return self._buttons.held_ms(button) >= least_ms

    def is_tap(self, button: int) -> Frames[bool]:
        """Wait until a button that has just been pressed is let go. False if it was held."""
        is_held = False
        while self._buttons.is_down(button):
            is_held = is_held or self.is_long_press(button, HOLD_MS)
            yield
        return not is_held

    def poll(self) -> int:
        self.pressed = self._buttons.next_press()
        if self.pressed != NONE:
            self._last_pressed = self.pressed
        return self.pressed

    def are_let_go(self) -> bool:
        """Whether nothing new is pressed, and the last button is up again."""
        return self.poll() == NONE and not self._buttons.held_ms(self._last_pressed)

    def forget(self) -> None:
        self.pressed = NONE
        self._buttons.discard_presses()


def sideways(button: int) -> int:
    """1 for right, -1 for left, and 0 for any other."""
    return (button == RIGHT) - (button == LEFT)
