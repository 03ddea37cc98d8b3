"""All that leads to a game: the welcome, the title with its pages, and the set-up."""

from __future__ import annotations

from engine import RuleError
from engine.save import FINISHED_SECTION, pieces_of
from hardware.buttons import B
from ui.menus import loaders, pages
from ui.navigation import run_and_unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Game, Page

    # The table, the state of a saved match or b"" for a new one, and whether that is finished.
    Opening = tuple[Table, bytes, bool]
    Choice = Callable[[Console], Frames[Opening | None]]  # a row of the title

# Where `scene` starts.
AT_THE_WELCOME, AT_THE_TITLE, AT_CONTINUE = range(3)


def scene(console: Console, start: int) -> Frames[Opening]:
    opening = None
    if start == AT_THE_WELCOME:
        yield from _greet(console)
    elif start == AT_CONTINUE:
        opening = yield from run_and_unload(_continue, console)
    while not opening:
        console.reset_outputs()
        choice = yield from run_and_unload(_open_title, console)
        opening = yield from run_and_unload(choice, console)
    return opening


def _greet(console: Console) -> Steps:
    wants_self_test = console.controls.poll() == B
    if console.saved_state.scheduler.problem or console.parts.bad_settings or console.chip_notice:
        yield from run_and_unload(_open_welcome, console)
    if wants_self_test:
        yield from run_and_unload(pages.self_test, console)


def _new_game_of(game: Game) -> Choice:
    def new_game(console: Console) -> Frames[Opening | None]:
        from ui.menus import setup

        table = yield from setup.scene(console, game)
        return (table, b"", False) if table else None

    return new_game


def _continue(console: Console) -> Frames[Opening | None]:
    return _reopen(console, b"".join(pieces_of(console.save.game)), False)


def _last_game(console: Console) -> Frames[Opening | None]:
    return _reopen(console, console.saved_state.section(FINISHED_SECTION), True)


def _reopen(console: Console, packed: bytes, is_finished: bool) -> Frames[Opening | None]:
    from engine.resume import unpack_table

    try:
        table, state = unpack_table(packed)
    except RuleError:
        state = b""
    if state:
        return table, state, is_finished
    yield from loaders.impossible_game(console, is_finished)
    return None


def _open_welcome(console: Console) -> Steps:
    from ui.menus.welcome import scene

    return scene(console)


def _open_title(console: Console) -> Frames[Choice]:
    from ui.menus.title import scene

    last_pages: list[Page] = [("rules", _open_rules), ("more", _open_more)]
    return scene(console, _continue, _last_game, _new_game_of, last_pages)


def _open_rules(console: Console) -> Steps:
    from ui.menus.rules import scene

    return scene(console)


def _open_more(console: Console) -> Steps:
    from ui.menus.more import scene

    return scene(console)
