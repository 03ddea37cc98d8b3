"""Gamepads, by SDL's standard mapping and as on the web page. They all work the one console."""

import contextlib

import pygame
from pygame._sdl2 import controller

from host_sim.frontends.window.controls import SHAKE, Controls

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: SHAKE,
    pygame.CONTROLLER_BUTTON_Y: SHAKE,
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_ARMS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_STICK = "stick"
# A stick presses further out than it lets go, so that a tremor does not press twice.
_STICK_PRESSES, _STICK_LETS_GO = 0.6, 0.4
_FULL_PUSH = 32768


class Gamepads:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._opened: list[controller.Controller] = []  # only those send events
        self._pushes: dict[int, dict[str, float]] = {}  # by pad, then by arm

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(pygame.error):  # it may be gone again
                self._opened.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            for part in (*_BUTTONS, _STICK):
                self._controls.let_go((event.instance_id, part))
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._controls.take((event.instance_id, event.button), _BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._controls.let_go((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _ARMS:
            self._move_stick(event.instance_id, _ARMS[event.axis], event.value / _FULL_PUSH)

    def _move_stick(self, pad: int, arms: tuple[str, str], push: float) -> None:
        """It presses one arm at a time."""
        pushes, stick = self._pushes.setdefault(pad, {}), (pad, _STICK)
        pushes.update(zip(arms, (-push, push), strict=True))
        if pushes.get(self._controls.held_by(stick), 0) <= _STICK_LETS_GO:
            self._controls.let_go(stick)
        arm = max(pushes, key=lambda arm: pushes[arm])
        if pushes[arm] > _STICK_PRESSES:
            self._controls.take(stick, arm)
