"""Pool Party on five rings or more: the five largest are the pool's circles."""

from __future__ import annotations

from engine.pool.rules import FROGS
from ui.lights import STEADY, light_of
from ui.pool.lights import draw_circle
from ui.tabletop import NOBODY, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.ring import Ring
    from ui.tabletop import Tabletop


def paint(ring: Ring, tabletop: Tabletop) -> None:
    for circle in range(1, FROGS + 1):
        draw_circle(ring, tabletop, circle, circle - 1 - FROGS)
    for seat, (ray, _, can_win) in enumerate(tabletop.rays):
        if can_win and tabletop.phase == WAITING:
            _blink_gaps(ring, tabletop, seat, ray)


def _blink_gaps(ring: Ring, tabletop: Tabletop, seat: int, ray: int) -> None:
    """The cells that a player needs for a line. With none left to fill, the whole line."""
    own = list(tabletop.cells[seat * FROGS : (seat + 1) * FROGS])
    white = light_of(tabletop, NOBODY, STEADY)
    for circle in range(FROGS):
        if own[circle] != ray or own.count(ray) == FROGS:
            other = 0
            for occupant in range(len(tabletop.colours)):
                if tabletop.cells[occupant * FROGS + circle] == ray:
                    other = light_of(tabletop, occupant, STEADY)
            ring.set_blinking(ray - 1, white, other, circle - FROGS, 0)
