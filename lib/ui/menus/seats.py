"""The set-up's list of seats, clockwise from the top: portrait, colour, and who plays."""

from __future__ import annotations

from engine import COLOURS, PERSON
from hardware.buttons import DOWN, UP
from ui.colours import GREY, INKS, WHITE
from ui.labels import CENTRED, DynamicLabel, write
from ui.sound import TICK
from ui.sprites import Sheet, player_palette, show_in, show_tile
from ui.texts import name_of, say, say_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.match import Table
    from ui import Button, Frames
    from ui.console import Console

# The column that left and right change.
NEITHER, COLOUR, LEVEL = range(3)

_COLUMN_MIDDLES = (0, 65, 126)
_COLUMN_PX = 50
_ARROW_OFFSETS = (-30, 27)
_TEXT_DROP = 4  # below the top of a portrait


class SeatList:
    def __init__(self, console: Console, stage: Group, table: Table, column: int) -> None:
        self.index = table.first if column == NEITHER else 0
        self._console = console
        self._table = table
        self._column = column
        self._palettes = [player_palette(colour) for colour in range(len(COLOURS))]
        seats = len(table.colours)
        self._pitch = min(104 // seats, 24)
        self._top = 57 - self._pitch * (seats - 1) // 2
        portraits = Sheet(f"{table.game}_portraits")
        self._rows = [
            (
                portraits.sprite(stage, 10, y),
                DynamicLabel(stage, _COLUMN_MIDDLES[COLOUR], y + _TEXT_DROP, _COLUMN_PX, CENTRED),
                DynamicLabel(stage, _COLUMN_MIDDLES[LEVEL], y + _TEXT_DROP, _COLUMN_PX, CENTRED),
            )
            for y in range(self._top, self._top + self._pitch * seats, self._pitch)
        ]
        self._cursor = Sheet("seat_pointer").sprite(stage, 1, 0)
        self._arrows = [
            write(stage, arrow, _COLUMN_MIDDLES[column] + offset, 0)
            for arrow, offset in zip(say("left and right").split(), _ARROW_OFFSETS)
            if column != NEITHER
        ]
        self.update()

    def update(self) -> None:
        for seat, (portrait, name, who) in enumerate(self._rows):
            colour, level = self._table.colours[seat], self._table.levels[seat]
            show_tile(portrait, int(level != PERSON))
            show_in(portrait, self._palettes[colour])
            name.set(name_of(colour), INKS[colour])
            if self._column != COLOUR:
                who.set(say_line("levels", level), WHITE if self._column == LEVEL else GREY)
        self._cursor.y = self._top + self._pitch * self.index + _TEXT_DROP
        for arrow in self._arrows:
            arrow.y = self._cursor.y

    def press(self) -> Frames[Button]:
        """Move the cursor until a button other than up and down is pressed."""
        while True:
            button = yield from self._console.controls.press()
            self._console.sound.play(TICK)
            if button not in (UP, DOWN):
                return button
            self.index = (self.index + (1 if button == DOWN else -1)) % len(self._rows)
            self.update()
