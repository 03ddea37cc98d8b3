"""The title menu's second page."""

from __future__ import annotations

from hardware.buttons import NONE
from ui import texts
from ui.menus.widgets import Menu, page
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell

_ROWS = ("settings", "statistics", "selftest")


def scene(shell: Shell) -> Scene:
    texts.load("title")
    stage = page(shell, say("more"), say("choose or back"))
    choice = yield from Menu(shell, stage, [say(item) for item in _ROWS], 44, 40, 16).choose()
    return "menus.title" if choice == NONE else "menus." + _ROWS[choice]
