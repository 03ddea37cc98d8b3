"""The ladder, as a page of the scores."""

from __future__ import annotations

from engine import EASY, EXPERT, GAMES
from engine.save import LADDER_SECTION, WINNERS
from ui import texts
from ui.colours import GOLD, GREY, WHITE
from ui.labels import CENTRED, centre, write
from ui.pool.ladder import BEST_RUN, BEST_UNAIDED_RUN, LOST, WON, WON_UNAIDED, Ladder
from ui.texts import say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.console import Console

_COLUMN_MIDDLES = (66, 104, 139)
_BOTTOM_RUNG_Y = 72
_RUNG_PITCH = 22


def show(console: Console, hints: str) -> None:
    texts.load("pool_menus")
    stage = page(console, say("ladder"), hints)
    for column, x in enumerate(_COLUMN_MIDDLES):
        write(stage, say_line("ladder columns", column), x, 15, GREY, CENTRED)
    ladder = Ladder(console.saved_state.section(LADDER_SECTION))
    for level in range(EASY, EXPERT + 1):
        counts, y = ladder.of(level), _BOTTOM_RUNG_Y - _RUNG_PITCH * (level - EASY)
        write(stage, say_line("levels", level), 2, y)
        unaided = (counts[WON_UNAIDED], 0, counts[BEST_UNAIDED_RUN])
        for column, kind in enumerate((WON, LOST, BEST_RUN)):
            x = _COLUMN_MIDDLES[column]
            write(stage, str(counts[kind]), x, y, WHITE, CENTRED)
            if unaided[column]:
                write(stage, say("starred", unaided[column]), x, y + 9, GOLD, CENTRED)
    centre(stage, say("unaided"), 94, GOLD)
    start = GAMES.index("pool") * WINNERS
    wins = console.save.wins[start : start + WINNERS]  # these go back to before the ladder
    centre(stage, say("all wins", sum(wins[:-1]), wins[-1]), 105, GREY)
