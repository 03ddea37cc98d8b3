"""Text that wraps itself, and pages of it. A game in play needs none of this loaded."""

from __future__ import annotations

from hardware.buttons import LEFT, RIGHT, START, A, B
from ui import WIDTH
from ui.colours import WHITE
from ui.font import glyphs_of
from ui.labels import LINE_PITCH, centre
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from ui import Steps
    from ui.console import Console

_PARAGRAPH_PX = WIDTH - 4
_NO_BREAK_SPACE = "\u00a0"


def paragraph(group: Group, text: str, y: int, colour: int = WHITE) -> int:
    """Wraps itself to the screen's width. Returns the `y` below it."""
    for line in wrapped(text, _PARAGRAPH_PX):
        centre(group, line, y, colour)
        y += LINE_PITCH
    return y


def wrapped(text: str, room_px: int) -> list[str]:
    for mark in "!?:;":  # French sets these off with a space, where a line must not break
        text = text.replace(" " + mark, _NO_BREAK_SPACE + mark)
    lines: list[str] = []
    space_px = glyphs_of(" ")[1]
    for part in text.split("\n"):
        width_px = room_px  # so that its first word starts a line
        for joined in part.split(" "):
            word = joined.replace(_NO_BREAK_SPACE, " ")
            word_px = glyphs_of(word)[1]
            width_px += space_px + word_px
            if width_px <= room_px:
                lines[-1] += " " + word
            else:
                lines.append(word)
                width_px = word_px
    return lines


def browse(console: Console, pages: int, show: Callable[[int, str], None]) -> Steps:
    """Turn pages until the reader goes past either end. `show` takes an index and hints."""
    index = 0
    while 0 <= index < pages:
        show(index, say("pages" if index + 1 < pages else "the last page", index + 1, pages))
        button = yield from console.controls.press_of(A, B, LEFT, RIGHT, START)
        if button == START:
            return
        index += 1 if button in (A, RIGHT) else -1
