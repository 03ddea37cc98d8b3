"""The round pool, all in view: view, island, footbridge and towers."""

from __future__ import annotations

from displayio import Group

from engine.pool.rules import CELLS, FROGS, ahead
from ui import HEIGHT, MIDDLE, WIDTH, redraws
from ui.labels import CENTRED, FLUSH_RIGHT, DynamicLabel
from ui.pool.panel import Panel, Slot
from ui.pool.view import ON_THE_RAY, PoolView, put
from ui.sprites import OFF_SCREEN, Sheet, art_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from engine.match import Table
    from engine.pool.rules import Pool
    from ui.pool.view import Spot

_RADIUS = 58
_MOST_OTHER_JUMPS = 3
_RAY_PIXELS = 2 * FROGS * 11 * 11  # each glow, where it was and where it goes
_COLUMN_X = 139  # the middle of the panel
_COLUMN_PX = 42
_MESSAGE_PX = 120  # as much as the close-up has
# The pool curves away, so each line of hints has more room than the one above.
_HINT_ROOMS_PX = (46, 52, 60, 74)

# Read once, while there is room: a heap that has been played in may have no large block left.
_quarter = Sheet("round_water")
_frogs_sheet = Sheet("round_frogs")


class Circles(PoolView):
    def __init__(self, stage: Group, colours: list[int], pool: Pool) -> None:
        with art_file("round_places") as file:
            self._places = file.read()  # x and y of each cell, circle by circle, then of the towers
        for is_lower in (False, True):
            for is_right in (False, True):
                sprite = _quarter.sprite(stage, _RADIUS * is_right, _RADIUS * is_lower)
                sprite.flip_x, sprite.flip_y = is_right, is_lower
        island, glow, bridge = Sheet("island"), Sheet("round_glow"), Sheet("bridge")
        put(island.sprite(stage, 0, 0), (_RADIUS, _RADIUS))
        bridge.sprite(stage, _RADIUS - bridge.width // 2, 0)
        self._ray = [glow.sprite(stage, OFF_SCREEN, 0, int(circle > 1)) for circle in range(FROGS)]
        frogs, marks = _frogs_sheet, Sheet("round_marks")
        super().__init__(colours, pool, frogs)
        self._add_marks(stage, marks)  # under the frogs, so that they hide nobody
        dot = Sheet("round_dot")  # where another jump would land
        self._dots = [dot.sprite(stage, OFF_SCREEN, 0) for _ in range(_MOST_OTHER_JUMPS)]
        self._frogs: list[list[TileGrid]] = []  # circle by circle
        layer = Group()  # of their own, since one list of all the sprites would need a large block
        stage.append(layer)
        for frog in range(FROGS, 0, -1):  # the smallest is on top of its tower
            tiles = [self._tile(seat, frog) for seat in range(pool.seats)]
            self._frogs.insert(0, [frogs.sprite(layer, 0, 0, tile) for tile in tiles])
        self._add_top_sprites(stage, marks)

    def draw_circle(self, circle: int) -> None:
        for seat, sprite in enumerate(self._frogs[circle - 1]):
            spot = self.spot(seat, circle, self.pool.cell(seat, circle))
            put(sprite, None if self._is_lifted(seat, circle) else spot)

    def spot(self, seat: int, frog: int, cell: int) -> Spot:
        if cell:
            index = 2 * ((frog - 1) * CELLS + cell - 1)
            return self._places[index], self._places[index + 1]
        seats = self.pool.seats
        towers_of_smaller_tables = seats * (seats - 1) // 2 - 1
        index = 2 * (FROGS * CELLS + towers_of_smaller_tables + seat)
        storey_px = 2 if seats < 5 else 1
        return self._places[index], self._places[index + 1] - storey_px * (FROGS - frog)

    def _badge_place(self, ray: int, index: int) -> tuple[int, Spot]:
        """On the island's shore."""
        x, y = self._places[2 * ray - 2], self._places[2 * ray - 1]
        return ON_THE_RAY, ((x - _RADIUS) * 3 // 5 + _RADIUS, (y - _RADIUS) * 3 // 5 + _RADIUS)

    def light_ray(self, cell: int) -> None:
        def move_glows() -> None:
            for circle, sprite in enumerate(self._ray, 1):
                put(sprite, self.spot(0, circle, cell) if cell else None)

        redraws.later(move_glows, _RAY_PIXELS)

    def _show_way(
        self, frog: int, start: int, distance: int, pushes: int, others: list[int]
    ) -> None:
        for index, dot in enumerate(self._dots):
            is_used = index < len(others)
            put(dot, self.spot(0, frog, ahead(start, others[index])) if is_used else None)


def panel_beside(stage: Group, table: Table) -> Panel:
    hints = [
        DynamicLabel(stage, WIDTH, 78 + 10 * row, room_px, FLUSH_RIGHT)
        for row, room_px in enumerate(_HINT_ROOMS_PX)
    ]
    return Panel(
        stage,
        table,
        name=DynamicLabel(stage, WIDTH, 0, 44, FLUSH_RIGHT),
        portrait_at=(_COLUMN_X - 11, 11),
        dice_at=(_COLUMN_X - 18, 29),
        detail=Slot([DynamicLabel(stage, _COLUMN_X, y, _COLUMN_PX, CENTRED) for y in (48, 58)]),
        note=Slot([DynamicLabel(stage, WIDTH, 68, 44, FLUSH_RIGHT)]),
        message=DynamicLabel(stage, MIDDLE, HEIGHT - 10, _MESSAGE_PX, CENTRED),
        hints=Slot(hints),
        hints_suffix=", round",
    )
