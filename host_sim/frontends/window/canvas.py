"""Smooth shapes and text for the window's pictures, drawn large with Pillow and then reduced."""

import math
from collections.abc import Sequence

import pygame
from PIL import Image, ImageDraw

from host_sim.frontends.table_view.painter import font
from host_sim.frontends.window.layout import Box
from host_sim.generators.case.measures import Point

Ink = tuple[int, int, int]
POND = (14, 42, 62)
_SMOOTH_ENOUGH = 12  # pixels drawn for each of the layout's


class Canvas:
    """Covers `box` of the layout, and takes the layout's coordinates."""

    def __init__(self, box: Box, zoom: int) -> None:
        self._left, self._top = box[0] - box[2], box[1] - box[3]
        self._reduction = math.ceil(_SMOOTH_ENOUGH / zoom)
        self._scale = zoom * self._reduction
        width, height = (round(2 * half * zoom) * self._reduction for half in box[2:])
        self._image = Image.new("RGB", (width, height), POND)
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, centre: Point, radius: float, ink: Ink) -> None:
        self._draw.ellipse(self._corners((*centre, radius, radius)), ink)

    def rounded(self, box: Box, corner: float, ink: Ink) -> None:
        self._draw.rounded_rectangle(self._corners(box), max(0, int(corner * self._scale) - 1), ink)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon([self._point(*point) for point in points], ink)

    def text(self, centre: Point, text: str, size: float, ink: Ink) -> None:
        self._draw.text(self._point(*centre), text, ink, font(size * self._scale), "mm")

    def text_width(self, text: str, size: float) -> float:
        return font(size * self._scale).getlength(text) / self._scale

    def surface(self) -> pygame.Surface:
        return to_surface(self._image.reduce(self._reduction))

    def _corners(self, box: Box) -> list[int]:
        x, y, across, down = box
        corners = (*self._point(x - across, y - down), *self._point(x + across, y + down))
        return [round(side) for side in corners]

    def _point(self, x: float, y: float) -> Point:
        return (x - self._left) * self._scale, (y - self._top) * self._scale


def to_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB").convert()
