"""The ring in Le Fion de Poule: an arc beside each tray, with a pixel for each egg."""

from __future__ import annotations

from hardware.ring import PIXELS
from ui.colours import LIGHTS, WHITE, dimmed
from ui.fion.eggs import FLIGHT_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.ring import Ring

# More eggs than pixels go round the arc again, brighter each time.
_SIXTEENTHS_FOR_LAYERS = (1, 7, 12, 16, 16)


def show_eggs(
    ring: Ring, colours: list[int], counts: list[int], run: int, senders: list[int]
) -> None:
    """Each sender's egg is `run` steps on its way to the neighbour: clockwise if positive."""
    arc = PIXELS // len(colours)
    first = PIXELS - 2 * arc  # the third seat's arc starts at the top
    for seat, count in enumerate(counts):
        for index in range(arc):
            layers = (count - index + arc - 1) // arc
            light = dimmed(LIGHTS[colours[seat]], _SIXTEENTHS_FOR_LAYERS[layers])
            ring.set(first + seat * arc + index, light)
    for seat in senders:
        ring.set(first + seat * arc + arc // 2 + run * arc // FLIGHT_STEPS, WHITE)
