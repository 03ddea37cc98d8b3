"""What has just happened, for whoever is handed the console."""

from __future__ import annotations

from engine.pool.rules import distance_of, first_step, frog_of, second_step
from ui import redraws
from ui.colours import PINK
from ui.dice import SPENT
from ui.pool.view import MOVED, PUSHED
from ui.texts import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool
    from ui.pool.game_screen import GameScreen
    from ui.pool.view import PoolView

_MARKS_PIXELS = 2 * 6 * 15 * 15  # each where it was, and where it goes


class LastMove:
    def __init__(self) -> None:
        self._mover = self._roll = 0
        self._steps: list[int] = []
        self._pushes: list[tuple[int, int, int]] = []  # whose frog, which one, and by whom

    def note(self, pool: Pool, roll: int, move: int) -> None:
        """Call before the move is made. The mover has had their last_move."""
        self._mover, self._roll = pool.turn, roll
        self._steps = [step for step in (first_step(move), second_step(move)) if step]
        self._pushes = [push for push in self._pushes if push[0] != pool.turn]
        for step in self._steps:
            self._pushes += [(seat, frog_of(step), pool.turn) for seat in pool.pushed_by(step)]

    def show(self, screen: GameScreen, is_person: bool) -> None:
        """The last roll and move, and which frogs of the seat to move have been pushed."""
        panel, view = screen.panel, screen.view
        mover = view.pool.turn
        pushes = [(frog, pusher) for seat, frog, pusher in self._pushes if seat == mover]
        frogs = sorted({frog for frog, _ in pushes})
        if is_person:
            view.look_at(view.pool.cell(mover, frogs[0]) if frogs else view.line_cell(), 0)
        if not self._roll:
            panel.show_dice(0)
            return
        panel.show_dice(self._roll, SPENT, SPENT)
        steps = [say("step", frog_of(step), distance_of(step)) for step in self._steps]
        panel.detail.show("\n".join(steps) or say("pass"), screen.ink(self._mover))
        redraws.later(lambda: self._mark(view, frogs), _MARKS_PIXELS)
        pushers = sorted({pusher for _, pusher in pushes})
        numbers = ",".join(map(str, frogs))
        if not frogs:
            panel.say(say("last to play", screen.name(self._mover)), screen.ink(self._mover))
        elif len(pushers) == len(frogs) == 1:
            panel.say(
                say("pushed your frog", screen.name(pushers[0]), numbers), screen.ink(pushers[0])
            )
        else:
            shapes = "".join(screen.shapes(pushers))
            panel.say(say_count("pushed your frogs", len(pushers), shapes, numbers), PINK)

    def _mark(self, view: PoolView, pushed_frogs: list[int]) -> None:
        marks = [(MOVED, self._mover, frog_of(step)) for step in self._steps]
        marks += [(PUSHED, view.pool.turn, frog) for frog in pushed_frogs]
        for index, (tile, seat, frog) in enumerate(marks):
            view.mark(index, tile, seat, frog, view.pool.cell(seat, frog))
