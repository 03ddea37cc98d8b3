"""A person's costliest moves, each shown again on the real screen, and then theirs to do better."""

from __future__ import annotations

from engine.pool import history_reader
from engine.pool.history import LEAST_LOSS, percent
from hardware.buttons import RIGHT, A, B
from ui.colours import GOLD, PINK
from ui.pool.exercise import Exercise, pausable
from ui.pool.jumps import jumps_of
from ui.sound import CHIME
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.history_reader import Mistake
    from engine.pool.match import GameMatch
    from ui import Button, Frames, Steps
    from ui.console import Console


def scene(console: Console, match: GameMatch, seat: int) -> Frames[bool]:
    """Until they go past either end. False if the pause ends the whole review instead."""
    mistakes = history_reader.mistakes(match, seat)
    return pausable(console, lambda: _browse(console, match.table.colours, mistakes), "end review")


def _browse(console: Console, colours: list[int], mistakes: list[Mistake]) -> Steps:
    """A tries again, right goes on to the next move, and B goes back one step."""
    index = 0
    while 0 <= index < len(mistakes):
        button = yield from _replay(console, colours, mistakes[index], index + 1)
        if button == B:
            index -= 1
        while button == A:
            button = yield from _retry(console, colours, mistakes[index])
        if button == RIGHT:
            index += 1


def _replay(console: Console, colours: list[int], mistake: Mistake, number: int) -> Frames[Button]:
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    yield from exercise.demonstrate(say("you played", number), jumps_of(mistake.move))
    return (yield from _explain(console, exercise, mistake, mistake.move))


def _retry(console: Console, colours: list[int], mistake: Mistake) -> Frames[Button]:
    """Returns RIGHT once they have done better and go on."""
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    move = yield from exercise.attempt(say("do better"), mistake.better)
    if move is None:
        return B
    gain = mistake.gained_by(move)
    if mistake.lost - gain >= LEAST_LOSS or percent(gain) <= 0:
        return (yield from _explain(console, exercise, mistake, move))
    console.sound.play(CHIME)
    return RIGHT if (yield from exercise.read(say("better", percent(gain)), colour=GOLD)) else B


def _explain(console: Console, exercise: Exercise, mistake: Mistake, move: int) -> Frames[Button]:
    """What is wrong in words, and beside the dice how far the move is behind the tip."""
    gain = mistake.gained_by(move)
    exercise.tell(exercise.fault_text(*mistake.fault(move)), "again or skip", PINK)
    figure = say("not there yet" if percent(gain) > 0 else "cost", percent(mistake.lost - gain))
    exercise.show_beside_dice(figure)
    return console.controls.press_of(A, B, RIGHT)
