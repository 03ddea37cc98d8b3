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

_MIDDLE = 143


class Panel:
    def __init__(self, shell: Shell, stage: Group, table: Table, palettes: list[Palette]) -> None:
        self.shell = shell
        self.table = table
        self.palettes = palettes
        self.name = Text(stage, "", WIDTH, 0, WHITE, FLUSH_RIGHT)
        self.portrait = Sheet("pool_portraits").sprite(stage, _MIDDLE - 11, 11)
        self.dice = Dice(stage, [(_MIDDLE - 9, 29), (_MIDDLE - 9, 48)])
        self.distance = Text(stage, "", _MIDDLE, 67, WHITE, CENTRED)
        self.label = Text(stage, "", _MIDDLE, 77, WHITE, CENTRED, 10)
        self.hints = Text(stage, "", WIDTH, 98, GREY, FLUSH_RIGHT, 10)
        self.select = Text(stage, "", 1, 109, GREY, pitch=9)

    def show_player(self, seat: int) -> None:
        colour = self.table.colours[seat]
        self.name.set(name_of(colour), INKS[colour])
        show_tile(self.portrait, int(self.table.levels[seat] != PERSON))
        show_in(self.portrait, self.palettes[seat])

    def show_dice(self, roll: int, first: int = PLAIN, second: int = PLAIN) -> None:
        """`first` and `second` are how each die looks."""
        self.dice.show(0, roll >> 4, first)
        self.dice.show(1, roll & 15, second)

    def show_distance(self, text: str, colour: int = WHITE) -> None:
        self.distance.set(text, colour)

    def note(self, text: str, colour: int = WHITE) -> None:
        self.label.set(text, colour)

    def show_hints(self, key: str) -> Steps:
        """Three lines here, and two for Select in the far corner. Each side has its own frame."""
        lines = [line.strip("-") for line in say(key + " hints").split("\n")]
        for label, part in ((self.hints, lines[:3]), (self.select, lines[3:])):
            text = "\n".join(part)
            if label.text and label.text != text:
                yield from self.shell.breathe(hurry=True)
            label.set(text)
