"""Le Fion de Poule as the shared menus know it. Its code is loaded only for a game."""

from __future__ import annotations

from engine import NORMAL, OWN_THROWS, PERSON, SHORT
from ui.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui.console import Console
    from ui.game import GameSession


def _open_session(console: Console, table: Table, state: bytes) -> GameSession:
    from engine.fion.match import GameMatch
    from engine.fion.resume import unpack
    from ui.fion.session import FionSession

    return FionSession(console, unpack(table, state) if state else GameMatch(table))


LE_FION_DE_POULE = Game(
    name="fion",
    seats=range(3, 5),
    levels=(PERSON, NORMAL),
    options=((OWN_THROWS, "own throws"), (SHORT, "short")),
    help_pages=4,
    open_session=_open_session,
)
