"""The column beside the pool: whose turn it is, the dice, and what the buttons do."""

from __future__ import annotations

from engine import PERSON
from ui import WIDTH
from ui.colours import GREY, INKS, WHITE
from ui.dice import PLAIN, Dice
from ui.lettering import CENTRED, FLUSH_RIGHT, Text
from ui.sprites import Sheet, show_in, show_tile
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, Palette

    from engine.match import Table
    from ui import Steps
    from ui.shell import Shell

_MIDDLE = 144


class Panel:
    def __init__(self, shell: Shell, stage: Group, table: Table, palettes: list[Palette]) -> None:
        self._shell = shell
        self._table = table
        self._palettes = palettes
        self._name = Text(stage, "", WIDTH, 0, WHITE, FLUSH_RIGHT)
        self._portrait = Sheet("pool_portraits").sprite(stage, _MIDDLE - 11, 11)
        self.dice = Dice(stage, [(_MIDDLE - 9, 29), (_MIDDLE - 9, 48)])
        self._distance = Text(stage, "", _MIDDLE, 67, WHITE, CENTRED)
        self._note = Text(stage, "", WIDTH, 77, WHITE, FLUSH_RIGHT, 10)
        self._hints = [Text(stage, "", WIDTH, y, GREY, FLUSH_RIGHT) for y in (98, 108, 118)]
        self._hints += [Text(stage, "", 0, y, GREY) for y in (109, 118)]
        self._hints_key = ""

    def show_player(self, seat: int) -> None:
        colour = self._table.colours[seat]
        self._name.set(name_of(colour), INKS[colour])
        show_tile(self._portrait, int(self._table.levels[seat] != PERSON))
        show_in(self._portrait, self._palettes[seat])

    def show_dice(self, roll: int, first_look: int = PLAIN, second_look: int = PLAIN) -> None:
        self.dice.show(0, roll >> 4, first_look)
        self.dice.show(1, roll & 15, second_look)

    def show_distance(self, text: str, colour: int = WHITE) -> None:
        self._distance.set(text, colour)

    def note(self, text: str, colour: int = WHITE) -> None:
        self._note.set(text, colour)

    def show_hints(self, key: str) -> Steps:
        """In a frame of their own. The last two lines are Select's, in the far corner."""
        if key != self._hints_key:
            if self._hints_key:
                yield from self._shell.breathe()
            self._hints_key = key
            for label, text in zip(self._hints, say(key + " hints").split("\n")):
                label.set(text.strip("-"))
