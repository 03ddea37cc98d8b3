"""The pause menu. The game is saved by the time it shows."""

from __future__ import annotations

from hardware.buttons import NONE
from ui import modules, texts
from ui.menus.widgets import Menu, page
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    match = shell.match
    assert match
    shell.keeper.flush()
    game = match.table.game
    texts.load("pause")
    items = ["resume"] + (["undo"] if match.can_undo() else [])
    own = [] if match.winners() else list(modules.load("ui." + game).PAUSE_SCENES)
    items += own + ["help", "settings", "statistics", "title"]
    stage = page(
        shell,
        say("heading when saved" if shell.keeper.is_current() else "heading"),
        say("choose or back"),
    )
    menu = Menu(shell, stage, [say(item) for item in items], 40, 66 - 7 * len(items), 14)
    choice = yield from menu.choose()
    item = "resume" if choice == NONE else items[choice]
    if item == "undo":
        shell.undo()
    if item in ("resume", "undo"):
        return game + ".play"
    return game + "." + item if item in own else "menus." + item
