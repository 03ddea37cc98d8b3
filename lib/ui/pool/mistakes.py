"""A person's costliest moves, each shown again on the real screen, and then theirs to do better."""

from __future__ import annotations

from engine.pool import history_reader
from engine.pool.history import LEAST_LOSS, percent
from engine.pool.rules import NOBODY
from hardware.buttons import A, B
from ui.colours import GOLD, PINK
from ui.pool.choosing import BACK
from ui.pool.exercise import Exercise
from ui.sound import CHIME
from ui.texts import say, say_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.history_reader import Mistake
    from engine.pool.match import GameMatch
    from ui import Answer, Frames
    from ui.console import Console

_AGAIN = -2


def scene(console: Console, match: GameMatch, seat: int) -> Frames[bool]:
    """False if they go back before the end."""
    colours = match.table.colours
    for number, mistake in enumerate(history_reader.mistakes(match, seat), 1):
        if (yield from _replay(console, colours, mistake, number)) == B:
            return False
        while (yield from _retry(console, colours, mistake)) == _AGAIN:
            pass
    return True


def _replay(console: Console, colours: list[int], mistake: Mistake, number: int) -> Answer:
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    yield from exercise.demonstrate(say("you played", number), mistake.move)
    return (
        yield from exercise.read(_fault(exercise, mistake, mistake.move), "again or back", PINK)
    )


def _retry(console: Console, colours: list[int], mistake: Mistake) -> Answer:
    exercise = Exercise(console, colours, mistake.pool, mistake.roll)
    move = yield from exercise.attempt(say("do better"), mistake.better)
    if move == BACK:
        return BACK
    if mistake.lost_by(move) < LEAST_LOSS:
        console.sound.play(CHIME)
        return (yield from exercise.read(say("better", percent(mistake.lost)), "next", GOLD))
    button = yield from exercise.read(_fault(exercise, mistake, move), "again or skip", PINK)
    return _AGAIN if button == A else button


def _fault(exercise: Exercise, mistake: Mistake, move: int) -> str:
    kind, rival = mistake.fault(move)
    name = "" if rival == NOBODY else exercise.screen.name(rival)
    lost = mistake.lost if move == mistake.move else mistake.lost_by(move)
    return say_line("faults", kind).format(name) + " " + say("cost", percent(lost))
