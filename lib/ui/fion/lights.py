"""Le Fion de Poule on the ring: an arc for each tray, with a pixel for each egg."""

from __future__ import annotations

from ui.fion.farmyard import FLIGHT_STEPS
from ui.lights import BRIGHT, GLOW, STEADY, light_of
from ui.tabletop import NOBODY, SCORING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.ring import Ring
    from ui.tabletop import Tabletop

_SEAT_AT_THE_TOP = 2  # as on the screen


def paint(ring: Ring, tabletop: Tabletop) -> None:
    if tabletop.phase == SCORING:
        _draw_stones(ring, tabletop)
    elif not tabletop.dice:  # the fion is still to be rolled
        ring.fill(light_of(tabletop, tabletop.turn, 2 * GLOW))
    else:
        _draw_eggs(ring, tabletop)


def _draw_eggs(ring: Ring, tabletop: Tabletop) -> None:
    """More eggs than pixels go round the arc again, brighter. While one throws, the others dim."""
    arc = ring.sizes[-1] // len(tabletop.colours)
    for seat, eggs in enumerate(tabletop.eggs):
        is_dim = tabletop.turn not in (NOBODY, seat)
        for pixel in range(min(eggs, arc)):
            strength = BRIGHT if pixel + arc < eggs else STEADY + 2
            light = light_of(tabletop, seat, GLOW if is_dim else strength)
            ring.set(0, light, -1, (seat - _SEAT_AT_THE_TOP) * arc + pixel)
    for seat in tabletop.senders:
        start = (seat - _SEAT_AT_THE_TOP) * arc + arc // 2
        pixel = start + tabletop.flight * arc // FLIGHT_STEPS
        ring.set(0, light_of(tabletop, NOBODY, STEADY + 2), -1, pixel)


def _draw_stones(ring: Ring, tabletop: Tabletop) -> None:
    """Spread round the ring: each in its taker's colour, then those that are left, in white."""
    owners = [seat for seat, stones in enumerate(tabletop.stones) for _ in range(stones)]
    owners += [NOBODY] * tabletop.stones_left
    for index, seat in enumerate(owners):
        light = light_of(tabletop, seat, GLOW if seat == NOBODY else BRIGHT)
        ring.set(0, light, -1, index * ring.sizes[-1] // len(owners))
