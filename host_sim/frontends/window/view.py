"""Draws the window: the frog and its glowing ring, the screen under its backlight, the legend."""

import math
from functools import lru_cache

import numpy as np
import pygame

from host_sim.device import Device
from host_sim.frontends.window import layout
from host_sim.frontends.window.canvas import POND, to_surface
from host_sim.frontends.window.controls import SHAKE
from host_sim.frontends.window.frog import draw_frog
from host_sim.frontends.window.legend import draw_legend, draw_notice
from host_sim.frontends.window.words import Words, words_for
from host_sim.virtual.parts.ring import Colour
from host_sim.virtual.picture import as_seen, backlit

_GLOW_RADIUS = 6
_LED_RADIUS = 1.9
_NOTICE_MS = 2500
_FRAME = (4, 16, 26)
_DESKTOP_BARS = (8, 90)  # left for the window's edges, its title and a task bar
_AMPLE_ZOOM = 5
_AMPLE_DESKTOP_SHARE = 0.75


class View:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._frog = lru_cache(maxsize=16)(draw_frog)
        self._legend = lru_cache(maxsize=2)(draw_legend)
        self._notice = lru_cache(maxsize=1)(draw_notice)
        self._glow = lru_cache(maxsize=2000)(_draw_glow)
        self._notice_text, self._notice_until_ms = "", 0
        self._size_before_full_screen: tuple[int, int] | None = None
        pygame.display.set_caption(f"Plouf · {device.board.title}")
        self._window = pygame.display.set_mode(_first_size(), pygame.RESIZABLE)
        pygame.key.stop_text_input()  # an input method would keep the letters for itself
        side = layout.FROG[2] * 2
        pygame.display.set_icon(self._frog(1, 0, self.words, ()).subsurface(0, 0, side, side))

    @property
    def words(self) -> Words:
        return words_for(self._device.files_read())

    def control_at(self, position: tuple[int, int]) -> str | None:
        left, top = self._origin
        return layout.control_at(
            ((position[0] - left) / self._zoom, (position[1] - top) / self._zoom)
        )

    def notify(self, text: str) -> None:
        self._notice_text, self._notice_until_ms = text, self._device.now_ms + _NOTICE_MS

    def toggle_full_screen(self) -> None:
        if size := self._size_before_full_screen:
            self._size_before_full_screen = None
            self._window = pygame.display.set_mode(size, pygame.RESIZABLE)
        else:
            self._size_before_full_screen = self._window.get_size()
            self._window = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)

    def draw(self, down: set[str]) -> None:
        device, window, zoom = self._device, self._window, self._zoom
        screen = to_surface(backlit(device.screen(), device.backlight))
        window.fill(POND)
        self._draw_console(screen, down)
        window.blit(self._legend(zoom, self.words), self._rect(layout.LEGEND))
        large = self._rect(layout.SCREEN)
        pygame.draw.rect(window, _FRAME, large.inflate(2 * zoom, 2 * zoom), border_radius=zoom)
        window.blit(pygame.transform.scale(screen, large.size), large)
        if device.now_ms < self._notice_until_ms:
            notice = self._notice(zoom, self._notice_text)
            window.blit(notice, notice.get_rect(midbottom=large.midbottom))
        pygame.display.flip()

    def _draw_console(self, screen: pygame.Surface, down: set[str]) -> None:
        window, zoom, ring = self._window, self._zoom, self._device.ring()
        sway = (0, 0)
        if SHAKE in down:
            turns = self._device.now_ms * math.tau
            sway = round(2 * zoom * math.sin(turns / 200)), round(zoom * math.sin(turns / 130))
        frog = self._frog(zoom, len(ring), self.words, frozenset(down))
        window.blit(frog, self._rect(layout.FROG).move(sway))
        small = self._rect(layout.box_of(layout.PLAN.size.picture)).move(sway)
        window.blit(pygame.transform.smoothscale(screen, small.size), small)
        for colour, led in zip(ring, layout.led_places(len(ring)), strict=True):
            if any(colour):
                place = self._rect((*led, _GLOW_RADIUS, _GLOW_RADIUS)).move(sway)
                window.blit(self._glow(zoom, colour), place, special_flags=pygame.BLEND_RGB_ADD)

    @property
    def _zoom(self) -> int:
        return _fitting_zoom(*self._window.get_size())

    @property
    def _origin(self) -> tuple[int, int]:
        width, height = self._window.get_size()
        zoom = self._zoom
        return (width - layout.SIZE[0] * zoom) // 2, (height - layout.SIZE[1] * zoom) // 2

    def _rect(self, box: layout.Box) -> pygame.Rect:
        x, y, across, down = (side * self._zoom for side in box)
        sides = (x - across, y - down, 2 * across, 2 * down)
        return pygame.Rect(*map(round, sides)).move(self._origin)


def _fitting_zoom(width: float, height: float) -> int:
    """Whole zooms only, so that the screen's pixels stay square and sharp."""
    return max(1, int(min(width / layout.SIZE[0], height / layout.SIZE[1])))


def _first_size() -> tuple[int, int]:
    """As large as a small desktop allows, without filling a large one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    largest = _fitting_zoom(width - _DESKTOP_BARS[0], height - _DESKTOP_BARS[1])
    ample = _fitting_zoom(width * _AMPLE_DESKTOP_SHARE, height * _AMPLE_DESKTOP_SHARE)
    zoom = min(largest, max(_AMPLE_ZOOM, ample))
    return layout.SIZE[0] * zoom, layout.SIZE[1] * zoom


def _draw_glow(zoom: int, colour: Colour) -> pygame.Surface:
    hue, strength = as_seen(colour)
    steps = np.linspace(-_GLOW_RADIUS, _GLOW_RADIUS, 2 * _GLOW_RADIUS * zoom)
    distance = np.hypot(*np.meshgrid(steps, steps))[:, :, None]
    body = np.clip((_LED_RADIUS - distance) * zoom, 0, 1)
    halo = 0.75 * strength * np.clip(1 - distance / _GLOW_RADIUS, 0, 1) ** 2.2
    heart = 90 * strength**3 * np.exp(-((distance / 0.8) ** 2))
    light = np.maximum(body * strength * 0.9, halo) * hue + heart
    return pygame.surfarray.make_surface(np.minimum(light, 255).astype(np.uint8)).convert()
