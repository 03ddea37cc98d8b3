"""Puzzles on the real game screen, one after another."""

from __future__ import annotations

from engine.pool.puzzles import RIGHT, SLOWER, STILL_WINS, Puzzle
from engine.pool.rules import NOBODY
from ui.colours import GOLD, PINK
from ui.pool.exercise import Exercise, pausable
from ui.pool.figures import turns_text
from ui.pool.progress import STARRED
from ui.sound import CHIME, FANFARE
from ui.texts import say, say_count, say_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.progress import Progress


class Solver:
    def __init__(self, console: Console, progress: Progress, number: int) -> None:
        self.number = number
        self._console = console
        self._progress = progress

    def solve_on(self) -> Frames[bool]:
        """Until B goes back to the map. False if the pause leads to the title instead."""
        return pausable(self._console, self.scene)

    def scene(self) -> Steps:
        while (yield from self._try()):
            pass

    def _try(self) -> Frames[bool]:
        """True to go on: with the next puzzle, or with this one again."""
        puzzle = Puzzle(self.number)
        pool = puzzle.pool
        exercise = Exercise(self._console, list(range(pool.seats)), pool, puzzle.roll)
        next_player = exercise.screen.name((pool.turn + 1) % pool.seats)
        aim = say_line("aims", puzzle.kind).format(self.number, next_player)
        move = yield from exercise.attempt(
            aim, puzzle.answers[0], lambda: self._progress.note(self.number, False)
        )
        if move is None:
            return False
        fault = puzzle.fault(move)
        self._progress.note(self.number, fault[0] == RIGHT)
        if fault[0] != RIGHT:
            return (yield from exercise.read(_explain(exercise, *fault), "again or back", PINK))
        has_star = self._progress.of(self.number) == STARRED
        self._console.sound.play(FANFARE if has_star else CHIME)
        self.number = self._progress.next_unsolved(self.number)
        return (yield from exercise.read(say("star" if has_star else "solved"), colour=GOLD))


def _explain(exercise: Exercise, fault: int, rival: int, got: int, best: int) -> str:
    name = "" if rival == NOBODY else exercise.screen.name(rival)
    if fault == STILL_WINS:
        return say_count("still wins", got, name, best)
    if fault == SLOWER:
        return say("slower", turns_text(got), turns_text(best))
    return say("lines up a rival", name) if name else say("not in line", got)
