"""The whole pool in small, under the close-up: a dot for each frog, and the rays in view lit."""

from __future__ import annotations

import bitmaptools
from displayio import TileGrid

from engine.pool.rules import CELLS, FROGS
from ui import redraws
from ui.colours import DEEP, GRASS, INKS, PLANK, WHITE
from ui.pool.lane_art import small_pool
from ui.sprites import art_file, palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.pool.rules import Pool

_RIM = FROGS + 1  # the places go circle by circle, and then round the rim
_RIM_COLOUR = 4  # in the palette, which goes on with each seat's
_DOT_PX = 2
_BITS_A_PIXEL = 2

with art_file("small_pool_places") as _file:
    _places = _file.read(2 * _RIM * CELLS)
del _file  # a closed file still holds its buffer


class SmallPool:
    def __init__(self, stage: Group, y: int, colours: list[int], pool: Pool) -> None:
        self._pool = pool
        shades = [0, DEEP, PLANK, GRASS, WHITE] + [INKS[colour] for colour in colours]
        stage.append(TileGrid(small_pool, pixel_shader=palette(shades), y=y))
        self._cells_in_view: list[int] = []
        self._cells_drawn = b""  # of the frogs
        self.redraw()

    def show_view(self, cells: list[int]) -> None:
        for cell in range(1, CELLS + 1):
            if (cell in cells) != (cell in self._cells_in_view):
                self._dot(_RIM, cell, _RIM_COLOUR if cell in cells else 0, 1)
        self._cells_in_view = cells

    def redraw(self) -> None:
        """If a frog has moved."""
        cells = bytes(self._pool.cells)
        if cells != self._cells_drawn:
            self._cells_drawn = cells
            redraws.later(self._draw, small_pool.width * small_pool.height)

    def _draw(self) -> None:
        with art_file("small_pool") as file:  # the empty pool, which is not worth keeping
            bitmaptools.readinto(small_pool, file, _BITS_A_PIXEL)
        for cell in self._cells_in_view:
            self._dot(_RIM, cell, _RIM_COLOUR, 1)
        for index, cell in enumerate(self._cells_drawn):
            self._dot(index % FROGS + 1, cell, _RIM_COLOUR + 1 + index // FROGS, _DOT_PX)

    def _dot(self, circle: int, cell: int, colour: int, size: int) -> None:
        if cell > 0:
            index = 2 * ((circle - 1) * CELLS + cell - 1)
            x, y = _places[index], _places[index + 1]
            bitmaptools.fill_region(small_pool, x, y, x + size, y + size, colour)
