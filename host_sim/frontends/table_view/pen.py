"""Adds shapes to a list, in coordinates that may be moved, scaled and turned."""

from __future__ import annotations

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Point = tuple[float, float]
    Shape = tuple[Any, ...]

# The scenes' own units.
WIDTH = 1200
HEIGHT = 900


class Pen:
    """Its shapes hold whole numbers, since MicroPython is slow to keep and print any others."""

    def __init__(
        self, shapes: list[Shape], origin: Point, scale: float, degrees: float = 0
    ) -> None:
        self.shapes = shapes
        self._x, self._y = origin
        self._scale, self._degrees = scale, degrees
        self._cos = scale * math.cos(math.radians(degrees))
        self._sin = scale * math.sin(math.radians(degrees))

    def at(self, origin: Point, scale: float = 1, degrees: float = 0) -> Pen:
        """Another pen on the same list. Ellipses and text move as it turns, but stay upright."""
        return Pen(self.shapes, self._place(origin), self._scale * scale, self._degrees + degrees)

    def ellipse(self, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
        x, y = self._place((x, y))
        across, down = int(across * self._scale), int((down or across) * self._scale)
        self.shapes.append(("ellipse", colour, x, y, across, down))

    def line(self, colour: str, width: float, points: Sequence[Point]) -> None:
        self._add_path("line", colour, width, points)

    def polygon(self, colour: str, width: float, points: Sequence[Point]) -> None:
        self._add_path("polygon", colour, width, points)

    def box(self, colour: str, across: float, down: float, corner: float) -> None:
        """About the origin, by half its width and height."""
        x, y = across - corner, down - corner
        self.polygon(colour, 2 * corner, [(-x, -y), (x, -y), (x, y), (-x, y)])

    def text(self, colour: str, centre: Point, size: float, max_width: float, text: str) -> None:
        x, y = self._place(centre)
        size, max_width = int(size * self._scale), int(max_width * self._scale)
        self.shapes.append(("text", colour, x, y, size, max_width, text))

    def _add_path(self, kind: str, colour: str, width: float, points: Sequence[Point]) -> None:
        self.shapes.append(
            (kind, colour, int(width * self._scale), tuple(map(self._place, points)))
        )

    def _place(self, point: Point) -> tuple[int, int]:
        x, y = point
        cos, sin = self._cos, self._sin
        return int(self._x + x * cos - y * sin), int(self._y + x * sin + y * cos)


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    steps = 1 + int(abs(end - start) / (6 if radius > 100 else 12))
    points = [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(x + across, y + down) for across, down in points]
