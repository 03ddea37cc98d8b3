"""After an unexpected exception: says so, and offers the last good game."""

from __future__ import annotations

from ui import texts
from ui.colours import GREY
from ui.labels import centre
from ui.paragraphs import paragraph
from ui.texts import say
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames
    from ui.console import Console

_NAME_LETTERS = 24


def scene(console: Console, name: str) -> Frames[bool]:
    """True to go back to the game."""
    texts.load("troubles")
    stage = page(console, say("fault heading"), say("choose"))
    below = paragraph(stage, say("not your fault"), 24)
    centre(stage, name[:_NAME_LETTERS], below + 6, GREY)
    has_game = bool(console.save.game)
    items = [say("back to the game")] if has_game else []
    choice = yield from menu(console, stage, items + [say("title screen")], 78, x=30).choose()
    return has_game and choice == 0
