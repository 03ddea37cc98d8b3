"""Pool Party as the shared menus know it. Its code is loaded only when one of these asks."""

from __future__ import annotations

from engine import EASY, EXPERT, NORMAL, OWN_LINE, PERSON, REAL_DICE
from ui import modules
from ui.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Table
    from engine.pool.match import GameMatch
    from ui import Steps
    from ui.console import Console
    from ui.game import GameSession


def _open_session(console: Console, table: Table, state: bytes) -> GameSession:
    from engine.pool.match import GameMatch

    match = _resume(table, state) if state else GameMatch(table)
    from ui.pool.session import PoolSession

    return PoolSession(console, match)


def _resume(table: Table, state: bytes) -> GameMatch:
    modules_before = modules.mark()
    from engine.pool.resume import unpack

    match = unpack(table, state)
    modules.unload_since(modules_before)
    return match


def _open_lesson(console: Console) -> Steps:
    from ui.pool.lesson import scene

    return scene(console)


def _open_puzzles(console: Console) -> Steps:
    from ui.pool.puzzle_map import scene

    return scene(console)


def _show_ladder(console: Console, hints: str) -> None:
    from ui.pool.ladder_page import show

    show(console, hints)


def _ai_benchmarks() -> list[Callable[[], object]]:
    from ui.pool.benchmarks import ai_benchmarks

    return ai_benchmarks()


POOL_PARTY = Game(
    name="pool",
    seats=range(2, 7),
    levels=(PERSON, EASY, NORMAL, EXPERT),
    options=((REAL_DICE, "real dice"), (OWN_LINE, "own line")),
    help_pages=5,
    open_session=_open_session,
    title_pages=(("lesson", _open_lesson), ("puzzles", _open_puzzles)),
    score_pages=(_show_ladder,),
    ai_benchmarks=_ai_benchmarks,
)
