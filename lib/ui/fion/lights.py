"""The ring in Le Fion de Poule: an arc beside each tray, with a pixel for each egg."""

from __future__ import annotations

from hardware.ring import PIXELS
from ui.colours import LIGHTS, WHITE, dimmed
from ui.fion.farmyard import FLIGHT_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.ring import Ring

# More eggs than pixels go round the arc again, brighter each time.
_SIXTEENTHS = (1, 7, 12, 16, 16)


def show_eggs(
    ring: Ring, colours: list[int], counts: list[int], run: int, players: list[int]
) -> None:
    """An egg of each of `players` has gone `run` steps along the ring, clockwise if positive."""
    length = PIXELS // len(colours)
    first = PIXELS - 2 * length  # the third seat's arc starts at the top
    for seat, count in enumerate(counts):
        for index in range(length):
            level = (count - index + length - 1) // length
            light = dimmed(LIGHTS[colours[seat]], _SIXTEENTHS[level])
            ring.set(first + seat * length + index, light)
    for seat in players:
        ring.set(first + seat * length + length // 2 + run * length // FLIGHT_STEPS, WHITE)
