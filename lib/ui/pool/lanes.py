"""The close-up: thirteen rays of the pool unrolled, so that a circle is a lane and a line a column.

The island is at the bottom, and clockwise is to the right.
"""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, NOBODY, ahead
from ui import WIDTH, redraws
from ui.colours import SAND
from ui.labels import FLUSH_RIGHT, DynamicLabel
from ui.pool import lane_art
from ui.pool.lane_art import lit_water, plain_water
from ui.pool.panel import Panel, Slot
from ui.pool.small_pool import SmallPool
from ui.pool.view import ON_THE_RAY, SIZES, TO_THE_LEFT, TO_THE_RIGHT, PoolView
from ui.sprites import OFF_SCREEN, box, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from displayio import Group

    from engine.match import Table
    from engine.pool.rules import Pool
    from ui.pool.view import Spot

_COLUMNS = 13  # the longest jump, and its start
_CELL_WIDTH = 12
_CELL_HEIGHT = 15
_LEFT = 2
_TOP = 11
_HEIGHT = FROGS * _CELL_HEIGHT
_PANEL_Y = _TOP + _HEIGHT + 3
_SCROLL_CELLS = 6
_BADGE_PX = 9
_CIRCLES = range(1, FROGS + 1)
_MOST_PIXELS_REDRAWN = 3 * _CELL_WIDTH * _HEIGHT  # the ray's old and new columns, and some frogs

# A column shows a cell, or one of these. A fold stands for cells that a jump passes over, when
# the frogs that it pushes would not fit otherwise.
_TOWER = 0
_FOLD = -1
_FOLD_COLUMN = 3
_BRIDGE_CELL = 1

# The sheet's tiles after the frogs, and those of the way.
_DEEP, _SHALLOW, _BRIDGE, _BANK, _FOLDED, _FIRST_LANE_NUMBER = range(6 * SIZES, 6 * SIZES + 6)
_NO_DOT, _PASSED_DOT, _LANDING_DOT = range(3)


