"""The console from the title outward: which scene follows which."""

from __future__ import annotations

from engine import GAMES, RuleError
from engine.save import FINISHED_SECTION
from hardware.buttons import B
from ui import modules, redraws, texts
from ui.colours import GOLD
from ui.games import ALL_GAMES
from ui.labels import centre
from ui.menus import loaders, pages
from ui.navigation import run_and_unload
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Game, GameSession, Loader

_LOADING_Y = 58


def after_switching_on(console: Console) -> Steps:
    return _with_notices(console, _from_switching_on(console))


def after_fault(console: Console, fault: str) -> Steps:
    """Drops whatever the fault may have spoiled. The save still holds the last good game."""
    redraws.cancel_all()
    console.navigator.drop_all_scenes()
    texts.keep_first(1)
    _reset_outputs(console)
    return _with_notices(console, _from_fault(console, fault))


def _with_notices(console: Console, scenes: Steps) -> Steps:
    return console.navigator.with_notices(scenes, lambda text: loaders.notice(console, text))


def _from_switching_on(console: Console) -> Steps:
    wants_self_test = console.controls.poll() == B
    if console.saved_state.scheduler.problem or console.parts.bad_settings or console.chip_notice:
        yield from run_and_unload(loaders.welcome, console)
    if wants_self_test:
        yield from run_and_unload(pages.self_test, console)
    yield from _from_title(console)


def _from_fault(console: Console, fault: str) -> Steps:
    if (yield from console.navigator.recover(run_and_unload(loaders.fault, console, fault))):
        yield from run_and_unload(_continue, console)
    yield from _from_title(console)


def _from_title(console: Console) -> Steps:
    while True:
        _reset_outputs(console)
        chosen = yield from run_and_unload(
            loaders.title, console, _continue, _last_game, _new_game_of
        )
        yield from run_and_unload(chosen, console)


def _new_game_of(game: Game) -> Loader:
    def new_game(console: Console) -> Steps:
        table = yield from run_and_unload(loaders.set_up, console, game)
        if table:
            yield from _open_session(console, game, table, b"", False)

    return new_game


def _continue(console: Console) -> Steps:
    return _reopen(console, console.save.game, False)


def _last_game(console: Console) -> Steps:
    return _reopen(console, console.saved_state.section(FINISHED_SECTION), True)


def _reopen(console: Console, packed: bytes, is_finished: bool) -> Steps:
    modules_before = modules.mark()
    from engine.resume import unpack_table

    try:
        table, state = unpack_table(packed)
    except RuleError:
        state = b""
    del unpack_table
    modules.unload_since(modules_before)
    if state:
        yield from _open_session(
            console, ALL_GAMES[GAMES.index(table.game)], table, state, is_finished
        )
    else:
        yield from _report_impossible_game(console, is_finished)


def _open_session(
    console: Console, game: Game, first_table: Table, state: bytes, is_finished: bool
) -> Steps:
    """Play a game, and as many more as the table asks for."""
    table: Table | None = first_table
    while table:
        _reset_outputs(console)
        if not is_finished:  # an ending opens as fast as any page
            centre(console.screen.stage(), say("while loading"), _LOADING_Y, GOLD)
            yield from console.pacing.show_at_once()
        table = yield from run_and_unload(_play, console, game, table, state, is_finished)
        state, is_finished = b"", False


def _play(
    console: Console, game: Game, table: Table, state: bytes, is_finished: bool
) -> Frames[Table | None]:
    """Returns the table of the next game, if there is to be one."""
    try:
        session = game.open_session(console, table, state)
    except RuleError:
        yield from _report_impossible_game(console, is_finished)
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
    from ui.menus import pause  # now, so that Start is answered at once

    return console.navigator.pausable(session.play, lambda: pause.scene(console, game, session))


def _ending(console: Console, session: GameSession, is_new: bool) -> Frames[Table | None]:
    """The victory is freed while one of its side pages is open."""
    row = 0
    while True:
        _reset_outputs(console)
        row, choice = yield from run_and_unload(loaders.victory, console, session, is_new, row)
        if not callable(choice):
            return choice
        console.screen.clear()
        yield from run_and_unload(choice, console)
        is_new = False


def _report_impossible_game(console: Console, is_finished: bool) -> Steps:
    console.saved_state.forget_game(is_finished)
    return run_and_unload(loaders.notice, console, texts.say_once("troubles", "impossible game"))


def _reset_outputs(console: Console) -> None:
    """Undo whatever the last scene left running, and free its screen before the next is loaded."""
    console.screen.make_room()
    console.sound.stop()
    console.parts.shaker.listen(False)
    console.clear_table()
    console.pacing.allow_fast_forward(False)
    console.pacing.work_in_spare_time(None)
