"""Throws dice, for any game: they tumble while the console is shaken, and settle when it stops."""

from __future__ import annotations

import random

from micropython import const

from engine import PERSON
from hardware.buttons import NONE, SELECT, A
from ui.colours import GOLD
from ui.sound import CLACK, RATTLE
from ui.sprites import Sheet, die_palette, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from ui import Answer, Steps
    from ui.shell import Shell

# What a person can roll with. A scene words its prompt accordingly.
SHAKE_OR_BUTTON, BUTTON_ONLY, SENSOR_MISSING = range(3)

UNROLLED = 0
PLAIN, CHOSEN, SPENT = range(3)

_SPENT_FACE = 0x506888
_TUMBLE_TILES = (7, 5, 8, 2, 9, 6, 8, 3, 7, 4, 9, 1)  # 7 to 9 stand on a corner
_TUMBLES = const(6)
_FRAMES_A_TUMBLE = const(2)


class Dice:
    """Large dice on the screen."""

    def __init__(self, stage: Group, places: list[tuple[int, int]]) -> None:
        sheet = Sheet("dice")
        self._looks = (
            sheet.palette,
            die_palette(GOLD),
            die_palette(_SPENT_FACE),
        )
        self._sprites = [sheet.sprite(stage, x, y) for x, y in places]

    def show(self, index: int, face: int, look: int = PLAIN) -> None:
        show_tile(self._sprites[index], face)
        show_in(self._sprites[index], self._looks[look])

    def tumble(self, count: int) -> None:
        for index in range(len(self._sprites)):
            self.show(index, _TUMBLE_TILES[(count + 5 * index) % len(_TUMBLE_TILES)])


def listen(shell: Shell) -> int:
    shaker = shell.parts.shaker
    shaker.listen(True)
    if not shaker.sensitivity:
        return BUTTON_ONLY
    return SHAKE_OR_BUTTON if shaker.listening else SENSOR_MISSING


def wait_for_throw(shell: Shell, tumble: Callable[[int], None]) -> Answer:
    """After `listen`. Returns A when the dice are to settle, SELECT, or NONE on a sensor fault."""
    shaker = shell.parts.shaker
    listening = shaker.listening
    shell.skipping = False
    frame = 0
    while True:
        yield
        if shaker.shaking():
            if frame % _FRAMES_A_TUMBLE == 0:
                _tumble_once(shell, tumble, frame // _FRAMES_A_TUMBLE)
            frame += 1
        elif shaker.listening != listening and not frame:
            return NONE
        elif frame:
            break
        elif shell.pressed == SELECT:
            return SELECT
        if shell.pressed == A or shell.running_on:
            break
    shaker.listen(False)
    if not frame:
        yield from throw_unaided(shell, tumble)
    return A


def throw_unaided(shell: Shell, tumble: Callable[[int], None]) -> Steps:
    for count in range(_TUMBLES):
        if not (shell.skipping or shell.running_on):
            _tumble_once(shell, tumble, count)
            yield from shell.delay(_FRAMES_A_TUMBLE)


def settle(shell: Shell, level: int) -> int:
    """One die, for a seat of this level. Nothing else draws random numbers."""
    die = random.randint(1, 6)
    shell.save.faces[die - 1 if level == PERSON else die + 5] += 1
    shell.sound.play(CLACK)
    return die


def _tumble_once(shell: Shell, tumble: Callable[[int], None], count: int) -> None:
    if count % 3 == 0:
        shell.sound.play(RATTLE)
    tumble(count)
