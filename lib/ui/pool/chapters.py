"""The lesson on the real game screen: one rule at a time, each with a move to find."""

from __future__ import annotations

from engine.pool.rules import (
    FROGS,
    Pool,
    distance_of,
    first_step,
    frog_of,
    join,
    roll_of,
    second_step,
    step,
)
from hardware.buttons import NONE, A, B
from ui import throwing
from ui.colours import GOLD, PINK, WHITE
from ui.pool.celebration import dance
from ui.pool.exercise import Exercise, pausable
from ui.pool.jumps import jumps_of
from ui.sound import CHIME, CLACK
from ui.texts import say, say_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Frames, Steps
    from ui.console import Console

    Chapter = Callable[[Console], Frames[bool]]  # True to go on, and False to go back

_COLOURS = [0, 1]
_LEARNER = 0
_ON_THE_TOWER = (0, 0, 0, 0, 0)
_RIVAL_FAR_AWAY = (13, 14, 12, 13, 15)


def teach(console: Console) -> Frames[bool]:
    """Until they go past either end. False if the pause leads to the title instead."""
    return pausable(console, lambda: _chapters(console))


def _chapters(console: Console) -> Steps:
    two_short, one_short = (9, 9, 9, 5, 7), (9, 9, 9, 9, 8)
    out_of_line, into_line = jumps_of(join(step(1, 5), step(5, 1)))
    chapters = (
        _the_lanes("the lanes"),
        _the_lanes("the buttons"),
        _dive,
        _find("split", (8, 8, 5, 6, 2), roll_of(3, 2), join(step(3, 3), step(4, 2))),
        _find("sum", (9, 2, 9, 4, 9), roll_of(4, 3), step(2, 7)),
        _find("difference", (9, 9, 8, 2, 9), roll_of(5, 4), step(3, 1)),
        _find("push", (2, 4, 11, 11, 11), roll_of(6, 3), step(2, 3), rival=(7, 7, 7, 7, 4)),
        _show("watch the jump", two_short, roll_of(1, 2)),
        _show("one too far", two_short, roll_of(1, 2), jumps_of(step(5, 3)), PINK),
        _the_lap,
        _find("no overshoot", (9, 9, 9, 9, 5), roll_of(6, 5), step(5, 1)),
        _show("a die to play", one_short, roll_of(1, 5), [into_line], PINK),
        _show("both dice", one_short, roll_of(1, 5), [into_line, out_of_line]),
        _find("win", (9, 4, 9, 9, 6), roll_of(3, 5), join(step(2, 5), step(5, 3))),
    )
    index = 0
    while 0 <= index < len(chapters):
        index += 1 if (yield from chapters[index](console)) else -1


def _exercise(
    console: Console, own: tuple[int, ...], roll: int, rival: tuple[int, ...] = _RIVAL_FAR_AWAY
) -> Exercise:
    return Exercise(console, _COLOURS, Pool(bytes(own + rival)), roll)


def _the_lanes(key: str) -> Chapter:
    def chapter(console: Console) -> Frames[bool]:
        exercise = _exercise(console, (9,) * FROGS, 0)
        exercise.screen.view.light_ray(9)
        return exercise.read(say(key))

    return chapter


def _dive(console: Console) -> Frames[bool]:
    while True:
        exercise = _exercise(console, _ON_THE_TOWER, roll_of(2, 4), _ON_THE_TOWER)
        for _ in _throw(console, exercise):
            yield
            if console.controls.pressed == B:
                console.parts.shaker.listen(False)
                return False
        move = yield from exercise.attempt(say("dive"), join(step(1, 2), step(2, 4)))
        if move is not None and (yield from _praise(console, exercise, "dive")):
            return True
        del exercise  # or two screens would be alive at once


def _throw(console: Console, exercise: Exercise) -> Steps:
    panel = exercise.screen.panel
    panel.show_dice(0)
    button = NONE
    while button != A:
        can_shake = throwing.listen(console) == "shake"
        exercise.tell(say("shake to roll" if can_shake else "press to roll"), "roll")
        button = yield from throwing.wait_for_throw(console, panel.dice.tumble, panel.dice.stir)
    console.sound.play(CLACK)


def _show(
    key: str, own: tuple[int, ...], roll: int, jumps: list[int] | None = None, colour: int = WHITE
) -> Chapter:
    """A page that plays some jumps, and then says what they did."""

    def chapter(console: Console) -> Frames[bool]:
        exercise = _exercise(console, own, roll)
        if jumps:
            yield from exercise.demonstrate(say("watch"), jumps)
        return (yield from exercise.read(say(key), colour=colour))

    return chapter


def _the_lap(console: Console) -> Frames[bool]:
    exercise = _exercise(console, (9, 9, 9, 5, 10), 0)
    exercise.tell(say("the lap"), "skip")
    for distance in (12, 11):
        yield from exercise.screen.hop(jumps_of(step(5, distance))[0])
    return (yield from exercise.read(say("the lap")))


def _find(
    key: str, own: tuple[int, ...], roll: int, answer: int, rival: tuple[int, ...] = _RIVAL_FAR_AWAY
) -> Chapter:
    """A chapter that asks for a move with the answer's steps in it, for as long as it takes."""

    def chapter(console: Console) -> Frames[bool]:
        while True:
            exercise = _exercise(console, own, roll, rival)
            move = yield from exercise.attempt(say(key), answer)
            if move is None:
                return False
            if move != answer and answer not in (first_step(move), second_step(move)):
                why = say_once("pool_lesson_mistakes", _mistake(key, move, answer))
                yield from exercise.read(why, "again", PINK)
            elif (yield from _praise(console, exercise, key)):
                return True
            del exercise  # or two screens would be alive at once

    return chapter


def _mistake(key: str, move: int, answer: int) -> str:
    """The key of the sentence that names what went wrong."""
    frogs = frog_of(first_step(move)), frog_of(second_step(move))
    if second_step(answer):
        if frogs == (frog_of(first_step(answer)), frog_of(second_step(answer))):
            return "dice swapped"
        return key + ", again" if second_step(move) else "one frog only"
    if frog_of(answer) in frogs:
        return key + ", how far"
    is_right_distance = not second_step(move) and distance_of(move) == distance_of(answer)
    return "wrong frog" if is_right_distance else key + ", again"


def _praise(console: Console, exercise: Exercise, key: str) -> Frames[bool]:
    console.sound.play(CHIME)
    if exercise.screen.view.pool.aligned(_LEARNER):
        exercise.tell(say(key + ", done"), "skip", GOLD)
        yield from dance(console, exercise.screen.view, _LEARNER, _COLOURS[_LEARNER])
    return (yield from exercise.read(say(key + ", done"), colour=GOLD))
