"""A person's costliest moves, each shown again on the real screen, and then theirs to do better."""

from __future__ import annotations

from engine.pool import history_reader
from engine.pool.history import LEAST_LOSS, percent
from engine.pool.rules import NOBODY
from ui.colours import GOLD, PINK
from ui.pool.exercise import Exercise
from ui.sound import CHIME
from ui.texts import say, say_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.history_reader import Mistake
    from engine.pool.match import GameMatch
    from ui import Frames
    from ui.console import Console


def scene(console: Console, match: GameMatch, seat: int) -> Frames[bool]:
    """False if they go back before the end."""
    colours = match.table.colours
    for number, mistake in enumerate(history_reader.mistakes(match, seat), 1):
        if not (yield from _replay(console, colours, mistake, number)):
            return False
        while (yield from _retry(console, colours, mistake)):
            pass
    return True


def _replay(console: Console, colours: list[int], mistake: Mistake, number: int) -> Frames[bool]:
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    yield from exercise.demonstrate(say("you played", number), mistake.move)
    fault = _fault(exercise, mistake, mistake.move)
    return (yield from exercise.read(fault, "again or back", PINK))


def _retry(console: Console, colours: list[int], mistake: Mistake) -> Frames[bool]:
    """True if they want another try."""
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    move = yield from exercise.attempt(say("do better"), mistake.better)
    if move is None:
        return False
    if mistake.lost_by(move) < LEAST_LOSS:
        console.sound.play(CHIME)
        yield from exercise.read(say("better", percent(mistake.lost)), "next", GOLD)
        return False
    return (yield from exercise.read(_fault(exercise, mistake, move), "again or skip", PINK))


def _fault(exercise: Exercise, mistake: Mistake, move: int) -> str:
    kind, rival = mistake.fault(move)
    name = "" if rival == NOBODY else exercise.screen.name(rival)
    lost = mistake.lost if move == mistake.move else mistake.lost_by(move)
    return say_line("faults", kind).format(name) + " " + say("cost", percent(lost))
