"""All but the trays: the call at the top, the hen with the fion, the stones, and the hints."""

from __future__ import annotations

from engine.fion.rules import CATCH_UP, ROLL_OFF
from ui import HEIGHT, WIDTH
from ui.colours import GOLD, SKY, WHITE, dimmed
from ui.dice import CHOSEN, Dice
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

FLIGHT_STEPS = 8


class Farmyard:
    def __init__(self, shell: Shell, stage: Group, game: Fion) -> None:
        self.shell = shell
        self.game = game
        self.heading = Text(stage, "", WIDTH // 2 + 10, 0, WHITE, CENTRED)
        self.leaving = Text(stage, "", 12, 54, GOLD, pitch=10)
        Sheet("nest_of_straw").sprite(stage, 54, 66)
        self.hen = Sheet("hen").sprite(stage, 57, 53)
        self.fion = Dice(stage, [(NEST_X - 2, NEST_Y - 3)])
        stone = Sheet("stone")
        self.stones = [
            stone.sprite(stage, 113 + 9 * (index % 5) + 4 * (index // 5), 65 - 8 * (index // 5))
            for index in range(game.stones_left())
        ]
        self.stage = stage
        self.hints = Text(stage, "", WIDTH // 2, HEIGHT - 10, dimmed(GOLD, 13), CENTRED)
        self.show_fion()

    def show_fion(self) -> None:
        game = self.game
        self.fion.show(0, game.fion, CHOSEN)
        if game.fion and game.phase != ROLL_OFF:
            self.leaving.set(say("leaving", game.fion))

    def announce(self, text: str, colour: int) -> Steps:
        if text != self.heading.text:
            shown = self.heading.text
            self.heading.set(text, colour)
            if shown:
                yield from self.shell.breathe()

    def call_out(self) -> Steps:
        game = self.game
        if game.phase != CATCH_UP:
            left, right = (game.fion - 2) % 6 + 1, game.fion % 6 + 1
            yield from self.announce(say("travelling", left, right), SKY)
        elif game.throws_left > 1:
            yield from self.announce(say("catch-up", game.throws_left), WHITE)
        else:
            yield from self.announce(say("last catch-up"), WHITE)

    def show_hints(self, key: str) -> Steps:
        if say(key) != self.hints.text:
            if self.hints.text:
                yield from self.shell.breathe()
            self.hints.set(say(key))
            yield from self.shell.breathe()

    def flap(self) -> Steps:
        for count in range(1, 11):
            self.hen[0] = count % 2
            yield from self.shell.delay(4)

    def give_stone(self, x: int, y: int) -> Steps:
        stone = self.stones.pop()
        self.stage.remove(stone)
        self.stage.append(stone)  # above the trays
        for steps in range(FLIGHT_STEPS, 0, -1):
            stone.x += (x - stone.x) // steps
            stone.y += (y - stone.y) // steps
            yield from self.shell.delay(1)
        self.stage.remove(stone)
