"""The title menu's second page."""

from __future__ import annotations

from hardware.buttons import NONE
from ui import texts
from ui.menus import pages
from ui.navigation import run_and_unload
from ui.texts import say
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console


def _open_scores(console: Console) -> Steps:
    from ui.menus.scores import scene

    return scene(console)


_ROWS = (("settings", pages.settings), ("scores", _open_scores), ("self-test", pages.self_test))


def scene(console: Console) -> Steps:
    texts.load("title")
    choice = yield from _choose(console)
    while choice != NONE:
        yield from run_and_unload(_ROWS[choice][1], console)
        choice = (yield from _choose(console)) if console.controls.went_back() else NONE


def _choose(console: Console) -> Frames[int]:
    stage = page(console, say("more"), say("choose or back"))
    return menu(console, stage, [say(key) for key, _ in _ROWS], 40, 16).choose()
