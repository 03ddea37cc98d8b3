"""The order of the scenes: from the home menus to a game, its ending, and back."""

from __future__ import annotations

from engine import GAMES, RuleError
from ui import redraws, texts
from ui.colours import GOLD
from ui.games import ALL_GAMES
from ui.labels import centre
from ui.menus import loaders, pause
from ui.menus.home import AT_CONTINUE, AT_THE_TITLE, AT_THE_WELCOME  # inlined: this loads nothing
from ui.navigation import run_and_unload
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Game, GameSession
    from ui.menus.home import Opening

_LOADING_Y = 58


def after_switching_on(console: Console) -> Steps:
    return _with_notices(console, _from_home(console, AT_THE_WELCOME))


def after_fault(console: Console, fault: str) -> Steps:
    """Drops whatever the fault may have spoiled. The save still holds the last good game."""
    redraws.cancel_all()
    console.navigator.drop_all_scenes()
    texts.unload_topics()
    console.reset_outputs()
    return _with_notices(console, _from_fault(console, fault))


def _with_notices(console: Console, scenes: Steps) -> Steps:
    return console.navigator.with_notices(scenes, lambda text: loaders.notice(console, text))


def _from_fault(console: Console, fault: str) -> Steps:
    goes_back = yield from console.navigator.recover(run_and_unload(loaders.fault, console, fault))
    yield from _from_home(console, AT_CONTINUE if goes_back else AT_THE_TITLE)


def _from_home(console: Console, start: int) -> Steps:
    while True:
        table, state, is_finished = yield from run_and_unload(_open_home, console, start)
        game = ALL_GAMES[GAMES.index(table.game)]
        yield from _open_session(console, game, table, state, is_finished)
        start = AT_THE_TITLE


def _open_home(console: Console, start: int) -> Frames[Opening]:
    from ui.menus.home import scene

    return scene(console, start)


def _open_session(
    console: Console, game: Game, first_table: Table, state: bytes, is_finished: bool
) -> Steps:
    """Play a game, and as many more as the table asks for."""
    table: Table | None = first_table
    while table:
        console.reset_outputs()
        if not is_finished:  # an ending opens as fast as any page
            centre(console.screen.stage(), say("while loading"), _LOADING_Y, GOLD)
            yield from console.pacing.show_and_collect()
        table = yield from run_and_unload(_play, console, game, table, state, is_finished)
        state, is_finished = b"", False


def _play(
    console: Console, game: Game, table: Table, state: bytes, is_finished: bool
) -> Frames[Table | None]:
    """Returns the table of the next game, if there is to be one."""
    try:
        session = game.open_session(console, table, state)
    except RuleError:
        yield from loaders.impossible_game(console, is_finished)
        return None
    if not session.match.winners():
        console.saved_state.remember_table(table)
        session.commit(session.match.opening_lines())
    while True:
        is_played_now = not session.match.winners()
        if is_played_now and not (yield from _play_out(console, game, session)):
            return None
        next_table = yield from _ending(console, session, is_played_now)
        if session.match.winners():  # unless the last move was undone
            return next_table


def _play_out(console: Console, game: Game, session: GameSession) -> Frames[bool]:
    """False if they leave it for the title."""
    return console.navigator.pausable(session.play, lambda: pause.scene(console, game, session))


def _ending(console: Console, session: GameSession, is_new: bool) -> Frames[Table | None]:
    """The victory is freed while one of its side pages is open."""
    row = 0
    while True:
        console.reset_outputs()
        row, choice = yield from run_and_unload(loaders.victory, console, session, is_new, row)
        if not callable(choice):
            return choice
        yield from console.pacing.show_and_collect()
        console.screen.clear()
        yield from run_and_unload(choice, console)
        is_new = False
