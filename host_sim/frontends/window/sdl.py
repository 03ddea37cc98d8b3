"""Starts and stops SDL, with or without sound and gamepads."""

import contextlib
import os
from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from host_sim.errors import InputError
from host_sim.frontends.window.sound import RATE_HZ

_NO_DISPLAY = "there is no display to open a window on: `plouf run SCENARIO` plays without one"
_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")
_STDERR = 2


@contextlib.contextmanager
def open_sdl() -> Iterator[None]:
    try:
        with _without_stderr():
            with contextlib.suppress(pygame.error):
                pygame.display.init()
            # SDL falls back on a window that nobody can see. That will do only if asked for.
            driver = pygame.display.get_driver() if pygame.display.get_init() else None
            if not driver or (driver in _INVISIBLE_DRIVERS and not os.getenv("SDL_VIDEODRIVER")):
                raise InputError(_NO_DISPLAY)
            with contextlib.suppress(pygame.error):
                pygame.mixer.init(RATE_HZ, size=-16, channels=1, buffer=512, allowedchanges=0)
            with contextlib.suppress(pygame.error):
                controller.init()
        yield
    finally:
        pygame.quit()


@contextlib.contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA and Wayland complain there, from C, of every device that they do not find."""
    kept, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
        os.close(nowhere)
