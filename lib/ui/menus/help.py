"""How to play: a few pictured pages for each game."""

from __future__ import annotations

from engine import GAMES
from hardware.buttons import NONE
from ui import modules, texts
from ui.lettering import Text
from ui.menus.widgets import MIDDLE, Menu, browse, page
from ui.sprites import Sheet
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    if shell.match:
        game = shell.match.table.game
    else:
        choice = yield from _choose(shell)
        if choice == NONE:
            return "menus.title"
        game = GAMES[choice]
    pages = modules.load("ui." + game).HELP_PAGES
    yield from browse(shell, pages, lambda index, hints: _show_page(shell, game, index, hints))
    return shell.home("menus.help")


def _choose(shell: Shell) -> Answer:
    texts.load("title", "games")
    stage = page(shell, say("help"), say("choose or back"))
    return (yield from Menu(shell, stage, [say(game) for game in GAMES], 44, 46, 16).choose())


def _show_page(shell: Shell, game: str, index: int, hints: str) -> None:
    name = f"{game}_help_{index + 1}"
    texts.load(name)
    stage = page(shell, say("heading"), hints)
    sheet = Sheet(name)
    sheet.sprite(stage, MIDDLE - sheet.width // 2, 14)
    Text(stage, say("text"), 3, 71)
