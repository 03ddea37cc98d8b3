"""The pause menu. The game is saved by the time it shows, and stays loaded behind it."""

from __future__ import annotations

from hardware.buttons import NONE
from ui import texts
from ui.menus import pages
from ui.navigation import run_and_unload
from ui.texts import say
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames
    from ui.console import Console
    from ui.game import Game, GameSession, Page

_MIDDLE_Y = 66
_PITCH = 14


def scene(console: Console, game: Game, session: GameSession) -> Frames[bool]:
    """False to leave the game."""
    texts.load("pause")
    console.sound.stop()
    side_pages: list[Page] = session.pause_pages() + [
        ("how to play", lambda console: pages.help(console, game)),
        ("settings", pages.settings),
    ]
    keys = ["back to the game"] + (["undo"] if session.can_undo() else [])
    keys += [key for key, _ in side_pages] + ["title screen"]
    while (key := (yield from _choose(console, session, keys))) in dict(side_pages):
        session.free_screen()
        _drop_the_games_scene(console)
        yield from run_and_unload(dict(side_pages)[key], console)
        console.screen.make_room()
        session.follow_settings()
    if key == "undo":
        _drop_the_games_scene(console)
        session.undo()
    return key != "title screen"


def _drop_the_games_scene(console: Console) -> None:
    console.pacing.work_in_spare_time(None)
    console.navigator.drop_paused_scene()
    console.screen.clear()  # this menu's too


def _choose(console: Console, session: GameSession, keys: list[str]) -> Frames[str]:
    scheduler = console.saved_state.scheduler
    scheduler.flush()
    heading = say("pause, saved" if scheduler.is_current() else "pause")
    stage = page(console, heading, say("choose or back"))
    top = _MIDDLE_Y - _PITCH * len(keys) // 2
    rows = menu(console, stage, list(map(say, keys)), top, _PITCH)
    yield from console.pacing.show_at_once()
    session.prepare_screen()
    choice = yield from rows.choose()
    del rows  # which a stray pointer to this generator would keep
    return keys[0 if choice == NONE else choice]
