"""The game's screen and the ring: the water, the panel beside it, and the lights."""

from __future__ import annotations

from displayio import Group

from engine.pool.rules import NOBODY, ahead, first_die, second_die
from ui import texts
from ui.colours import INKS, PINK, WHITE
from ui.dice import CHOSEN, PLAIN, SPENT
from ui.pool.hopping import hop, hop_back
from ui.pool.jumps import distance_in, frog_in, is_alone, step_in
from ui.pool.lights import Lights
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

_FEWEST_IN_A_ROW = 3  # that are worth a mention


class GameScreen:
    def __init__(self, console: Console, table: Table, pool: Pool, view_kind: ViewKind) -> None:
        texts.load("pool")
        self._console = console
        self._colours = table.colours
        self._root, stage = Group(), Group()
        self._root.append(stage)
        make_view, make_panel = view_kind
        self.view = make_view(stage, table.colours, pool)
        self.panel = make_panel(stage, table)
        self.lights = Lights(console.parts.ring, table.colours, self.view.pool)

    def show(self, pool: Pool) -> None:
        """Put it on the display, with this position and no preview."""
        self._console.screen.restore(self._root)
        self.view.show_position(pool)
        self.clear()

    def name(self, seat: int) -> str:
        return name_of(self._colours[seat])

    def shapes(self, seats: list[int]) -> list[str]:
        """Each stands for a name, where there is no room for several."""
        names = say("names").split("\n")
        return [names[self._colours[seat]][0] for seat in seats]

    def ink(self, seat: int) -> int:
        return INKS[self._colours[seat]]

    def show_player(self, seat: int) -> None:
        self.view.give_turn(seat)
        self.panel.show_player(seat)
        self.lights.show_rays(seat)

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
        self.lights.show_circle(frog, landing)

        spent = self._show_dice(roll, first, jump)
        self.panel.detail.show(
            say("with a tick", spent) if advice else spent, PINK if advice else WHITE
        )
        in_a_row = 1 + self.view.cells_of(pool.turn).count(landing)
        is_notable = distance and in_a_row >= _FEWEST_IN_A_ROW
        self.panel.note.show(say("in a row", in_a_row) if is_notable else "", self.ink(pool.turn))

        winner = pool.winner_after(step, bool(first) or is_alone(jump))
        if winner != NOBODY:
            self.panel.say(say("wins", self.name(winner)), self.ink(winner))
        elif advice:
            self.panel.say(advice, PINK)
        elif len(pushed) == 1:
            self.panel.say(say("pushes", self.name(pushed[0])), self.ink(pushed[0]))
        else:
            self.panel.say(say("pushes", " ".join(self.shapes(pushed))) if pushed else "")

    def clear(self) -> None:
        """Take away a preview, or the last_move."""
        self.view.clear_marks()
        self.panel.detail.show("")
        self.panel.note.show("")
        self.panel.say("")

    def hop(self, jump: int) -> Frames[int]:
        """Returns the trace that `hop_back` needs."""
        return hop(self._console, self.view, self.lights, step_in(jump))

    def hop_back(self, jump: int, trace: int) -> Steps:
        return hop_back(self._console, self.view, step_in(jump), trace)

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


def load_view(setting: int) -> ViewKind:
    """Only the view in use is loaded."""
    if setting == ROUND:
        from ui.pool.circles import Circles, panel_beside

        return Circles, panel_beside
    # First, while there is room: the lanes' code would break up the largest free blocks.
    from ui.pool import lane_art  # noqa: F401
    from ui.pool.lanes import Lanes, panel_below

    return Lanes, panel_below
