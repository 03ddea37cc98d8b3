"""The whole round pool, for as long as B is held in the close-up."""

from __future__ import annotations

from engine.pool.rules import CELLS, Pool, step
from hardware.buttons import B
from ui import WIDTH
from ui.colours import GREY, INKS
from ui.dice import Dice
from ui.labels import FLUSH_RIGHT, write
from ui.pool.circles import Circles
from ui.tabletop import CHOOSING
from ui.texts import name_of, say_once
from ui.widgets import HINTS_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console


def scene(console: Console) -> Steps:
    _draw(console)
    while console.parts.buttons.is_down(B):
        yield


def _draw(console: Console) -> None:
    """From the tabletop, which has a half-made move too."""
    tabletop, stage = console.tabletop, console.screen.stage()
    pool = Pool(tabletop.cells, tabletop.turn)
    view = Circles(stage, tabletop.colours, pool)
    view.show_position(pool)
    view.show_threats(tabletop.rays)
    if tabletop.jump and tabletop.phase == CHOOSING:
        _, frog, start, landing = tabletop.jump
        distance = (landing - start) % CELLS
        view.show_jump(frog, distance, pool.pushed_by(step(frog, distance) if distance else 0), [])
    colour = tabletop.colours[tabletop.turn]
    write(stage, name_of(colour), WIDTH, 0, INKS[colour], FLUSH_RIGHT)
    dice = Dice(stage, [(121, 14), (140, 14)][: len(tabletop.dice)])
    for index, face in enumerate(tabletop.dice):
        dice.show(index, face)
    write(stage, say_once("pool_seldom", "let go"), WIDTH, HINTS_Y, GREY, FLUSH_RIGHT)
