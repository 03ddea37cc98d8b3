"""Asks which game's rules to show."""

from __future__ import annotations

from hardware.buttons import NONE
from ui import texts
from ui.games import ALL_GAMES
from ui.menus import help
from ui.texts import say
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console


def scene(console: Console) -> Steps:
    texts.load("title")
    choice = yield from _choose(console)
    while choice != NONE:
        yield from help.scene(console, ALL_GAMES[choice])
        choice = (yield from _choose(console)) if console.controls.went_back() else NONE


def _choose(console: Console) -> Frames[int]:
    stage = page(console, say("how to play"), say("choose or back"))
    return menu(console, stage, [say(game.name) for game in ALL_GAMES], 46, 16).choose()
