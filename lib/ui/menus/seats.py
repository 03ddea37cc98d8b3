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
    def __init__(self, shell: Shell, stage: Group, table: Table, column: int = NEITHER) -> None:
        self.index = 0
        self.shell = shell
        self.table = table
        self.column = column
        self.palettes = [player_palette(colour) for colour in range(len(COLOURS))]
        seats = len(table.colours)
        self.pitch = min(104 // seats, 24)
        self.top = 57 - self.pitch * (seats - 1) // 2
        sheet = Sheet(f"{table.game}_portraits")
        self.rows = [
            (
                sheet.sprite(stage, 10, y),
                Text(stage, "", _COLUMN_MIDDLES[COLOUR], y + 4, WHITE, CENTRED),
                Text(stage, "", _COLUMN_MIDDLES[LEVEL], y + 4, WHITE, CENTRED),
            )
            for y in range(self.top, self.top + self.pitch * seats, self.pitch)
        ]
        self.cursor = Sheet("seat_pointer").sprite(stage, 1, 0)
        self.labels = [
            Text(stage, text if column else "", _COLUMN_MIDDLES[column] + offset, 0)
            for text, offset in zip(say("left and right").split(), (-29, 26))
        ]
        self.update()

    def update(self) -> None:
        for seat, (portrait, name, label) in enumerate(self.rows):
            colour, level = self.table.colours[seat], self.table.levels[seat]
            show_tile(portrait, int(level != PERSON))
            show_in(portrait, self.palettes[colour])
            name.set(name_of(colour), INKS[colour])
            text = "" if self.column == COLOUR else say("levels").split("\n")[level]
            label.set(text, WHITE if self.column == LEVEL else GREY)
        y = self.top + self.pitch * self.index + 4
        self.cursor.y = y
        for label in self.labels:
            label.y = y

    def press(self) -> Answer:
        """Move the cursor until a button other than up and down is pressed."""
        while True:
            button = yield from self.shell.press()
            self.shell.sound.play(TICK)
            if button not in (UP, DOWN):
                return button
            self.index = (self.index + (1 if button == DOWN else -1)) % len(self.rows)
            self.update()
