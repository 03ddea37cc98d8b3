"""Throws dice, for any game: they tumble while the console is shaken, and settle when it stops."""

from __future__ import annotations

import random

from engine import PERSON
from hardware.buttons import LEFT, NONE, RIGHT, SELECT, A
from ui.sound import CLACK, RATTLE
from ui.tabletop import SHAKING, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Button, Frames, Steps
    from ui.console import Console

_FACES = 6
_TUMBLES = 6
_FRAMES_A_TUMBLE = 2
_TUMBLES_A_RATTLE = 3
_STIR_PX = 2
_OTHER_BUTTONS = (SELECT, LEFT, RIGHT)


def listen(console: Console) -> str:
    """Returns how a person can roll, as the key of each game's prompt."""
    shaker = console.parts.shaker
    shaker.listen(True)
    if shaker.listening:
        return "shake"
    return "no sensor" if shaker.sensitivity and console.parts.expects_sensor else "button"


def wait_for_throw(
    console: Console, tumble: Callable[[int], None], stir: Callable[[int], None]
) -> Frames[Button]:
    """After `listen`. Returns A when the dice are to settle, or NONE on a sensor fault.

    Select, left and right are returned for the caller to answer. `stir` answers any move of the
    hand at once, long before the shaker knows whether it is a shake.
    """
    shaker, controls = console.parts.shaker, console.controls
    was_listening = shaker.listening
    frames_shaken = offset = 0
    button = A
    while True:
        yield
        is_shaking = shaker.shaking()
        is_stirring = shaker.is_stirring() and not is_shaking
        if offset or is_stirring:
            offset = (-offset or _STIR_PX) if is_stirring else 0
            stir(offset)
        if is_shaking:
            console.power.stay_awake()
            if not frames_shaken:
                console.tabletop.show(SHAKING)
            if frames_shaken % _FRAMES_A_TUMBLE == 0:
                _tumble(console, tumble, frames_shaken // _FRAMES_A_TUMBLE)
            frames_shaken += 1
        elif frames_shaken:
            break
        elif shaker.listening != was_listening or controls.pressed in _OTHER_BUTTONS:
            button = controls.pressed if shaker.listening == was_listening else NONE
            break
        if controls.pressed == A or console.pacing.is_fast_forwarding:
            break
    if offset:
        stir(0)
    if button != A:
        return button
    if frames_shaken:
        console.tabletop.show(WAITING)
    shaker.listen(False)
    if not frames_shaken:
        yield from throw_unaided(console, tumble)
    return A


def throw_unaided(console: Console, tumble: Callable[[int], None]) -> Steps:
    for count in range(_TUMBLES):
        if not console.pacing.is_skipping():
            _tumble(console, tumble, count)
            yield from console.pacing.delay(_FRAMES_A_TUMBLE)


def settle(console: Console, level: int) -> int:
    """One die, for a seat of this level. Nothing else draws random numbers."""
    die = random.randint(1, _FACES)
    console.save.faces[die - 1 if level == PERSON else _FACES + die - 1] += 1
    console.sound.play(CLACK)
    return die


def _tumble(console: Console, tumble: Callable[[int], None], count: int) -> None:
    if count % _TUMBLES_A_RATTLE == 0:
        console.sound.play(RATTLE)
    tumble(count)
