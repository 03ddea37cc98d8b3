"""The pool on the ring, one pixel a cell. Five rings always show all five circles."""

from __future__ import annotations

from engine.pool.rules import FROGS
from ui.colours import LIGHTS, WHITE, dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool
    from hardware.ring import Ring

_BRIDGE = 0x1C1C1C  # a dim white: an LED has no brown, and would look like a frog
_SIXTEENTHS = (0, 3, 6, 10, 13, 16)  # of full light, by the frogs on a ray


class Lights:
    def __init__(self, ring: Ring, colours: list[int], pool: Pool) -> None:
        self._ring = ring
        self._lights = [LIGHTS[colour] for colour in colours]
        self._pool = pool

    def show_rays(self, seat: int) -> None:
        """One player's frogs, brighter where they gather."""
        if self._ring.rings > 1:
            self.show_circle(1)
            return
        self._ring.clear()
        self._ring.set(0, _BRIDGE)
        cells = list(self._pool.cells[seat * FROGS : (seat + 1) * FROGS])
        for cell in cells:
            if cell:
                self._ring.set(cell - 1, dimmed(self._lights[seat], _SIXTEENTHS[cells.count(cell)]))

    def show_circle(self, circle: int, landing: int = 0) -> None:
        ring = self._ring
        ring.clear()
        for frog in range(1, FROGS + 1):
            if frog == circle or ring.rings > 1:
                ring.set(0, _BRIDGE, frog - 1)
                for seat, light in enumerate(self._lights):
                    if cell := self._pool.cell(seat, frog):
                        ring.set(cell - 1, light, frog - 1)
        if landing:
            ring.set(landing - 1, WHITE, circle - 1)

    def show_hop(self, circle: int, cell: int) -> None:
        """The mover's frog on its way, no longer where it started."""
        seat = self._pool.turn
        self.show_circle(circle)
        if start := self._pool.cell(seat, circle):
            self._ring.set(start - 1, _BRIDGE if start == 1 else 0, circle - 1)
        self._ring.set(cell - 1, self._lights[seat], circle - 1)
