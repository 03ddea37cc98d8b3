"""What both views of the pool share: the frogs, and the marks of a jump."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, NOBODY, Pool, ahead
from ui.colours import frog_colours
from ui.sprites import OFF_SCREEN, Sheet, palette, player_palette, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    Spot = tuple[int, int] | None  # the middle of a cell on the screen, if it is in view

# The tiles of a view's marks. The splash has three.
CHOSEN, LANDING, MOVED, PUSHED, SPLASH = range(5)
SPLASH_TILES = 3

# The tiles of a threat's badge: on its ray, or pointing to it from an edge of the view.
ON_THE_RAY, TO_THE_LEFT, TO_THE_RIGHT = range(3)

SIZES = 2  # of frog, for each colour in a view's sheet

_FIRST_LARGE_FROG = 4
_MARKS = 6
_GHOST_SIXTEENTHS = 8
_MOST_THREATS = 3


class PoolView:
    """`pool` is a copy that follows the picture, so it can be half-way through a move."""

    def __init__(self, colours: list[int], pool: Pool, frogs: Sheet) -> None:
        self.pool = Pool(pool.cells, pool.turn, pool.own_line)
        self._colours = colours
        self._frog_sheet = frogs
        self._ghost_palette = palette(frog_colours(0, 0, _GHOST_SIXTEENTHS))
        self._lifted_seat = self._lifted_frog = NOBODY

    def _add_marks(self, stage: Group, sheet: Sheet) -> None:
        badges = Sheet("threat")
        self._badges = [badges.sprite(stage, OFF_SCREEN, 0) for _ in range(_MOST_THREATS)]
        self._threat_rays: list[int] = []
        self._marks = [sheet.sprite(stage, OFF_SCREEN, 0) for _ in range(_MARKS)]

    def _add_top_sprites(self, stage: Group, marks: Sheet) -> None:
        """On top: a frog in the air or a preview of its landing, and a splash."""
        self._floating_frog = self._frog_sheet.sprite(stage, OFF_SCREEN, 0)
        self._splash = marks.sprite(stage, OFF_SCREEN, 0)

    # What a view provides.

    def spot(self, seat: int, frog: int, cell: int) -> Spot:
        raise NotImplementedError

    def look_at(self, start: int, cells: int, reach: int = 0) -> None:
        """Bring `start` and the `cells` after it into view; if that moves it, `reach` cells."""

    def scroll(self, direction: int) -> None:
        """Show more of the pool, clockwise if positive."""

    def _badge_place(self, ray: int, index: int) -> tuple[int, Spot]:
        """The tile and the spot of the badge for a threat. `index` keeps several apart."""
        raise NotImplementedError

    def draw_circle(self, circle: int) -> None:
        """Its frogs where `pool` has them, but for one that is lifted."""
        raise NotImplementedError

    def light_ray(self, cell: int) -> None:
        """0 puts it out."""
        raise NotImplementedError

    def _show_way(
        self, frog: int, start: int, distance: int, pushes: int, others: list[int]
    ) -> None:
        """Mark where the frog's other jumps would land. No distance at all clears that."""
        raise NotImplementedError

    # The frogs.

    def show_position(self, pool: Pool) -> None:
        self.pool.set_position(pool.cells, pool.turn)
        for frog in range(1, FROGS + 1):
            self.put_down(frog)

    def give_turn(self, seat: int) -> None:
        self.pool.turn = seat

    def cells_of(self, seat: int) -> list[int]:
        return list(self.pool.cells[seat * FROGS : (seat + 1) * FROGS])

    def line_cell(self) -> int:
        """Where most of the mover's frogs are, or else the one with the others least far ahead."""
        own = self.cells_of(self.pool.turn)
        if 0 in own:
            return 0

        def spread_from(cell: int) -> int:
            return sum([(other - cell) % CELLS for other in own]) - FROGS * CELLS * own.count(cell)

        return min(own, key=spread_from)

    def lift(self, seat: int, frog: int, spot: Spot, height: int) -> None:
        """Show a frog in the air, until it is put down."""
        if self._lifted_seat == NOBODY:
            self._lifted_seat, self._lifted_frog = seat, frog
            self.draw_circle(frog)
        show_tile(self._floating_frog, self._tile(seat, frog))
        show_in(self._floating_frog, self._frog_sheet.palette)
        put(self._floating_frog, spot, height)

    def put_down(self, frog: int) -> None:
        self._lifted_seat = self._lifted_frog = NOBODY
        put(self._floating_frog, None)
        self.draw_circle(frog)

    # The marks.

    def show_jump(self, frog: int, distance: int, pushed: list[int], others: list[int]) -> None:
        mover = self.pool.turn
        start = self.pool.cell(mover, frog)
        landing = ahead(start, distance)
        self.light_ray(landing)  # first, so that a move of the view draws it too
        self.look_at(start, distance + len(pushed), max(others + [distance]))
        self.mark(0, CHOSEN, mover, frog, start)
        self.mark(1, LANDING, mover, frog, landing if distance else -1)
        self._show_way(frog, start, distance, len(pushed), others)
        last = pushed[-1] if pushed else mover  # whoever ends on a free cell
        show_tile(self._floating_frog, self._tile(last, frog))
        show_in(self._floating_frog, self._ghost_palette)
        free_cell = ahead(landing, len(pushed))
        put(self._floating_frog, self.spot(last, frog, free_cell) if distance else None)

    def mark(self, index: int, tile: int, seat: int, frog: int, cell: int) -> None:
        """Cell -1 takes the mark away. There are only so many, and any further one is left out."""
        if index < _MARKS:
            show_tile(self._marks[index], tile)
            put(self._marks[index], self.spot(seat, frog, cell) if cell >= 0 else None)

    def mark_frogs(self, first_index: int, marks: list[tuple[int, int, int]]) -> None:
        """Each is a tile, a seat and its frog. The marks after them are taken away."""
        for index in range(first_index, _MARKS):
            if index - first_index < len(marks):
                tile, seat, frog = marks[index - first_index]
                self.mark(index, tile, seat, frog, self.pool.cell(seat, frog))
            else:
                put(self._marks[index], None)

    def show_threats(self, rays: list[tuple[int, int, bool]]) -> list[int]:
        """Mark the rivals who can win on their next roll, and return them, the soonest first."""
        seats, self._threat_rays = [], []
        for offset in range(1, len(rays)):
            seat = (self.pool.turn + offset) % len(rays)
            ray, _, can_win = rays[seat]
            if can_win:
                seats.append(seat)
                self._threat_rays.append(ray)
        for badge, seat in zip(self._badges, seats):
            badge.pixel_shader = player_palette(self._colours[seat])
        self._place_badges()
        return seats

    def _place_badges(self) -> None:
        for index, badge in enumerate(self._badges):
            if index < len(self._threat_rays):
                tile, spot = self._badge_place(self._threat_rays[index], index)
                show_tile(badge, tile)
                put(badge, spot)
            else:
                put(badge, None)

    def splash(self, spot: Spot, stage: int) -> None:
        show_tile(self._splash, SPLASH + stage)
        put(self._splash, spot)

    def clear_marks(self) -> None:
        for sprite in self._marks + [self._floating_frog, self._splash]:
            put(sprite, None)
        self._show_way(1, 0, 0, 0, [])
        self.light_ray(0)

    def _is_lifted(self, seat: int, frog: int) -> bool:
        return seat == self._lifted_seat and frog == self._lifted_frog

    def _tile(self, seat: int, frog: int) -> int:
        return self._colours[seat] * SIZES + (frog >= _FIRST_LARGE_FROG)


def put(sprite: TileGrid, spot: Spot, height: int = 0) -> None:
    """Centre a sprite on a spot, or take it off the screen."""
    if spot:
        sprite.x = spot[0] - (sprite.tile_width - 1) // 2
        sprite.y = spot[1] - sprite.tile_height // 2 - height
    else:
        sprite.x = OFF_SCREEN
