"""What has just happened, for whoever is handed the console."""

from __future__ import annotations

from engine.pool.rules import distance_of, first_step, frog_of, second_step
from ui import redraws
from ui.colours import PINK
from ui.dice import SPENT
from ui.pool.water import MOVED, PUSHED
from ui.texts import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool
    from ui.pool.board import Board
    from ui.pool.water import Water

_MARKS_PIXELS = 2 * 6 * 15 * 15  # each where it was, and where it goes


class News:
    def __init__(self) -> None:
        self._mover = self._roll = 0
        self._steps: list[int] = []
        self._pushes: list[tuple[int, int, int]] = []  # whose frog, which one, and by whom

    def note(self, pool: Pool, roll: int, move: int) -> None:
        """Call before the move is made. The mover has had their news."""
        self._mover, self._roll = pool.turn, roll
        self._steps = [step for step in (first_step(move), second_step(move)) if step]
        self._pushes = [push for push in self._pushes if push[0] != pool.turn]
        for step in self._steps:
            self._pushes += [(seat, frog_of(step), pool.turn) for seat in pool.pushed_by(step)]

    def show(self, board: Board, is_person: bool) -> None:
        """The last roll and move, and which frogs of the seat to move have been pushed."""
        panel, water = board.panel, board.water
        mover = water.pool.turn
        pushes = [(frog, pusher) for seat, frog, pusher in self._pushes if seat == mover]
        frogs = sorted({frog for frog, _ in pushes})
        if is_person:
            water.look_at(water.pool.cell(mover, frogs[0]) if frogs else water.line_cell(), 0)
        if not self._roll:
            panel.show_dice(0)
            return
        panel.show_dice(self._roll, SPENT, SPENT)
        steps = [say("step", frog_of(step), distance_of(step)) for step in self._steps]
        panel.detail.show("\n".join(steps) or say("pass"), board.ink(self._mover))
        redraws.later(lambda: self._mark(water, frogs), _MARKS_PIXELS)
        pushers = sorted({pusher for _, pusher in pushes})
        numbers = ",".join(map(str, frogs))
        if not frogs:
            panel.say(say("last to play", board.name(self._mover)), board.ink(self._mover))
        elif len(pushers) == len(frogs) == 1:
            panel.say(
                say("pushed your frog", board.name(pushers[0]), numbers), board.ink(pushers[0])
            )
        else:
            shapes = "".join(board.shapes(pushers))
            panel.say(say_count("pushed your frogs", len(pushers), shapes, numbers), PINK)

    def _mark(self, water: Water, pushed_frogs: list[int]) -> None:
        marks = [(MOVED, self._mover, frog_of(step)) for step in self._steps]
        marks += [(PUSHED, water.pool.turn, frog) for frog in pushed_frogs]
        for index, (tile, seat, frog) in enumerate(marks):
            water.mark(index, tile, seat, frog, water.pool.cell(seat, frog))
