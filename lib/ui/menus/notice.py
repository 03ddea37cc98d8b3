"""Shows the oldest waiting notice. The scene that it held up comes next."""

from __future__ import annotations

from hardware.buttons import A, B
from ui.menus.widgets import MIDDLE, page, paragraph
from ui.sprites import Sheet, player_palette
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    stage = page(shell, say("notice heading"), say("ok"))
    Sheet("pool_portraits").sprite(stage, MIDDLE - 11, 20, 0, player_palette(1))
    paragraph(stage, shell.notices.pop(0), 46)
    while (yield from shell.press()) not in (A, B):
        pass
    return ""  # the shell then goes to the scene that was held up