class Lanes(PoolView):
    """Each column is a grid of frogs and water, which the display redraws only where it changes.

    The water's checks stay where they are when the view moves, so most of it does not change.
    """

    def __init__(self, stage: Group, colours: list[int], pool: Pool) -> None:
        sheet, marks = lane_art.frogs, lane_art.marks
        super().__init__(colours, pool, sheet)
        self._columns = [
            sheet.grid(stage, _LEFT + _CELL_WIDTH * column, _TOP, 1, FROGS, _DEEP, plain_water)
            for column in range(_COLUMNS)
        ]
        self._edges = [
            sheet.grid(stage, x, _TOP, 1, FROGS, _DEEP)
            for x in (_LEFT - _CELL_WIDTH + 1, WIDTH - 2)
        ]
        box(stage, _LEFT, _TOP + _HEIGHT, _COLUMNS * _CELL_WIDTH, 2, SAND)
        self._way = lane_art.dots.grid(stage, _LEFT, OFF_SCREEN, _COLUMNS, 1)
        self._add_marks(stage, marks)  # they fit in the gaps between frogs
        self._add_top_sprites(stage, marks)
        self._small_pool = SmallPool(stage, _PANEL_Y, colours, self.pool)
        self._lit_cell = 0
        self._covered_lane = 0  # whose number makes way for the marks of a jump
        self._stale_circles: set[int] = set()
        self._is_waiting = False
        self._cells = _run_of_cells(_TOWER)  # of each column

    def show_position(self, pool: Pool) -> None:
        super().show_position(pool)
        self._move_view(self._best_cells(self.line_cell(), 0, 0))

    def spot(self, seat: int, frog: int, cell: int) -> Spot:
        if cell not in self._cells or (cell == _TOWER and seat != self.pool.turn):
            return None
        return _middle_x(self._cells.index(cell)), _middle_y(frog)

    def look_at(self, start: int, cells: int, reach: int = 0) -> None:
        shown = self._cells
        end = ahead(start, cells) if cells else start
        is_in_view = start in shown and end in shown[shown.index(start) :]
        needs_no_fold = _FOLD in shown and cells < _COLUMNS
        if needs_no_fold or not is_in_view:
            self._move_view(self._best_cells(start, cells, reach))
            self._draw()  # at once, since the marks are about to follow it

    def scroll(self, direction: int) -> None:
        self._move_view(_run_of_cells(ahead(self._cells[0], direction * _SCROLL_CELLS)))
        self._draw()

    def _badge_place(self, ray: int, index: int) -> tuple[int, Spot]:
        """On the shore, under its ray or at the nearer end."""
        cells, y = self._cells, _TOP + _HEIGHT - 1
        if ray in cells:
            shift = _BADGE_PX // 2 * self._threat_rays[:index].count(ray)
            return ON_THE_RAY, (_middle_x(cells.index(ray)) + shift, y)
        inset = _BADGE_PX // 2 + _BADGE_PX * index
        if _is_nearer_the_end(ray, cells):
            return TO_THE_RIGHT, (WIDTH - 1 - inset, y)
        return TO_THE_LEFT, (inset, y)

    def light_ray(self, cell: int) -> None:
        if cell != self._lit_cell:
            self._lit_cell = cell
            self._redraw(())

    def give_turn(self, seat: int) -> None:
        super().give_turn(seat)
        self._redraw(_CIRCLES)  # only the mover's frogs show on the bank and the edges

    def draw_circle(self, circle: int) -> None:
        self._redraw((circle,))
        self._small_pool.redraw()

    def _redraw(self, circles: Iterable[int]) -> None:
        """Those lanes, and the lit ray."""
        self._stale_circles.update(circles)
        if not self._is_waiting:
            self._is_waiting = True
            redraws.later(self._draw, _MOST_PIXELS_REDRAWN)

    def _draw(self) -> None:
        self._is_waiting = False
        while self._stale_circles:
            self._draw_lane(self._stale_circles.pop())
        for column in range(_COLUMNS):
            is_lit = self._lit_cell and self._cells[column] == self._lit_cell
            show_in(self._columns[column], lit_water if is_lit else plain_water)

    def _draw_lane(self, circle: int) -> None:
        row = FROGS - circle
        for column in range(_COLUMNS):
            show_tile(self._columns[column], self._tile_at(column, circle), row)
        # The tip of a mover's frog that is out of view shows at the nearer edge.
        mover, cells = self.pool.turn, self._cells
        cell = self.pool.cell(mover, circle)
        is_out_of_view = cell and cell not in cells and not self._is_lifted(mover, circle)
        tip = self._tile(mover, circle) if is_out_of_view else _DEEP
        is_after = _is_nearer_the_end(cell, cells)
        show_tile(self._edges[is_after], tip, row)
        show_tile(self._edges[not is_after], _DEEP, row)

    def _tile_at(self, column: int, circle: int) -> int:
        pool, cell = self.pool, self._cells[column]
        if cell == _FOLD:
            return _FOLDED
        if cell == _TOWER:
            seat = NOBODY if pool.cell(pool.turn, circle) else pool.turn
        else:
            seat = pool.occupant(circle, cell)
        if seat != NOBODY and not self._is_lifted(seat, circle):
            return self._tile(seat, circle)
        if cell <= _BRIDGE_CELL:
            return _BANK if cell == _TOWER else _BRIDGE
        if column == _COLUMNS - 1 and circle != self._covered_lane:
            return _FIRST_LANE_NUMBER + circle - 1
        return _SHALLOW if (column + circle) % 2 else _DEEP

    def _show_way(
        self, frog: int, start: int, distance: int, pushes: int, others: list[int]
    ) -> None:
        """A dot in each free cell that is jumped over, so that they can be counted."""
        to_the_end = (self._cells[-1] - start) % CELLS
        is_covered = 0 < distance <= to_the_end <= distance + pushes or to_the_end in others
        lane = frog if is_covered else 0
        if lane != self._covered_lane:
            redraws.later(lambda: self._cover_number(lane), 2 * _CELL_WIDTH * _CELL_HEIGHT)
        if not (distance or others):
            self._way.y = OFF_SCREEN
            return
        self._way.y = _middle_y(frog) - self._way.tile_height // 2
        for column, cell in enumerate(self._cells):
            tile = _NO_DOT
            if cell > 0 and self.pool.occupant(frog, cell) == NOBODY:
                cells_on = (cell - start) % CELLS
                tile = (
                    _LANDING_DOT if cells_on in others else _PASSED_DOT * (0 < cells_on < distance)
                )
            show_tile(self._way, tile, column)

    def _cover_number(self, lane: int) -> None:
        uncovered, self._covered_lane = self._covered_lane, lane
        for circle in (uncovered, lane):
            if circle:
                show_tile(self._columns[-1], self._tile_at(_COLUMNS - 1, circle), FROGS - circle)

    def _best_cells(self, start: int, cells: int, reach: int) -> list[int]:
        """Of the views that hold the jump, the one with most of what the mover wants to see."""
        if cells >= _COLUMNS:
            last_columns = range(cells + 2 + _FOLD_COLUMN - _COLUMNS, cells + 1)
            ends = [ahead(start, offset) for offset in last_columns]
            return _run_of_cells(start)[:_FOLD_COLUMN] + [_FOLD] + ends
        if start == _TOWER:
            return _run_of_cells(_TOWER)
        mover = self.pool.turn
        own = self.cells_of(mover)
        wanted = own + own + self.cells_of((mover + 1) % self.pool.seats) + [ahead(start, reach)]
        offsets = [cell - start for cell in wanted if cell]
        room = _COLUMNS - 1 - cells
        best_lead, best_score = 0, -1
        for lead in range(room + 1):  # the columns before the start
            in_view = 0
            for offset in offsets:
                in_view += (lead + offset) % CELLS < _COLUMNS
            score = _COLUMNS * in_view + min(lead, room - lead)  # a margin settles ties
            if score > best_score:
                best_lead, best_score = lead, score
        return _run_of_cells(ahead(start, -best_lead))

    def _move_view(self, cells: list[int]) -> None:
        self._cells = cells
        self._redraw(_CIRCLES)
        self._small_pool.show_view(cells)
        self._place_badges()


