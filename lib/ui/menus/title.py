"""The title and its menu."""

from __future__ import annotations

from engine import GAMES
from engine.match import Table
from engine.save import LANGUAGE
from hardware.buttons import SELECT, A, B
from hardware.ring import PIXELS
from ui import HEIGHT, VERSION, WIDTH, texts
from ui.colours import GREY, LIGHTS, dimmed
from ui.lettering import FLUSH_RIGHT, Text
from ui.menus.widgets import Menu, page, paragraph, show_hints
from ui.sprites import Sheet
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Scene
    from ui.shell import Shell

_PICTURE_HEIGHT = 58


def scene(shell: Shell) -> Scene:
    if shell.match:  # come back once its engine is unloaded
        shell.last, shell.match = shell.match.table, None
        return "menus.title"
    shell.table = None
    texts.load("title", "games")
    items = (["continue"] if shell.save.game else []) + list(GAMES) + ["help", "more"]
    item = items[(yield from _choose(shell, items))]
    if item == "continue":
        return "menus.start"
    if item not in GAMES:
        return "menus." + item
    if shell.save.game and (yield from _ask_to_replace(shell)) == B:
        return "menus.title"
    shell.table = Table(item, [])
    return "menus.setup"


def _choose(shell: Shell, items: list[str]) -> Answer:
    for position in range(PIXELS):
        shell.parts.ring.set(position, dimmed(LIGHTS[(2, 3, 0, 1, 4, 5)[position // 4]], 8))
    while True:
        stage = shell.stage()
        Sheet("title").sprite(stage, 0, 0)
        Text(stage, say("version", VERSION), WIDTH - 1, HEIGHT - 22, dimmed(GREY, 9), FLUSH_RIGHT)
        show_hints(stage, say("hints"))
        pitch = (HEIGHT - 14 - _PICTURE_HEIGHT) // len(items)
        menu = Menu(shell, stage, [say(item) for item in items], 44, _PICTURE_HEIGHT + 3, pitch)
        while (button := (yield from menu.press())) != SELECT:
            if button == A:
                return menu.index
        del stage, menu  # two title pictures would not fit
        shell.save.settings[LANGUAGE] ^= 1
        shell.keeper.note_change()
        shell.apply_settings()
        texts.load("title", "games")


def _ask_to_replace(shell: Shell) -> Answer:
    paragraph(page(shell, say("replace heading"), say("replace hints")), say("replace"), 42)
    while (button := (yield from shell.press())) not in (A, B):
        pass
    return button
