"""All but the trays: the call at the top, the hen with the fion, the stones, and the hints."""

from __future__ import annotations

from engine.fion.rules import CATCH_UP, ROLL_OFF
from ui import HEIGHT, WIDTH
from ui.colours import GOLD, SKY, WHITE
from ui.dice import CHOSEN, UNROLLED, Dice
from ui.lettering import CENTRED, Text
from ui.sprites import Sheet
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.fion.rules import Fion
    from ui import Steps
    from ui.shell import Shell

NEST_X, NEST_Y = 83, 57

_STRAW = 0xD8BC90
_FLIGHT_STEPS = 10


class Farmyard:
    def __init__(self, shell: Shell, stage: Group, game: Fion) -> None:
        self._shell = shell
        self._game = game
        self._call = Text(stage, "", WIDTH // 2 + 10, 0, WHITE, CENTRED)
        self._leaving = Text(stage, "", 12, 54, GOLD, pitch=10)
        Sheet("nest").sprite(stage, 54, 66)
        self._hen = Sheet("hen").sprite(stage, 57, 53)
        self.fion = Dice(stage, [(NEST_X - 2, NEST_Y - 3)])
        stone = Sheet("stone")
        self._stones = [
            stone.sprite(stage, 113 + 9 * (index % 5) + 4 * (index // 5), 65 - 8 * (index // 5))
            for index in range(game.stones_left())
        ]
        self._stage = stage
        self._hints = Text(stage, "", WIDTH // 2, HEIGHT - 10, _STRAW, CENTRED)
        self.show_fion()

    def show_fion(self) -> None:
        game = self._game
        self.fion.show(0, game.fion or UNROLLED, CHOSEN)
        if game.fion and game.phase != ROLL_OFF:
            self._leaving.set(say("leave", game.fion))

    def announce(self, text: str, colour: int) -> Steps:
        if text != self._call.text:
            shown = self._call.text
            self._call.set(text, colour)
            if shown:
                yield from self._shell.breathe()

    def call_out(self) -> Steps:
        game = self._game
        if game.phase != CATCH_UP:
            below, above = (game.fion - 2) % 6 + 1, game.fion % 6 + 1
            yield from self.announce(say("travel", below, above), SKY)
        elif game.throws_left > 1:
            yield from self.announce(say("catch-up", game.throws_left), WHITE)
        else:
            yield from self.announce(say("last throw"), WHITE)

    def show_hints(self, key: str) -> Steps:
        if say(key) != self._hints.text:
            if self._hints.text:
                yield from self._shell.breathe()
            self._hints.set(say(key))
            yield from self._shell.breathe()

    def flap(self) -> Steps:
        for beat in range(1, 11):
            self._hen[0] = beat % 2
            yield from self._shell.delay(4)

    def give_stone(self, x: int, y: int) -> Steps:
        stone = self._stones.pop()
        self._stage.remove(stone)
        self._stage.append(stone)  # above the trays
        for steps_left in range(_FLIGHT_STEPS, 0, -1):
            stone.x += (x - stone.x) // steps_left
            stone.y += (y - stone.y) // steps_left
            yield from self._shell.delay(1)
        self._stage.remove(stone)
