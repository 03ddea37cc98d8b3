"""The column that says which key does what, and the passing notices."""

from collections.abc import Sequence

import pygame

from host_sim.frontends.window.canvas import Canvas
from host_sim.frontends.window.layout import LEGEND, SCREEN
from host_sim.frontends.window.words import Words

_KEY, _KEY_SIDE = (222, 232, 238), (120, 142, 158)
_LETTERS, _MEANING = (22, 34, 42), (168, 200, 218)
_TEXT_SIZE, _KEY_HEIGHT, _KEY_GAP = 3.0, 5.6, 1.0
_ARROWS = {"←": (-1, 0), "↑": (0, -1), "↓": (0, 1), "→": (1, 0)}  # the font has none


def draw_legend(zoom: int, words: Words) -> pygame.Surface:
    entries = {
        words.choose: tuple(_ARROWS),
        words.hold_to_shake: (words.space,),
        "A": ("A", words.enter),
        "B": ("B", words.backspace),
        "Start": ("P", words.escape),
        "Select": ("H", "Tab"),
        words.large_view: ("T",),
        words.full_screen: ("F11",),
        words.screenshot: ("S",),
    }
    canvas = Canvas(LEGEND, zoom)
    x, _, _, half_height = LEGEND
    for row, (meaning, keys) in enumerate(entries.items()):
        y = (row + 0.5) * 2 * half_height / len(entries)
        canvas.text((x, y - 3.4), meaning, _TEXT_SIZE, _MEANING)
        _draw_keys(canvas, keys, y + 1.7)
    return canvas.surface()


def draw_notice(zoom: int, text: str) -> pygame.Surface:
    canvas = Canvas((0, 0, SCREEN[2], 6), zoom)
    canvas.text((0, 0), text, 5, _KEY)
    return canvas.surface()


def _draw_keys(canvas: Canvas, keys: Sequence[str], y: float) -> None:
    widths = [
        _KEY_HEIGHT if len(key) == 1 else canvas.text_width(key, _TEXT_SIZE) + 3.4 for key in keys
    ]
    left = LEGEND[0] - (sum(widths) + _KEY_GAP * (len(keys) - 1)) / 2
    for key, width in zip(keys, widths, strict=True):
        x = left + width / 2
        canvas.rounded((x, y + 0.6, width / 2, _KEY_HEIGHT / 2), 1.3, _KEY_SIDE)
        canvas.rounded((x, y, width / 2, _KEY_HEIGHT / 2), 1.3, _KEY)
        if key in _ARROWS:
            across, down = _ARROWS[key]
            wings = [(x - across + side * down, y - down + side * across) for side in (-1.4, 1.4)]
            canvas.polygon([(x + 1.4 * across, y + 1.4 * down), *wings], _LETTERS)
        else:
            canvas.text((x, y + 0.1), key, _TEXT_SIZE, _LETTERS)
        left += width + _KEY_GAP