def panel_below(stage: Group, table: Table) -> Panel:
    """Beside the small pool, with the player's name and one hint above the lanes."""
    return Panel(
        stage,
        table,
        name=DynamicLabel(stage, 24, 0, 44),
        portrait_at=(138, _PANEL_Y + 1),
        dice_at=(40, _PANEL_Y),
        detail=Slot([DynamicLabel(stage, 79, _PANEL_Y - 1, 58)], gap=" "),
        note=Slot([DynamicLabel(stage, 79, _PANEL_Y + 9, 58)]),
        message=DynamicLabel(stage, 41, _PANEL_Y + 19, WIDTH - 41),
        hints=Slot(
            [
                DynamicLabel(stage, 41, _PANEL_Y + 29, WIDTH - 41),
                DynamicLabel(stage, WIDTH, 0, 92, FLUSH_RIGHT),
            ]
        ),
    )


def _is_nearer_the_end(cell: int, cells: list[int]) -> bool:
    """For a cell that is out of view: whether it is nearer to the last column than the first."""
    return (cell - cells[-1]) % CELLS < (cells[0] - cell) % CELLS


def _run_of_cells(first: int) -> list[int]:
    return [first] + [ahead(first, offset) for offset in range(1, _COLUMNS)]


def _middle_x(column: int) -> int:
    return _LEFT + column * _CELL_WIDTH + (_CELL_WIDTH - 1) // 2


def _middle_y(frog: int) -> int:
    return _TOP + (FROGS - frog) * _CELL_HEIGHT + _CELL_HEIGHT // 2
