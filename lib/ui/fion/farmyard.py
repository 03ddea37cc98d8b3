"""All but the trays: the call at the top, the hen with the fion, the stones, and the hints."""

from __future__ import annotations

from engine.fion.rules import CATCH_UP, CATCH_UP_THROWS, ROLL_OFF
from ui import MIDDLE, WIDTH
from ui.colours import GOLD, PINK, SKY, WHITE, dimmed
from ui.dice import CHOSEN, Dice
from ui.labels import CENTRED, DynamicLabel
from ui.sprites import Sheet
from ui.texts import say, say_count
from ui.widgets import HINTS_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.fion.rules import Fion
    from ui import Steps
    from ui.console import Console

NEST_X = 83
NEST_Y = 57
FLIGHT_STEPS = 8

_STONES_A_ROW = 5
_MARKS_PX = 22  # of the battery and the save, in the corner

# Read once, for every round.
_nest_sheet = Sheet("nest")
_hen_sheet = Sheet("hen")
_stone_sheet = Sheet("stone")


class Farmyard:
    def __init__(self, console: Console, stage: Group, game: Fion) -> None:
        self._console = console
        self._stage = stage
        self._game = game
        self._call = DynamicLabel(stage, MIDDLE + _MARKS_PX // 2, 0, WIDTH - _MARKS_PX, CENTRED)
        self._rule = [DynamicLabel(stage, 6, y, 48) for y in (54, 64)]
        _nest_sheet.sprite(stage, 54, 66)
        _hen_sheet.sprite(stage, 57, 53)
        self.fion = Dice(stage, [(NEST_X - 2, NEST_Y - 3)])
        self._stones = []
        for index in range(game.stones_left()):
            row, column = divmod(index, _STONES_A_ROW)
            x, y = 113 + 9 * column + 4 * row, 65 - 8 * row
            self._stones.append(_stone_sheet.sprite(stage, x, y))
        self._hints = DynamicLabel(stage, MIDDLE, HINTS_Y, WIDTH, CENTRED)
        self.show_fion()

    def show_fion(self) -> None:
        game = self._game
        self.fion.show(0, game.fion, CHOSEN)
        if game.fion:
            rule = say("highest wins" if game.phase == ROLL_OFF else "leaving", game.fion)
            for line, text in zip(self._rule, rule.split("\n")):
                line.set(text, GOLD)

    def announce(self, text: str, colour: int) -> None:
        self._call.set(text, colour)

    def call_out(self) -> None:
        """What a throw is about, in words that stay true once its dice have landed."""
        game = self._game
        if game.phase == ROLL_OFF:
            self.announce(say_count("roll-off", game.stones_left()), PINK)
        elif game.phase == CATCH_UP:
            self.announce(say("catch-up", catch_up_throw(game)), WHITE)
        else:
            one_below, one_above = (game.fion - 2) % 6 + 1, game.fion % 6 + 1
            self.announce(say("travelling", one_below, one_above), SKY)

    def show_hints(self, key: str) -> None:
        self._hints.set(say(key), dimmed(GOLD, 13))

    def give_stone(self, place: tuple[int, int]) -> Steps:
        stone = self._stones.pop()
        self._stage.remove(stone)
        self._stage.append(stone)  # above the trays
        for steps_left in range(FLIGHT_STEPS, 0, -1):
            stone.x += (place[0] - stone.x) // steps_left
            stone.y += (place[1] - stone.y) // steps_left
            yield from self._console.pacing.delay(1)
        self._stage.remove(stone)


def catch_up_throw(game: Fion) -> int:
    """Which one is due, from 1."""
    return CATCH_UP_THROWS + 1 - game.throws_left
