"""After an unexpected exception: says so, and offers the last good game."""

from __future__ import annotations

from ui import texts
from ui.colours import GREY
from ui.menus.widgets import Menu, page, paragraph
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    texts.load("fault")
    stage = page(shell, say("heading"), say("choose"))
    paragraph(stage, say("not your fault"), 24)
    paragraph(stage, shell.fault[:24], 52, GREY)
    items = ["resume", "title"] if shell.save.game else ["title"]
    menu = Menu(shell, stage, [say(item) for item in items], 30, 78)
    choice = yield from menu.choose()
    return "menus.start" if choice == 0 and shell.save.game else "menus.title"
