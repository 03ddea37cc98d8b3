"""Le Fion de Poule's scenes, and what the shared menus need to know of the game."""

from __future__ import annotations

from engine import NORMAL, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match

FEWEST_PLAYERS = 3
MOST_PLAYERS = 4
LEVELS = (PERSON, NORMAL)
SETUP_ROWS = ("players",)
PAUSE_SCENES = ()
HELP_PAGES = 4


def ending_scenes(match: Match) -> list[str]:
    return []
