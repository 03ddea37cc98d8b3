"""The pool on the screen: water, island, footbridge, frogs, and the marks of a coming move."""

from __future__ import annotations

from micropython import const

from engine.pool.rules import CELLS, FROGS, NOBODY, Pool, ahead
from ui.sprites import Sheet, art_file, player_palette, show, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from engine.match import Table

# The large frog's tiles.
SITTING, LEAPING, SPLASHING = range(3)

_MIDDLE = const(63)
_SHAPES = const(6)  # the pieces' tiles: each shape small, then large, then hollow
_FIRST_LARGE_FROG = const(4)
_TARGET = const(2)  # the marks' tiles: a small glow, a large one, and this
_MOST = const(3)  # other jumps that a frog may have


class Water:
    """`pool` is a copy that follows the picture, so it can be half-way through a move."""

    def __init__(self, stage: Group, table: Table, pool: Pool) -> None:
        self.pool = Pool(pool.cells, pool.turn)
        self.palettes = [player_palette(colour) for colour in table.colours]
        self.colours = table.colours
        with art_file("pool_places") as file:
            self.places = file.read()  # x and y of each cell, circle by circle, then of the towers
        sheet = Sheet("water")
        for index in range(4):
            water = sheet.sprite(stage, _MIDDLE * (index & 1), _MIDDLE * (index >> 1))
            water.flip_x, water.flip_y = bool(index & 1), bool(index >> 1)
        Sheet("grassy_island").sprite(stage, _MIDDLE - 19, _MIDDLE - 19)
        marks, pieces = Sheet("marks"), Sheet("pieces")
        self.ray = [marks.sprite(stage, 0, 0, int(circle > 1)) for circle in range(FROGS)]
        Sheet("wooden_bridge").sprite(stage, _MIDDLE - 7, 0)
        self.frogs: list[TileGrid] = []
        for seat, colour in enumerate(table.colours):
            for frog in range(FROGS, 0, -1):  # the smallest is on top of its tower
                tile = colour + _SHAPES * (frog >= _FIRST_LARGE_FROG)
                sprite = pieces.sprite(stage, 0, 0, tile, self.palettes[seat])
                self.frogs.insert(seat * FROGS, sprite)
            for frog in range(1, FROGS + 1):
                self.place(seat, frog)
        dot = Sheet("dot")
        self.dots = [dot.sprite(stage, 0, 0) for _ in range(_MOST)]
        self.swimmer = Sheet("swimmer").sprite(stage, 0, 0)
        self.ghost = pieces.sprite(stage, 0, 0)
        self.target = marks.sprite(stage, 0, 0, _TARGET)
        self.lifted = self.frogs[0]
        self.hide()
        self.put_down()

    def spot(self, seat: int, frog: int, cell: int) -> tuple[int, int]:
        if cell:
            index = 2 * ((frog - 1) * CELLS + cell - 1)
            return self.places[index], self.places[index + 1]
        index = 2 * (FROGS * CELLS + self.pool.seats * (self.pool.seats - 1) // 2 - 1 + seat)
        height = 2 if self.pool.seats < 5 else 1  # of a frog on a tower
        return self.places[index], self.places[index + 1] - height * (FROGS - frog)

    def place(self, seat: int, frog: int, height: int = 0) -> None:
        """Draw a frog where `pool` has it."""
        x, y = self.spot(seat, frog, self.pool.cell(seat, frog))
        sprite = self.frogs[seat * FROGS + frog - 1]
        sprite.x, sprite.y = x - 4, y - 4 - height

    def pick_up(self, seat: int, frog: int) -> None:
        """Swap a frog's shape for the large frog."""
        sprite = self.frogs[seat * FROGS + frog - 1]
        if sprite is not self.lifted:
            show(self.lifted, True)
        self.lifted = sprite
        show(sprite, False)
        show_in(self.swimmer, self.palettes[seat])
        x, y = self.spot(seat, frog, self.pool.cell(seat, frog))
        self.pose(x, y, SITTING)

    def pose(self, x: int, y: int, tile: int) -> None:
        self.swimmer.x, self.swimmer.y = x - 6, y - 6
        show_tile(self.swimmer, tile)
        show(self.swimmer, True)

    def put_down(self) -> None:
        show(self.lifted, True)
        show(self.swimmer, False)

    def mark_landing(self, frog: int, cell: int, cells: list[int]) -> list[int]:
        """Light the ray and the cell. Returns the seats that a frog landing there would push."""
        self.light_ray(cell)
        self._mark(self.target, frog, cell)
        for index, dot in enumerate(self.dots):
            if index < len(cells):
                self._mark(dot, frog, cells[index], 1)
            else:
                show(dot, False)
        pushed = []
        while (seat := self.pool.occupant(frog, cell)) not in (NOBODY, self.pool.turn):
            pushed.append(seat)
            cell = ahead(cell, 1)
        seat = pushed[-1] if pushed else self.pool.turn  # whoever ends on the free cell
        show_tile(self.ghost, self.colours[seat] + 2 * _SHAPES)
        show_in(self.ghost, self.palettes[seat])
        self._mark(self.ghost, frog, cell, 4)
        return pushed

    def light_ray(self, cell: int) -> None:
        for circle, sprite in enumerate(self.ray):
            self._mark(sprite, circle + 1, cell)

    def hide(self) -> None:
        for sprite in self.ray + self.dots + [self.ghost, self.target]:
            show(sprite, False)

    def _mark(self, sprite: TileGrid, circle: int, cell: int, offset: int = 5) -> None:
        x, y = self.spot(0, circle, cell)
        sprite.x, sprite.y = x - offset, y - offset
        show(sprite, True)
