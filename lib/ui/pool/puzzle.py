"""Puzzles on the real game screen, one after another."""

from __future__ import annotations

from engine.pool.faults import GIFT, OVERSHOOTS, SHORTENS_LINE
from engine.pool.puzzles import LINES_UP_RIVAL, NOT_IN_LINE, RIGHT, SLOWER, Puzzle
from engine.pool.rules import first_step, second_step
from ui.colours import GOLD, PINK
from ui.pool.exercise import Exercise, pausable
from ui.pool.figures import turns_text
from ui.pool.progress import UNTRIED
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

        def give_up_the_star() -> None:
            self._progress.note(self.number, False)
            exercise.tell(aim, "hop or tip")

        hint = "costly tip" if self._can_earn_star() else "hop or tip"
        move = yield from exercise.attempt(aim, puzzle.answers[0], give_up_the_star, hint)
        if move is None:
            return False
        is_right, earns_star = puzzle.fault(move)[0] == RIGHT, self._can_earn_star()
        self._progress.note(self.number, is_right)
        if not is_right:
            return (yield from _explain(exercise, puzzle, move))
        self._console.sound.play(FANFARE if earns_star else CHIME)
        self.number = self._progress.next_unsolved(self.number)
        return (yield from exercise.read(say("star" if earns_star else "solved"), colour=GOLD))

    def _can_earn_star(self) -> bool:
        return self._progress.of(self.number) == UNTRIED


def _explain(exercise: Exercise, puzzle: Puzzle, move: int) -> Frames[bool]:
    """In words, and then in figures where there are any. False for B."""
    fault, rival, got, best = puzzle.fault(move)
    if fault == LINES_UP_RIVAL:
        last_page = exercise.fault_text(GIFT, rival)
    elif fault == NOT_IN_LINE:
        last_page = _why_no_win(exercise, puzzle, move)
    else:
        if fault == SLOWER:
            why = exercise.fault_text(puzzle.own_fault(move))
            last_page = say("slower", turns_text(got), turns_text(best))
        else:
            why = say("weak block", exercise.name(rival))
            last_page = say_count("still wins", got, exercise.name(rival), best)
        if not (yield from exercise.read(why, colour=PINK)):
            return False
    return (yield from exercise.read(last_page, "again or back", PINK))


def _why_no_win(exercise: Exercise, puzzle: Puzzle, move: int) -> str:
    pool = puzzle.pool
    if pool.turn in (pool.winner_after(first_step(move)), pool.winner_after(second_step(move))):
        return say("die to play")
    fault = puzzle.own_fault(move)
    return (
        exercise.fault_text(fault) if fault in (OVERSHOOTS, SHORTENS_LINE) else say("not in line")
    )
