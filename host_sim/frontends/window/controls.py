"""Turns keys and clicks into presses and shakes."""

from collections import deque

import pygame

from host_sim.device import Device

SHAKE = "shake"
SCREENSHOT = "screenshot"
FULL_SCREEN = "full screen"
LARGE_VIEW = "large view"
_KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_a: "a",
    pygame.K_RETURN: "a",
    pygame.K_KP_ENTER: "a",
    pygame.K_b: "b",
    pygame.K_BACKSPACE: "b",
    pygame.K_p: "start",
    pygame.K_ESCAPE: "start",
    pygame.K_h: "select",
    pygame.K_TAB: "select",
    pygame.K_SPACE: SHAKE,
    pygame.K_s: SCREENSHOT,
    pygame.K_t: LARGE_VIEW,
    pygame.K_F11: FULL_SCREEN,
}
# Where a QWERTY keyboard has the letters.
_LETTERS = {
    pygame.KSCAN_A: pygame.K_a,
    pygame.KSCAN_B: pygame.K_b,
    pygame.KSCAN_H: pygame.K_h,
    pygame.KSCAN_P: pygame.K_p,
    pygame.KSCAN_S: pygame.K_s,
    pygame.KSCAN_T: pygame.K_t,
}
_LATIN_KEYS = range(1, 0x250)
# A tap is too brief for any hand: it becomes a shake long enough to roll.
_SHORTEST_SHAKE_MS = 700


def meaning_of(key_press: pygame.Event) -> str | None:
    """A letter goes by what the key says, or in a layout of another script by where it is."""
    if key_press.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        return None  # Alt-Tab and its like are meant for the desktop
    if key_press.key in _KEYS or key_press.key in _LATIN_KEYS:
        return _KEYS.get(key_press.key)
    return _KEYS.get(_LETTERS.get(key_press.scancode, pygame.K_UNKNOWN))


class Controls:
    def __init__(self, device: Device) -> None:
        self.down: set[str] = set()
        self._device = device
        self._holders: dict[object, str] = {}  # keys, gamepads and the mouse share a control
        self._changes: deque[tuple[str, bool]] = deque()
        self._shake_until_ms = 0

    def take(self, holder: object, control: str | None) -> None:
        if control and holder not in self._holders:
            if control not in self._holders.values():
                self._changes.append((control, True))
            self._holders[holder] = control

    def held_by(self, holder: object) -> str:
        return self._holders.get(holder, "")

    def let_go(self, holder: object) -> None:
        control = self._holders.pop(holder, None)
        if control and control not in self._holders.values():
            self._changes.append((control, False))

    def let_go_of_all(self) -> None:
        for holder in list(self._holders):
            self.let_go(holder)

    def apply(self) -> None:
        """Once a frame. The board must see each press, and in order, however fast they came."""
        device = self._device
        changed: set[str] = set()
        while self._changes and self._changes[0][0] not in changed:
            control, down = self._changes.popleft()
            changed.add(control)
            if control != SHAKE:
                (self.down.add if down else self.down.discard)(control)
                device.set_button(control, down)
            elif down:
                self._shake_until_ms = device.now_ms + _SHORTEST_SHAKE_MS
            if down:
                break
        shaking = device.now_ms < self._shake_until_ms or (
            SHAKE in self.down and SHAKE in self._holders.values()
        )
        if shaking != (SHAKE in self.down):
            self.down ^= {SHAKE}
            device.set_shaking(shaking)
