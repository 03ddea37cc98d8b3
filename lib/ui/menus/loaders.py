"""Loads the shared scenes. Each is imported only when it runs, so that it can be freed again."""

from __future__ import annotations

from ui import texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import GameSession, Loader


def victory(
    console: Console, session: GameSession, is_new: bool, row: int
) -> Frames[tuple[int, Table | Loader | None]]:
    from ui.menus.victory import scene

    return scene(console, session, is_new, row)


def notice(console: Console, text: str) -> Steps:
    from ui.menus.notice import scene

    return scene(console, text)


def impossible_game(console: Console, is_finished: bool) -> Steps:
    console.saved_state.forget_game(is_finished)
    return notice(console, texts.say_once("troubles", "impossible game"))


def fault(console: Console, name: str) -> Frames[bool]:
    from ui.menus.fault import scene

    return scene(console, name)
