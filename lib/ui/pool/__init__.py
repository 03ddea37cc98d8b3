"""Pool Party's scenes, and what the shared menus need to know of the game."""

from __future__ import annotations

from engine import EASY, EXPERT, NORMAL, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
LEVELS = (PERSON, EASY, NORMAL, EXPERT)
SETUP_ROWS = ("players", "dice")
PAUSE_SCENES = ("odds",)
HELP_PAGES = 5


def ending_scenes(match: Match) -> list[str]:
    review = ["review"] if PERSON in match.table.levels else []
    return review + (["undo"] if match.can_undo() else [])
