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

_CENTRE = const(63)
_SHAPES = const(6)  # the pieces' tiles: each shape small, then large, then hollow
_FIRST_LARGE_FROG = const(4)
_SMALL_GLOW, _LARGE_GLOW, _TARGET = range(3)
_OTHER_JUMPS = const(3)


class Water:
    """`pool` is a copy that follows the picture, so it can be half-way through a move."""

    def __init__(self, stage: Group, table: Table, pool: Pool) -> None:
        self.pool = Pool(pool.cells, pool.turn)
        self.palettes = [player_palette(colour) for colour in table.colours]
        self._colours = table.colours
        with art_file("pool_places") as file:
            self._spots = file.read()  # x and y of each cell, circle by circle, then of the towers
        quarter = Sheet("water")
        for corner in range(4):
            water = quarter.sprite(stage, _CENTRE * (corner & 1), _CENTRE * (corner >> 1))
            water.flip_x, water.flip_y = bool(corner & 1), bool(corner >> 1)
        bridge = Sheet("bridge")
        bridge.sprite(stage, _CENTRE - bridge.width // 2, 0)
        marks, pieces = Sheet("marks"), Sheet("pieces")
        self._ray = [
            marks.sprite(stage, 0, 0, _LARGE_GLOW if circle > 1 else _SMALL_GLOW)
            for circle in range(FROGS)
        ]
        self._frogs: list[TileGrid] = []
        for seat, colour in enumerate(table.colours):
            for frog in range(FROGS, 0, -1):  # the smallest is on top of its tower
                tile = colour + _SHAPES * (frog >= _FIRST_LARGE_FROG)
                sprite = pieces.sprite(stage, 0, 0, tile, self.palettes[seat])
                self._frogs.insert(seat * FROGS, sprite)
            for frog in range(1, FROGS + 1):
                self.place(seat, frog)
        dot = Sheet("dot")
        self._dots = [dot.sprite(stage, 0, 0) for _ in range(_OTHER_JUMPS)]
        self._swimmer = Sheet("swimmer").sprite(stage, 0, 0)
        self._ghost = pieces.sprite(stage, 0, 0)
        self._target = marks.sprite(stage, 0, 0, _TARGET)
        self._lifted = self._frogs[0]
        self.hide_marks()
        self.put_down()

    def spot(self, seat: int, frog: int, cell: int) -> tuple[int, int]:
        if cell:
            index = 2 * ((frog - 1) * CELLS + cell - 1)
            return self._spots[index], self._spots[index + 1]
        index = 2 * (FROGS * CELLS + self.pool.seats * (self.pool.seats - 1) // 2 - 1 + seat)
        return self._spots[index], self._spots[index + 1] - 2 * (FROGS - frog)

    def place(self, seat: int, frog: int, lift: int = 0) -> None:
        """Draw a frog where `pool` has it."""
        x, y = self.spot(seat, frog, self.pool.cell(seat, frog))
        sprite = self._frogs[seat * FROGS + frog - 1]
        sprite.x, sprite.y = x - 4, y - 4 - lift

    def pick_up(self, seat: int, frog: int) -> None:
        """Swap a frog's shape for the large frog."""
        sprite = self._frogs[seat * FROGS + frog - 1]
        if sprite is not self._lifted:
            show(self._lifted, True)
        self._lifted = sprite
        show(sprite, False)
        show_in(self._swimmer, self.palettes[seat])
        x, y = self.spot(seat, frog, self.pool.cell(seat, frog))
        self.pose(x, y, SITTING)

    def pose(self, x: int, y: int, tile: int) -> None:
        self._swimmer.x, self._swimmer.y = x - 6, y - 6
        show_tile(self._swimmer, tile)
        show(self._swimmer, True)

    def put_down(self) -> None:
        show(self._lifted, True)
        show(self._swimmer, False)

    def mark_landing(self, frog: int, cell: int, other_cells: list[int]) -> list[int]:
        """Light the ray and the cell. Returns the seats that a frog landing there would push."""
        self.light_ray(cell)
        self._mark(self._target, frog, cell)
        for index, dot in enumerate(self._dots):
            if index < len(other_cells):
                self._mark(dot, frog, other_cells[index], 1)
            else:
                show(dot, False)
        pushed = []
        while (seat := self.pool.occupant(frog, cell)) not in (NOBODY, self.pool.turn):
            pushed.append(seat)
            cell = ahead(cell, 1)
        seat = pushed[-1] if pushed else self.pool.turn  # whoever ends on the free cell
        show_tile(self._ghost, self._colours[seat] + 2 * _SHAPES)
        show_in(self._ghost, self.palettes[seat])
        self._mark(self._ghost, frog, cell, 4)
        return pushed

    def light_ray(self, cell: int) -> None:
        for circle, glow in enumerate(self._ray):
            self._mark(glow, circle + 1, cell)

    def hide_marks(self) -> None:
        for mark in self._ray + self._dots + [self._ghost, self._target]:
            show(mark, False)

    def _mark(self, mark: TileGrid, circle: int, cell: int, radius: int = 5) -> None:
        x, y = self.spot(0, circle, cell)
        mark.x, mark.y = x - radius, y - radius
        show(mark, True)
