"""Draws the window: the frog and its glowing ring, the screen, the legend and the large view."""

import math
from functools import lru_cache

import numpy as np
import pygame

from host_sim.device import Device
from host_sim.frontends import table_view
from host_sim.frontends.table_view import painter
from host_sim.frontends.window import layout
from host_sim.frontends.window.arrangement import (
    Arrangement,
    beside_the_table,
    console_alone,
    first_size,
    is_wide,
)
from host_sim.frontends.window.canvas import POND, to_surface
from host_sim.frontends.window.controls import SHAKE
from host_sim.frontends.window.frog import draw_frog
from host_sim.frontends.window.legend import draw_legend, draw_notice
from host_sim.frontends.window.words import WORDS, Words, language_of
from host_sim.virtual.parts.ring import Colour
from host_sim.virtual.picture import as_seen, backlit

_GLOW_RADII = 3
_NOTICE_MS = 2500
_FRAME = (4, 16, 26)


class View:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._frog = lru_cache(maxsize=16)(draw_frog)
        self._legend = lru_cache(maxsize=2)(draw_legend)
        self._notice = lru_cache(maxsize=1)(draw_notice)
        self._glow = lru_cache(maxsize=2000)(_draw_glow)
        self._leds = layout.leds_of(tuple(device.ring_places()))
        self._wants_large_view: bool | None = None  # until asked, the window's width decides
        self._table_subject: object = None
        self._table = pygame.Surface((0, 0))
        self._notice_text, self._notice_until_ms = "", 0
        self._size_before_full_screen: tuple[int, int] | None = None
        pygame.display.set_caption(f"Plouf · {device.board.title}")
        size = first_size(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()  # an input method would keep the letters for itself
        side = layout.FROG[2] * 2
        icon = self._frog(1, self._leds, self.words, ())
        pygame.display.set_icon(icon.subsurface(0, 0, side, side))

    @property
    def words(self) -> Words:
        return WORDS.get(self._language, WORDS["en"])

    def control_at(self, position: tuple[int, int]) -> str | None:
        zoom, (left, top), *_ = self._arrangement
        return layout.control_at(((position[0] - left) / zoom, (position[1] - top) / zoom))

    def notify(self, text: str) -> None:
        self._notice_text, self._notice_until_ms = text, self._device.now_ms + _NOTICE_MS

    def toggle_full_screen(self) -> None:
        if size := self._size_before_full_screen:
            self._size_before_full_screen = None
            self._window = pygame.display.set_mode(size, pygame.RESIZABLE)
        else:
            self._size_before_full_screen = self._window.get_size()
            self._window = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)

    def toggle_large_view(self) -> None:
        self._wants_large_view = not self._arrangement.table

    def draw(self, down: set[str]) -> None:
        device, window, parts = self._device, self._window, self._arrangement
        screen, zoom = to_surface(backlit(device.screen(), device.backlight)), parts.zoom
        window.fill(POND)
        self._draw_console(parts, screen, down)
        window.blit(self._legend(zoom, self.words), parts.legend)
        frame = parts.screen.inflate(2 * zoom, 2 * zoom)
        pygame.draw.rect(window, _FRAME, frame, border_radius=zoom)
        window.blit(pygame.transform.scale(screen, parts.screen.size), parts.screen)
        if parts.table:
            window.blit(self._large_view(parts.table.width), parts.table)
        if device.now_ms < self._notice_until_ms:
            notice = self._notice(parts.screen.width // screen.width, self._notice_text)
            window.blit(notice, notice.get_rect(midbottom=parts.screen.midbottom))
        pygame.display.flip()

    def _draw_console(self, parts: Arrangement, screen: pygame.Surface, down: set[str]) -> None:
        window, zoom, leds = self._window, parts.zoom, self._leds
        sway = (0, 0)
        if SHAKE in down:
            turns = self._device.now_ms * math.tau
            sway = round(2 * zoom * math.sin(turns / 200)), round(zoom * math.sin(turns / 130))
        frog = self._frog(zoom, leds, self.words, frozenset(down))
        window.blit(frog, parts.rect(layout.FROG).move(sway))
        small = parts.rect(layout.box_of(layout.PLAN.size.picture)).move(sway)
        window.blit(pygame.transform.smoothscale(screen, small.size), small)
        for colour, led in zip(self._device.ring(), leds.centres, strict=True):
            if any(colour):
                glow = self._glow(zoom * leds.radius, colour)
                place = glow.get_rect(center=parts.rect((*led, 0, 0)).move(sway).center)
                window.blit(glow, place, special_flags=pygame.BLEND_RGB_ADD)

    def _large_view(self, width: int) -> pygame.Surface:
        table, now_ms, language = self._device.tabletop(), self._device.now_ms, self._language
        subject = table, table_view.beat(table, now_ms), language, width
        if subject != self._table_subject:
            self._table_subject = subject
            self._table = to_surface(painter.picture(table, language, width, now_ms))
        return self._table

    @property
    def _language(self) -> str:
        return language_of(self._device.files_read())

    @property
    def _arrangement(self) -> Arrangement:
        size, wanted = self._window.get_size(), self._wants_large_view
        has_table = is_wide(size) if wanted is None else wanted
        return beside_the_table(size) if has_table else console_alone(size)


def _draw_glow(led_radius: float, colour: Colour) -> pygame.Surface:
    """A dim LED is smaller too, as in screenshots."""
    hue, strength = as_seen(colour)
    reach = math.ceil(_GLOW_RADII * led_radius)
    steps = np.arange(-reach, reach) + 0.5
    distance = np.hypot(*np.meshgrid(steps, steps))[:, :, None]
    body = np.clip(led_radius * (0.45 + 0.55 * strength) + 0.5 - distance, 0, 1)
    halo = 0.75 * strength**2 * np.clip(1 - distance / reach, 0, 1) ** 2.2
    heart = 90 * strength**3 * np.exp(-((2.4 * distance / led_radius) ** 2))
    light = np.maximum(body * strength**0.8 * 0.9, halo) * hue + heart
    return pygame.surfarray.make_surface(np.minimum(light, 255).astype(np.uint8)).convert()
