"""The first scene: says what is amiss with the save or the wiring, if anything is."""

from __future__ import annotations

from hardware.buttons import A, B
from ui import texts
from ui.menus.widgets import Menu, page, paragraph
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell

_MOST = 24  # letters of a value


def scene(shell: Shell) -> Scene:
    keeper, parts = shell.keeper, shell.parts
    button = parts.buttons.next_press()
    if keeper.trouble or parts.bad_settings:
        texts.load("welcome")
    for name, value, default in parts.bad_settings:
        shell.notices.append(say("bad setting", name, _text(value), _text(default)))
    if keeper.trouble == "newer":
        stage = page(shell, say("newer heading"), say("choose"))
        paragraph(stage, say("newer"), 22)
        menu = Menu(shell, stage, [say("keep"), say("erase the save")], 22, 80)
        while (yield from menu.press()) != A:
            pass
        if menu.index:
            keeper.trouble = ""
    elif keeper.trouble:
        shell.notices.append(say(keeper.trouble))
    keeper.note_change()  # replaces a damaged save, so that it is reported once
    return "menus.selftest" if button == B else "menus.title"


def _text(value: str) -> str:
    value = " ".join(value.split())
    return value if len(value) <= _MOST else value[: _MOST - 3] + "..."
