"""What menus are made of: a page with a heading and button hints, and a list with a cursor."""

from __future__ import annotations

from hardware.buttons import DOWN, NONE, START, UP, A, B
from ui import HEIGHT, MIDDLE, WIDTH
from ui.colours import GOLD, GREY, PANEL, WHITE
from ui.font import LINE_HEIGHT
from ui.labels import CENTRED, Label, centre, write
from ui.sound import TICK
from ui.sprites import Sheet, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from ui import Button, Frames
    from ui.console import Console

HINTS_Y = HEIGHT - 10
_HEADING_HEIGHT = 12
_CURSOR_PX = 14


def page(console: Console, heading: str, hints: str) -> Group:
    stage = console.screen.stage()
    box(stage, 0, 0, WIDTH, _HEADING_HEIGHT, PANEL)
    write(stage, heading, MIDDLE + 4, 1, WHITE, CENTRED)  # clear of the marks in the corner
    centre(stage, hints, HINTS_Y, GREY)
    return stage


class Menu:
    """Add its rows, then `select` one."""

    def __init__(self, console: Console, stage: Group) -> None:
        self.index = 0
        self._console = console
        self._stage = stage
        self._rows: list[list[Label]] = []
        self._cursor = Sheet("cursor").sprite(stage, 0, 0)

    def add_column(self, items: list[str], x: int, top: int, pitch: int) -> None:
        """An item may have several lines."""
        for item in items:
            lines = []
            for line in item.split("\n"):
                lines.append(write(self._stage, line, x, top))
                top += LINE_HEIGHT
            self._rows.append(lines)
            top += pitch - LINE_HEIGHT

    def select(self, index: int) -> None:
        for line in self._rows[self.index]:
            line.recolour(WHITE)
        self.index = index
        for line in self._rows[index]:
            line.recolour(GOLD)
        first_line = self._rows[index][0]
        self._cursor.x, self._cursor.y = first_line.x - _CURSOR_PX, first_line.y

    def steer(self, button: int) -> bool:
        """Move the cursor if the button is up or down, and tell whether it was."""
        if button not in (UP, DOWN):
            return False
        self._console.sound.play(TICK)
        self.select((self.index + (1 if button == DOWN else -1)) % len(self._rows))
        return True

    def press(self) -> Frames[Button]:
        """Move the cursor until a button other than up and down is pressed."""
        while self.steer(button := (yield from self._console.controls.press())):
            pass
        return button

    def choose(self) -> Frames[int]:
        """The index chosen with A, or NONE for B or Start."""
        while (button := (yield from self.press())) not in (A, B, START):
            pass
        return self.index if button == A else NONE


def menu(
    console: Console, stage: Group, items: list[str], top: int, pitch: int = 14, x: int = 40
) -> Menu:
    """One column, with the cursor on its first row."""
    column = Menu(console, stage)
    column.add_column(items, x, top, pitch)
    column.select(0)
    return column
