"""Throws dice, for any game: they tumble while the console is shaken, and settle when it stops."""

from __future__ import annotations

import random

from micropython import const

from engine import PERSON
from hardware.buttons import NONE, SELECT, A
from ui.colours import GOLD, GREY, dimmed
from ui.sound import CLACK, RATTLE
from ui.sprites import Sheet, die_palette, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from ui import Answer, Steps
    from ui.shell import Shell

PLAIN, CHOSEN, SPENT = range(3)

_TUMBLE_TILES = (7, 5, 8, 2, 9, 6, 8, 3, 7, 4, 9, 1)  # 7 to 9 stand on a corner
_TUMBLES = const(6)
_FRAMES = const(2)  # for each tumble


class Dice:
    """Large dice on the screen."""

    def __init__(self, stage: Group, places: list[tuple[int, int]]) -> None:
        sheet = Sheet("dice")
        self.palettes = (
            sheet.palette,
            die_palette(GOLD),
            die_palette(dimmed(GREY, 9)),
        )
        self.sprites = [sheet.sprite(stage, x, y) for x, y in places]

    def show(self, index: int, face: int, look: int = PLAIN) -> None:
        """Face 0 is a die that is still to be rolled."""
        show_tile(self.sprites[index], face)
        show_in(self.sprites[index], self.palettes[look])

    def tumble(self, count: int) -> None:
        for index in range(len(self.sprites)):
            self.show(index, _TUMBLE_TILES[(count + 5 * index) % len(_TUMBLE_TILES)])


def listen(shell: Shell) -> str:
    """Returns how a person can roll, as the key of each game's prompt."""
    shaker = shell.parts.shaker
    shaker.listen(True)
    if not shaker.sensitivity:
        return "button"
    return "shake" if shaker.listening else "sensor missing"


def wait_for_throw(shell: Shell, tumble: Callable[[int], None]) -> Answer:
    """After `listen`. Returns A when the dice are to settle, SELECT, or NONE on a sensor fault."""
    shaker = shell.parts.shaker
    listening = shaker.listening
    shell.skipping = False
    frame = 0
    while True:
        yield
        if shaker.shaking():
            shell.power.stay_awake()
            if frame % _FRAMES == 0:
                _show(shell, tumble, frame // _FRAMES)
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
            _show(shell, tumble, count)
            yield from shell.delay(_FRAMES)


def settle(shell: Shell, level: int) -> int:
    """One die, for a seat of this level. Nothing else draws random numbers."""
    die = random.randint(1, 6)
    shell.save.faces[die - 1 if level == PERSON else die + 5] += 1
    shell.sound.play(CLACK)
    return die


def _show(shell: Shell, tumble: Callable[[int], None], count: int) -> None:
    if count % 3 == 0:
        shell.sound.play(RATTLE)
    tumble(count)
