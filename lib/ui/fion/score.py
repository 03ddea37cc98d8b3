"""The stones taken so far, between rounds and at the end."""

from __future__ import annotations

from engine import PERSON
from hardware.buttons import A
from ui.colours import INKS, PINK
from ui.fion.trays import lay_table
from ui.labels import centre, write
from ui.sprites import Sheet, player_palette
from ui.tabletop import SCORING
from ui.texts import name_of, say, say_count
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fion.match import GameMatch
    from ui import Steps
    from ui.console import Console

_MIDDLE_Y = 53
_PITCH = 19


def scene(console: Console, match: GameMatch) -> Steps:
    game, table = match.game, match.table
    is_over = bool(match.winners())
    heading = say("final score" if is_over else "score")
    stage = page(console, heading, say("ok" if is_over else "score hints"))
    portraits, stone = Sheet("fion_portraits"), Sheet("score_stones")
    lay_table(console, match)
    console.tabletop.show(SCORING)
    for seat, colour in enumerate(table.colours):
        y = _MIDDLE_Y + _PITCH * seat - _PITCH * game.seats // 2
        portraits.sprite(stage, 3, y, int(table.levels[seat] != PERSON), player_palette(colour))
        write(stage, name_of(colour), 28, y + 4, INKS[colour])
        for index in range(game.stones[seat]):
            is_new = index >= match.shown[seat]
            stone.sprite(stage, 73 + 9 * index, y + 3, int(is_new))
    if not is_over:
        colour = table.colours[game.roller]
        centre(stage, say_count("stones left", game.stones_left()), 93, PINK)
        centre(stage, say("next roller", name_of(colour)), 104, INKS[colour])
    yield from wait_to_go_on(console)
    match.shown = list(game.stones)


def wait_to_go_on(console: Console) -> Steps:
    """For A, or for the end of a shake, since the table has been shaking for everything else."""
    shaker = console.parts.shaker
    shaker.listen(True)
    was_shaking = False
    while True:
        yield
        is_shaking = shaker.shaking()
        if console.controls.pressed == A or (was_shaking and not is_shaking):
            break
        was_shaking = is_shaking
    shaker.listen(False)
    console.power.stay_awake()
