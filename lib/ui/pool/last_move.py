"""What has just happened, for whoever is handed the console. It is saved, and can be undone."""

from __future__ import annotations

from engine.pool.match import MOST_UNDOS
from engine.pool.rules import FROGS, distance_of, first_step, frog_of, second_step
from ui import redraws
from ui.colours import PINK
from ui.dice import SPENT
from ui.pool.view import MOVED, PUSHED
from ui.texts import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool
    from ui.pool.game_screen import GameScreen

_MARKS_PIXELS = 2 * 6 * 15 * 15  # each where it was, and where it goes
_HEAD_BYTES = 4


class LastMove:
    """A state is the mover, the roll and two steps; then for each frog, its pusher + 1 or 0."""

    def __init__(self, states: list[bytes], pool: Pool) -> None:
        """The latest state is last. Those before it are for undoing, each with a person's move."""
        self._states = states
        if not states or len(states[-1]) != _HEAD_BYTES + len(pool.cells):
            states[:] = [bytes(_HEAD_BYTES + len(pool.cells))]

    def note(self, pool: Pool, roll: int, move: int, is_person: bool) -> None:
        """Call before the move is made. The mover has been told of their own pushed frogs."""
        if is_person:
            self._states[:] = self._states[-MOST_UNDOS:] + self._states[-1:]
        pushers = bytearray(self._states[-1][_HEAD_BYTES:])
        pushers[pool.turn * FROGS : (pool.turn + 1) * FROGS] = bytes(FROGS)
        for step in (first_step(move), second_step(move)):
            for seat in pool.pushed_by(step):
                pushers[seat * FROGS + frog_of(step) - 1] = pool.turn + 1
        self._states[-1] = bytes((pool.turn, roll, first_step(move), second_step(move))) + pushers

    def show(self, screen: GameScreen, is_person: bool) -> None:
        """The last roll and move, which frogs of the seat to move were pushed, and any threat."""
        panel, view = screen.panel, screen.view
        mover, roll = self._states[-1][:2]
        pushed = self._pushed(view.pool.turn)
        if is_person:
            cell = view.pool.cell(view.pool.turn, pushed[0][0]) if pushed else view.line_cell()
            view.look_at(cell, 0)
        panel.show_dice(roll, SPENT * bool(roll), SPENT * bool(roll))
        self.mark(screen)
        is_warned = screen.warn()
        if pushed and is_warned:
            panel.detail.show(say_count("frogs pushed", len(pushed), pushed[0][0]), PINK)
        elif roll:
            steps = [say("step", frog_of(step), distance_of(step)) for step in self._steps()]
            panel.detail.show("\n".join(steps) or say("pass"), screen.ink(mover))
        if pushed and not is_warned:
            _tell_of_pushes(screen, pushed)
        elif roll and not is_warned:
            panel.say(say("last to play", screen.name(mover)), screen.ink(mover))

    def mark(self, screen: GameScreen) -> None:
        """Frame the frogs that have just moved, and those that were pushed."""
        view = screen.view
        marks = [(MOVED, self._states[-1][0], frog_of(step)) for step in self._steps()]
        marks += [(PUSHED, view.pool.turn, frog) for frog, _ in self._pushed(view.pool.turn)]
        redraws.later(lambda: view.mark_frogs(0, marks), _MARKS_PIXELS)

    def _steps(self) -> list[int]:
        return list(filter(None, self._states[-1][2:_HEAD_BYTES]))

    def _pushed(self, seat: int) -> list[tuple[int, int]]:
        """Each frog of that seat that was pushed since its turn, and by whom."""
        start = _HEAD_BYTES + seat * FROGS
        pushers = self._states[-1][start : start + FROGS]
        return [(frog, pusher - 1) for frog, pusher in enumerate(pushers, 1) if pusher]


def _tell_of_pushes(screen: GameScreen, pushed: list[tuple[int, int]]) -> None:
    pushers = sorted({pusher for _, pusher in pushed})
    if len(pushers) > 1:
        screen.say_names("pushed by several", pushers)
    else:
        frogs = ",".join([str(frog) for frog, _ in pushed])
        text = say_count("pushed your frogs", len(pushed), screen.name(pushers[0]), frogs)
        screen.panel.say(text, screen.ink(pushers[0]))
