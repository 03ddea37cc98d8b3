"""Paints the view with Pillow, for the window and for pictures. Not for MicroPython."""

import math
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from . import HEIGHT, WIDTH, backdrop, foreground, game_of
from .words import words_of

_SMOOTH_WIDTH = 2000  # Pillow smooths no edges, so a narrower picture is drawn larger and reduced


def picture(table: dict[str, Any], language: str, width: int, now_ms: int = 0) -> Image.Image:
    reduction = min(3, math.ceil(_SMOOTH_WIDTH / width))
    image = _backdrop(game_of(table), width, reduction).copy()
    _paint(image, foreground(table, words_of(language), now_ms))
    return image.reduce(reduction)


@lru_cache(maxsize=16)
def font(pixels: float) -> ImageFont.FreeTypeFont:
    """pygame's own, since Pillow's has no accents."""
    pygame = find_spec("pygame")
    assert pygame and pygame.origin
    return ImageFont.truetype(Path(pygame.origin).with_name("freesansbold.ttf"), pixels)


@lru_cache(maxsize=3)
def _backdrop(game: str, width: int, reduction: int) -> Image.Image:
    image = Image.new("RGB", (width * reduction, width * HEIGHT // WIDTH * reduction))
    _paint(image, backdrop(game))
    return image


def _paint(image: Image.Image, shapes: Iterable[tuple[Any, ...]]) -> None:
    draw, scale = ImageDraw.Draw(image), image.width / WIDTH
    for kind, colour, *rest in shapes:
        if kind == "ellipse":
            x, y, across, down = (scale * value for value in rest)
            draw.ellipse((x - across, y - down, x + across, y + down), colour)
        elif kind == "text":
            x, y, size, max_width = (scale * value for value in rest[:-1])
            size *= min(1, max_width / font(size).getlength(rest[-1]))
            draw.text((x, y), rest[-1], colour, font(size), "mm")
        else:
            points = [(scale * x, scale * y) for x, y in rest[1]]
            if kind == "polygon":
                draw.polygon(points, colour)
                points.append(points[0])
            if rest[0]:
                _stroke(draw, colour, scale * rest[0] / 2, points)


def _stroke(
    draw: ImageDraw.ImageDraw, colour: str, radius: float, points: list[tuple[float, float]]
) -> None:
    """Pillow's own wide lines are uneven."""
    for x, y in points:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    for (x0, y0), (x1, y1) in pairwise(points):
        angle = math.atan2(y1 - y0, x1 - x0)
        x, y = radius * math.sin(angle), -radius * math.cos(angle)
        draw.polygon(
            [(x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)], colour
        )
