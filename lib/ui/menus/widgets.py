"""What menus are made of: a page with a heading and button hints, and a list with a cursor."""

from __future__ import annotations

from hardware.buttons import DOWN, LEFT, NONE, RIGHT, START, UP, A, B
from ui import HEIGHT, WIDTH
from ui.colours import GOLD, GREY, PANEL, WHITE
from ui.lettering import CENTRED, Text
from ui.sound import TICK
from ui.sprites import Sheet, box
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from ui import Answer, Steps
    from ui.shell import Shell

MIDDLE = WIDTH // 2


def page(shell: Shell, heading: str, hints: str, playing: bool = False) -> Group:
    stage = shell.stage(playing=playing)
    box(stage, 0, 0, WIDTH, 12, PANEL)
    Text(stage, heading, MIDDLE + 4, 1, WHITE, CENTRED)
    show_hints(stage, hints)
    return stage


def show_hints(stage: Group, hints: str) -> None:
    Text(stage, hints, MIDDLE, HEIGHT - 10, GREY, CENTRED)


def paragraph(stage: Group, text: str, y: int, colour: int = WHITE) -> None:
    Text(stage, text, MIDDLE, y, colour, CENTRED)


def browse(shell: Shell, pages: int, show: Callable[[int, str], None]) -> Steps:
    """Turn pages until the reader goes past either end. `show` takes an index and hints."""
    index = 0
    while 0 <= index < pages:
        show(index, say("pages" if index + 1 < pages else "the last page", index + 1, pages))
        while (button := (yield from shell.press())) not in (A, B, LEFT, RIGHT):
            pass
        index += 1 if button in (A, RIGHT) else -1


def sideways(button: int) -> int:
    return (button == RIGHT) - (button == LEFT)


class Menu:
    def __init__(
        self, shell: Shell, stage: Group, items: list[str], x: int, y: int, pitch: int = 13
    ) -> None:
        self.index = 0
        self.shell = shell
        self.top = y
        self.pitch = pitch
        self.labels = [Text(stage, item, x, y + row * pitch) for row, item in enumerate(items)]
        self.cursor = Sheet("cursor").sprite(stage, x - 14, y)
        self.select(0)

    def select(self, index: int) -> None:
        before, after = self.labels[self.index], self.labels[index]
        before.set(before.text, WHITE)
        after.set(after.text, GOLD)
        self.index = index
        self.cursor.y = self.top + index * self.pitch

    def press(self) -> Answer:
        """Move the cursor until a button other than up and down is pressed."""
        while True:
            button = yield from self.shell.press()
            if button not in (UP, DOWN):
                return button
            self.shell.sound.play(TICK)
            self.select((self.index + (1 if button == DOWN else -1)) % len(self.labels))

    def choose(self) -> Answer:
        """The index chosen with A, or NONE for B or Start."""
        while True:
            button = yield from self.press()
            if button == A:
                return self.index
            if button in (B, START):
                return NONE
