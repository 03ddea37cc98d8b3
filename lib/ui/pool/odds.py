"""How near each player is to lining up, and the rolls with which they would win next turn."""

from __future__ import annotations

from engine.pool.coach import winning_rolls
from engine.pool.solitaire import TURN, turns_left
from hardware.buttons import SELECT, START, A, B
from ui import WIDTH, texts
from ui.colours import GOLD, GREY, INKS, PANEL, WHITE
from ui.lettering import FLUSH_RIGHT, Text
from ui.menus.widgets import page
from ui.pool.figures import roll_text, turns_text
from ui.sprites import box
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Scene
    from ui.shell import Shell

_FARTHEST = 13 * TURN  # no position is as far from a line as this
_NEAREST = 6 * TURN  # and none as near, short of the line itself
_BAR_PIXELS = 62


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    texts.load("pool_coach")
    stage = page(shell, say("odds"), say("ok"))
    Text(stage, say("turns to go"), 2 + _BAR_PIXELS, 14, GOLD, FLUSH_RIGHT)
    Text(stage, say("would win with"), WIDTH, 14, GOLD, FLUSH_RIGHT)
    pitch = min(90 // match.pool.seats, 22)
    for seat, colour in enumerate(match.table.colours):
        y, turns = 27 + seat * pitch, turns_left(match.pool, seat)
        Text(stage, name_of(colour), 2, y, INKS[colour])
        Text(stage, turns_text(turns), 2 + _BAR_PIXELS, y, WHITE, FLUSH_RIGHT)
        box(stage, 2, y + 10, _BAR_PIXELS, 3, PANEL)
        length = (_FARTHEST - turns) * _BAR_PIXELS // (_FARTHEST - _NEAREST)
        box(stage, 2, y + 10, length, 3, INKS[colour])
        rolls = " ".join([roll_text(a, b) for a, b in winning_rolls(match.pool, seat)])
        Text(stage, rolls or "-", WIDTH, y + 1, WHITE if rolls else GREY, FLUSH_RIGHT)
    while (yield from shell.press()) not in (A, B, SELECT, START):
        pass
    return "pool.play"
