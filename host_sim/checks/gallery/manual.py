"""Writes the manual's pictures of the window: `python -m host_sim.checks.gallery.manual`."""

import os

import pygame
from PIL import Image

from host_sim import FIRMWARE_ROOT
from host_sim.checks.gallery.table import states
from host_sim.device import Device
from host_sim.frontends.window.sdl import open_sdl
from host_sim.frontends.window.view import View

_FOLDER = FIRMWARE_ROOT / "docs/images"


def _save_window(device: Device, size: tuple[int, int], name: str) -> None:
    view = View(device)
    window = pygame.display.set_mode(size)
    view.draw(set())
    picture = Image.frombytes("RGB", size, pygame.image.tobytes(window, "RGB"))
    picture.save(_FOLDER / name, optimize=True)


os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
with open_sdl():
    with Device() as title:
        title.wait(1500)
        _save_window(title, (1080, 528), "window.png")
    for state, playing in states():
        if state == "six: last move":
            _save_window(playing, (1600, 834), "large-view.png")
