"""Loads the shared scenes. Each is imported only when it runs, so that it can be freed again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Game, GameSession, Loader


def title(
    console: Console, resume: Loader, last_game: Loader, new_game: Callable[[Game], Loader]
) -> Frames[Loader]:
    from ui.menus.title import scene

    return scene(console, resume, last_game, new_game, [("rules", rules), ("more", more)])


def set_up(console: Console, game: Game) -> Frames[Table | None]:
    from ui.menus.setup import scene

    return scene(console, game)


def victory(
    console: Console, session: GameSession, is_new: bool, row: int
) -> Frames[tuple[int, Table | Loader | None]]:
    from ui.menus.victory import scene

    return scene(console, session, is_new, row)


def rules(console: Console) -> Steps:
    from ui.menus.rules import scene

    return scene(console)


def more(console: Console) -> Steps:
    from ui.menus.more import scene

    return scene(console)


def welcome(console: Console) -> Steps:
    from ui.menus.welcome import scene

    return scene(console)


def notice(console: Console, text: str) -> Steps:
    from ui.menus.notice import scene

    return scene(console, text)


def fault(console: Console, name: str) -> Frames[bool]:
    from ui.menus.fault import scene

    return scene(console, name)
