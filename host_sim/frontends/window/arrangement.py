"""Shares the window between the console's parts and the large view, in the window's pixels."""

from typing import NamedTuple

import pygame

from host_sim.frontends import table_view
from host_sim.frontends.window.layout import FROG, LEGEND, SCREEN, SIZE, Box

Size = tuple[int, int]

_WIDE = 1360  # a small laptop is that wide only in full screen
_WIDE_DESKTOP = 1600
_WIDE_DESKTOP_SHARE = 0.86
_DESKTOP_BARS = (8, 90)  # left for the window's edges, its title and a task bar
_AMPLE_ZOOM = 5
_CONSOLE_SHARE = (0.36, 0.55)  # the most of the width and the height that its screen takes


class Arrangement(NamedTuple):
    zoom: int  # of the frog and the legend
    origin: Size  # of the frog
    screen: pygame.Rect
    legend: pygame.Rect
    table: pygame.Rect | None = None

    def rect(self, box: Box) -> pygame.Rect:
        """Of a part of the frog."""
        return _rect(box, self.zoom, self.origin)


def is_wide(size: Size) -> bool:
    return size[0] >= max(_WIDE, size[1])


def first_size(desktop: Size) -> Size:
    """With room for the large view, or else as large as a small desktop allows."""
    width, height = desktop[0] - _DESKTOP_BARS[0], desktop[1] - _DESKTOP_BARS[1]
    if desktop[0] >= _WIDE_DESKTOP:
        width = round(_WIDE_DESKTOP_SHARE * desktop[0])
        return width, min(width // 2, height)
    zoom = min(_fitting_zoom((width, height), SIZE), _AMPLE_ZOOM)
    return SIZE[0] * zoom, SIZE[1] * zoom


def console_alone(size: Size) -> Arrangement:
    zoom = _fitting_zoom(size, SIZE)
    origin = (size[0] - SIZE[0] * zoom) // 2, (size[1] - SIZE[1] * zoom) // 2
    return Arrangement(zoom, origin, _rect(SCREEN, zoom, origin), _rect(LEGEND, zoom, origin))


def beside_the_table(size: Size) -> Arrangement:
    """The screen is above the frog and the legend, and the large view has the rest."""
    width, height = size
    room = width * _CONSOLE_SHARE[0], height * _CONSOLE_SHARE[1]
    screen = _rect(SCREEN, _fitting_zoom(room, (2 * SCREEN[2], 2 * SCREEN[3])), (0, 0))
    under_it = (2 * (FROG[2] + LEGEND[2]) + 8, SIZE[1])
    zoom = _fitting_zoom((screen.width, height - screen.height), under_it)
    column = screen.width + 4 * zoom
    table = pygame.Rect(0, 0, table_view.WIDTH, table_view.HEIGHT)
    table = table.fit(column, 0, max(width - column, column), height)
    screen.midtop = table.left - column // 2, (height - screen.height - SIZE[1] * zoom) // 2
    origin = screen.centerx - round(under_it[0] * zoom / 2), screen.bottom + zoom
    legend = _rect(LEGEND, zoom, (0, origin[1]))
    legend.right = 2 * screen.centerx - origin[0]
    return Arrangement(zoom, origin, screen, legend, table)


def _fitting_zoom(room: tuple[float, float], size: tuple[float, float]) -> int:
    """Whole zooms only, so that the screen's pixels stay square and sharp."""
    return max(1, int(min(room[0] / size[0], room[1] / size[1])))


def _rect(box: Box, zoom: int, origin: Size) -> pygame.Rect:
    x, y, across, down = (side * zoom for side in box)
    sides = (x - across, y - down, 2 * across, 2 * down)
    return pygame.Rect(*map(round, sides)).move(origin)
