"""Opens the side pages that both the title and the pause lead to, as `home` does the rest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console
    from ui.game import Game


def help(console: Console, game: Game) -> Steps:
    from ui.menus.help import scene

    return scene(console, game)


def settings(console: Console) -> Steps:
    from ui.menus.settings import scene

    return scene(console)


def self_test(console: Console) -> Steps:
    from ui.menus.selftest import scene

    return scene(console)
