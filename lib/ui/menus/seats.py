"""The set-up's list of seats, clockwise from the top: portrait, colour, and who plays."""

from __future__ import annotations

from engine import COLOURS, PERSON
from hardware.buttons import DOWN, UP
from ui.colours import GREY, INKS, WHITE
from ui.lettering import CENTRED, Text
from ui.sound import TICK
from ui.sprites import Sheet, player_palette, show_in, show_tile
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.match import Table
    from ui import Answer
    from ui.shell import Shell

# The column that left and right change.
NEITHER, COLOUR, LEVEL = range(3)

_COLUMN_MIDDLES = (0, 65, 126)


class SeatList:
    def __init__(self, shell: Shell, stage: Group, table: Table, changing: int = NEITHER) -> None:
        self.index = 0
        self._shell = shell
        self._table = table
        self._changing = changing
        self._palettes = [player_palette(colour) for colour in range(len(COLOURS))]
        seats = len(table.colours)
        self._pitch = min(104 // seats, 24)
        self._top = 57 - self._pitch * (seats - 1) // 2
        sheet = Sheet(table.game + "_portraits")
        self._rows = [
            (
                sheet.sprite(stage, 10, y),
                Text(stage, "", _COLUMN_MIDDLES[COLOUR], y + 4, WHITE, CENTRED),
                Text(stage, "", _COLUMN_MIDDLES[LEVEL], y + 4, WHITE, CENTRED),
            )
            for y in range(self._top, self._top + self._pitch * seats, self._pitch)
        ]
        self._cursor = Sheet("pointer").sprite(stage, 1, 0)
        self._arrows = [
            Text(stage, arrow if changing else "", _COLUMN_MIDDLES[changing] + offset, 0)
            for arrow, offset in zip(say("arrows").split(), (-29, 26))
        ]
        self.update()

    def update(self) -> None:
        for seat, (portrait, name, player) in enumerate(self._rows):
            colour, level = self._table.colours[seat], self._table.levels[seat]
            show_tile(portrait, int(level != PERSON))
            show_in(portrait, self._palettes[colour])
            name.set(name_of(colour), INKS[colour])
            levels = say("levels").split("\n")
            player.set(levels[level], WHITE if self._changing == LEVEL else GREY)
        y = self._top + self._pitch * self.index + 4
        self._cursor.y = y
        for arrow in self._arrows:
            arrow.y = y

    def press(self) -> Answer:
        """Move the cursor until a button other than up and down is pressed."""
        while True:
            button = yield from self._shell.press()
            self._shell.sound.play(TICK)
            if button not in (UP, DOWN):
                return button
            self.index = (self.index + (1 if button == DOWN else -1)) % len(self._rows)
            self.update()
