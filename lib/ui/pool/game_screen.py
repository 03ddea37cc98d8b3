"""The game's screen, which is the pool and a panel. It keeps the tabletop level with both."""

from __future__ import annotations

import gc

from displayio import Group

from engine.pool.coach import LINE_FROGS, rolls_in_36
from engine.pool.rules import FROGS, NOBODY, ahead, first_die, second_die
from ui import font, redraws, texts
from ui.colours import INKS, PINK, WHITE
from ui.dice import CHOSEN, PLAIN, SPENT
from ui.lights import CIRCLES
from ui.pool import lights
from ui.pool.hopping import hop, hop_back
from ui.pool.jumps import distance_in, frog_in, is_alone, step_in, sure_winner
from ui.pool.view import LANDING, MOVED
from ui.tabletop import CHOOSING, ROLLED, WAITING, WON
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Table
    from engine.pool.rules import Pool
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.panel import Panel
    from ui.pool.view import PoolView

    ViewKind = tuple[Callable[[Group, list[int], Pool], PoolView], Callable[[Group, Table], Panel]]

# The values of the setting.
CLOSE_UP, ROUND = range(2)

_TWO_MARKS_PIXELS = 2 * 15 * 15
_FIRST_FREE_MARK = 2  # after those of a jump


class GameScreen:
    def __init__(self, console: Console, table: Table, pool: Pool, view_kind: ViewKind) -> None:
        self._console = console
        self._colours = table.colours
        self._root, stage = Group(), Group()
        self._root.append(stage)
        make_view, make_panel = view_kind
        gc.collect()  # twice, so that the screen fills the heap's gaps and not its free blocks
        self.view = make_view(stage, table.colours, pool)
        gc.collect()
        self.panel = make_panel(stage, table)
        self._threats: list[int] = []  # the rivals who can win on their next roll
        self._warning: tuple[str, int] | None = None  # of them, kept since it is slow to word
        self._has_more_marks = False  # than a jump's

    def show(self, pool: Pool) -> None:
        """Put it on the display, with this position and no preview."""
        texts.load("pool")
        self._console.screen.restore(self._root)
        self.view.show_position(pool)
        self.clear()
        tabletop = self._console.tabletop
        # After a side page this game goes on, and the table keeps its roll and its last move.
        if tabletop.colours is not self._colours or tabletop.phase == WON:
            tabletop.lay("pool", self._colours)
            self._console.lights.use(None)
        if not self._console.lights.paint:
            light_the_pool(self._console)

    def free(self) -> None:
        """A stray pointer to this, which is likely, then keeps none of its 11 KB alive."""
        self.view = self.panel = self._root = None  # type: ignore[assignment]

    def name(self, seat: int) -> str:
        return name_of(self._colours[seat])

    def ink(self, seat: int) -> int:
        return INKS[self._colours[seat]]

    def say_names(self, key: str, seats: list[int]) -> None:
        self.panel.say(*self._sentence(key, seats))

    def show_player(self, seat: int) -> None:
        self.view.give_turn(seat)
        self.panel.show_player(seat)
        tabletop = self._console.tabletop
        tabletop.turn, tabletop.jump = seat, None
        self.show_position()
        tabletop.show(WAITING)

    def show_position(self) -> None:
        """Call when the view's frogs have come to rest: for the tabletop, and the threats."""
        pool, tabletop = self.view.pool, self._console.tabletop
        tabletop.cells, tabletop.rays = bytearray(pool.cells), []
        for seat in range(pool.seats):
            swimmers = list(filter(None, self.view.cells_of(seat)))
            ray = max(swimmers, key=swimmers.count) if swimmers else 0
            frogs = swimmers.count(ray)
            tabletop.rays.append((ray, frogs, frogs >= LINE_FROGS and rolls_in_36(pool, seat) > 0))
        self._threats, self._warning = self.view.show_threats(tabletop.rays), None

    def show_roll(self, roll: int) -> None:
        """0 is no roll."""
        self.panel.show_dice(roll)
        tabletop, dice = self._console.tabletop, (first_die(roll), second_die(roll))
        if not roll:
            tabletop.dice, tabletop.jump = (), None
        elif dice != tabletop.dice:
            tabletop.dice, tabletop.jumps = dice, []
        tabletop.show(ROLLED if roll else WAITING)

    def warn(self) -> bool:
        """Say who can win on their next roll, if any rival can; or why a line has not won."""
        pool = self.view.pool
        if pool.own_line and pool.aligned(pool.turn) and not self._console.tabletop.dice:
            self.panel.say(say("your line waits"), self.ink(pool.turn))
        elif len(self._threats) == 1 and pool.own_line and pool.aligned(self._threats[0]):
            self.say_names("line waits", self._threats)
        elif self._threats:
            self._warning = self._warning or self._sentence("threat", self._threats)
            self.panel.say(*self._warning)
        else:
            return False
        return True

    def preview(
        self, roll: int, first: int, jump: int, others: list[int] | None = None, advice: str = ""
    ) -> None:
        """Show what a jump would do.

        `first` is the jump already made, if any, and `others` the distances that its frog could
        also go. `advice` is the coach's reason for it.
        """
        pool, step = self.view.pool, step_in(jump)
        frog, distance = frog_in(jump), distance_in(jump)
        start = pool.cell(pool.turn, frog)
        landing, pushed = ahead(start, distance), pool.pushed_by(step)
        self.view.show_jump(frog, distance, pushed, others or [])
        if self._has_more_marks:
            self._has_more_marks = False
            redraws.later(lambda: self.view.mark_frogs(_FIRST_FREE_MARK, []), _TWO_MARKS_PIXELS)
        self._console.tabletop.jump = (pool.turn, frog, start, landing)
        self._console.tabletop.show(CHOOSING)

        spent = self._show_dice(roll, first, jump)
        self.panel.detail.show(
            say("with a tick", spent) if advice else spent, PINK if advice else WHITE
        )
        in_a_row = 1 + self.view.cells_of(pool.turn).count(landing)
        is_notable = distance and in_a_row >= LINE_FROGS
        self.panel.note.show(say("in a row", in_a_row) if is_notable else "", self.ink(pool.turn))

        ends_move = bool(first) or is_alone(jump)
        lined_up = _lined_up_by(pool, step, pushed)
        winner = NOBODY
        if ends_move or lined_up:
            winner = pool.winner_after(step) if ends_move else sure_winner(pool, roll, jump)
        if winner != NOBODY:
            self.say_names("wins", [winner])
        elif in_a_row == FROGS and is_notable and self.panel.is_narrated:
            self.panel.note.show(say("one die left"), PINK)
        elif advice:
            self.panel.say(advice, PINK)
        elif is_notable and in_a_row == FROGS:
            other_die = first_die(roll) + second_die(roll) - distance
            self.panel.say(say("still to play", other_die), self.ink(pool.turn))
        elif lined_up:
            self.say_names("lines up, no win" if pool.own_line else "lines up", lined_up[:1])
        elif pushed:
            self.say_names("pushes", pushed)
        elif not self.warn():
            self.panel.say("")

    def show_next_jump(self, jump: int) -> None:
        """With a preview: the other half of the coach's move."""
        view, frog = self.view, frog_in(jump)
        start = view.pool.cell(view.pool.turn, frog)
        landing = ahead(start, distance_in(jump))

        def mark() -> None:
            view.mark(_FIRST_FREE_MARK, MOVED, view.pool.turn, frog, start)
            view.mark(_FIRST_FREE_MARK + 1, LANDING, view.pool.turn, frog, landing)

        self._has_more_marks = True
        redraws.later(mark, _TWO_MARKS_PIXELS)
        self.panel.note.show(say("then", frog), PINK)

    def show_undo(self, frogs: list[tuple[int, int]]) -> None:
        """With a preview: whose move was taken back, and each seat and frog that went back."""
        self.view.mark_frogs(_FIRST_FREE_MARK, [(MOVED, seat, frog) for seat, frog in frogs])
        self._has_more_marks = True
        self.say_names("undone", [self.view.pool.turn])

    def clear(self) -> None:
        """Take away a preview, or the last move."""
        self.view.clear_marks()
        self.panel.detail.show("")
        self.panel.note.show("")
        self.panel.say("")

    def hop(self, jump: int) -> Frames[int]:
        """Returns the trace that `hop_back` needs."""
        trace = yield from hop(self._console, self.view, step_in(jump))
        self.show_position()
        return trace

    def hop_back(self, jump: int, trace: int) -> Steps:
        yield from hop_back(self._console, self.view, step_in(jump), trace)
        self._console.tabletop.jumps = []
        self.show_position()

    def _sentence(self, key: str, seats: list[int]) -> tuple[str, int]:
        """With its colour. Several names go without their shapes, or as a count if too long."""
        if len(seats) == 1:
            return say(key, self.name(seats[0])), self.ink(seats[0])
        text = say(key + " (many)", ", ".join([self.name(seat)[2:] for seat in seats]))
        if font.glyphs_of(text)[1] > self.panel.message_px:
            text = say(key + " (many)", say("rivals", len(seats)))
        return text, WHITE

    def _show_dice(self, roll: int, first: int, jump: int) -> str:
        """Light the dice that the jump spends, and return its distance in writing."""
        distance = distance_in(jump)
        small, large = sorted((first_die(roll), second_die(roll)))
        if is_alone(jump):
            self.panel.show_dice(roll, CHOSEN, CHOSEN)
            if distance > large:
                return f"{large}+{small}={distance}"
            return f"{large}-{small}={distance}" if distance else say("pass")
        other = SPENT if first else PLAIN
        if distance == first_die(roll) and not (first and small == large):
            self.panel.show_dice(roll, CHOSEN, other)
        else:
            self.panel.show_dice(roll, other, CHOSEN)
        return f"+{distance}"


def _lined_up_by(pool: Pool, step: int, pushed: list[int]) -> list[int]:
    trace = pool.swim(step)
    seats = list(filter(pool.aligned, pushed))
    pool.unswim(step, trace)
    return seats


def light_the_pool(console: Console) -> None:
    if len(console.parts.ring.sizes) < CIRCLES:
        console.lights.use(lights.paint)
    else:
        from ui.pool import disc_lights  # only if there is one

        console.lights.use(disc_lights.paint, shows_every_phase=True)


def load_view(setting: int) -> ViewKind:
    """Only the view in use is loaded."""
    if setting == ROUND:
        from ui.pool.circles import Circles, panel_beside

        return Circles, panel_beside
    # First, while there is room: the lanes' code would break up the largest free blocks.
    from ui.pool import lane_art  # noqa: F401
    from ui.pool.lanes import Lanes, panel_below

    return Lanes, panel_below
