"""Pool Party on one ring: how the players stand between turns, and one circle during a move."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS
from ui.lights import BRIGHT, GLOW, STEADY, light_of
from ui.tabletop import CHOOSING, NOBODY, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.ring import Ring
    from ui.tabletop import Tabletop

_WHITE = 10  # sixteenths: it has three channels
_LEAST_GLOW_PIXELS = 3


def paint(ring: Ring, tabletop: Tabletop) -> None:
    if tabletop.jump and tabletop.phase != WAITING:
        draw_circle(ring, tabletop, tabletop.jump[1], -1)
    else:
        _draw_standings(ring, tabletop)


def draw_circle(ring: Ring, tabletop: Tabletop, circle: int, which: int) -> None:
    """Its frogs. The one that jumps is bright and has a trail; a landing or a splash is white."""
    jumper, frog, start, landing = tabletop.jump or (NOBODY, 0, 0, 0)
    ring.set(0, light_of(tabletop, NOBODY, GLOW), which)  # the footbridge: an LED has no brown
    if frog != circle:
        jumper = tabletop.turn
    elif jumper == tabletop.turn:
        for cell in range(start + 1, start + (landing - start) % CELLS):
            ring.set(cell - 1, light_of(tabletop, jumper, GLOW), which)
    else:
        ring.set(landing, light_of(tabletop, NOBODY, _WHITE), which)
    for seat in range(len(tabletop.colours)):
        if cell := tabletop.cells[seat * FROGS + circle - 1]:
            ring.set(cell - 1, light_of(tabletop, seat, STEADY), which)
    if cell := tabletop.cells[jumper * FROGS + circle - 1]:
        ring.set(cell - 1, light_of(tabletop, jumper, BRIGHT), which)
    if frog == circle and tabletop.phase == CHOOSING and landing != start:
        ring.set(landing - 1, light_of(tabletop, NOBODY, _WHITE), which)


def _draw_standings(ring: Ring, tabletop: Tabletop) -> None:
    """On the mover's glow, a bar at each player's best ray, with a pixel for each frog on it."""
    size = ring.sizes[-1]
    ring.fill(light_of(tabletop, tabletop.turn, GLOW))
    ring.set(0, light_of(tabletop, NOBODY, GLOW))
    bars = _bars(tabletop.rays, size)
    for seat, start, length, margin in bars:
        _, frogs, can_win = tabletop.rays[seat]
        light = light_of(tabletop, seat, STEADY + 2 * (frogs - 1))
        for pixel in range(start + margin, start + length - margin):
            if can_win and not margin:  # no room for its white ends
                ring.set_blinking(0, light, light_of(tabletop, seat, GLOW), -1, pixel)
            else:
                ring.set(0, light, -1, pixel)
        for pixel in (start, start + length - 1) if margin else ():
            ring.set_blinking(0, light_of(tabletop, NOBODY, _WHITE), 0, -1, pixel)


def _bars(rays: list[tuple[int, int, bool]], size: int) -> list[list[int]]:
    """Each one's seat, first pixel, length, and margin at each end for a threat.

    The leader's is on its ray. Others move aside, and all shorten alike, if they would overlap.
    """
    seats = [seat for seat in range(len(rays)) if rays[seat][1]]
    if not seats:
        return []
    leader = max(seats, key=lambda seat: rays[seat][1])
    seats.sort(key=lambda seat: ((rays[seat][0] - rays[leader][0]) % CELLS, seat != leader))
    bars: list[list[int]] = []
    for attempt in range(2 * FROGS):
        shortening, has_margins = attempt // 2, attempt % 2 == 0
        bars = []
        for seat in seats:
            ray, frogs, can_win = rays[seat]
            margin = int(can_win and has_margins)
            length = max(1, frogs - shortening) + 2 * margin
            cells_on = rays[leader][0] - 1 + (ray - rays[leader][0]) % CELLS
            middle = (cells_on * size + CELLS // 2) // CELLS
            bars.append([seat, middle - length // 2, length, margin])
        if sum([bar[2] for bar in bars]) <= size - _LEAST_GLOW_PIXELS:
            break
    for index in range(1, len(bars)):
        bars[index][1] = max(bars[index][1], bars[index - 1][1] + bars[index - 1][2])
    limit = bars[0][1] + size
    for bar in reversed(bars[1:]):
        limit = bar[1] = min(bar[1], limit - bar[2])
    return bars
