"""Shows the tabletop on the ring, at a pace that can be read from across the table.

The pictures that every game shares are here too: a roll, a shake and a win.
"""

from __future__ import annotations

from hardware.ring import POSITIONS
from ui.colours import LIGHTS, WHITE, dimmed
from ui.tabletop import CHOOSING, MOVING, NOBODY, ROLLED, SHAKING, STONE, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.ring import Ring
    from ui.tabletop import Tabletop

    Painter = Callable[[Ring, Tabletop], None]

# In sixteenths of full light.
GLOW = 3  # of the player whose turn it is
STEADY = 8
BRIGHT = 16

CIRCLES = 5  # a chain with this many rings is a pool

_SHORTEST_MS = 170  # of any phase, so that nothing flashes at 3 Hz however fast A is tapped
_READING_DICE_MS = 1500
_READING_A_MOVE_MS = 500
_BLINK_MS = 500
_BEAT_MS = 128
_MOST_BEATS = 64  # then a win stands still
_CHASE_PITCH = 4
_FEWEST_PIXELS_FOR_TWO_DICE = 16  # on a smaller ring two sixes could touch


class Lights:
    def __init__(self, ring: Ring, tabletop: Tabletop) -> None:
        self._ring = ring
        self._tabletop = tabletop
        self.use(None)

    def use(self, paint: Painter | None, shows_every_phase: bool = False) -> None:
        """`paint` draws the game's own pictures; or all of them, on a chain with room for that."""
        self.paint = paint
        self._shows_every_phase = shows_every_phase
        self._phase = WAITING  # on the ring, which may be behind the tabletop
        self._phase_ms = self._still_ms = _READING_DICE_MS
        self._changes_seen = self._beat = -1
        self._dice_seen: tuple[int, ...] = ()
        self._is_hurried = False

    def redraw(self) -> None:
        self._changes_seen = -1

    def pass_time(self, elapsed_ms: int, is_pressed: bool) -> None:
        was_on = self._still_ms // _BLINK_MS % 2 == 0
        self._phase_ms += elapsed_ms
        self._still_ms += elapsed_ms
        self._is_hurried = self._is_hurried or is_pressed
        if was_on != (self._still_ms // _BLINK_MS % 2 == 0):
            self._ring.blink(not was_on)

    def update(self) -> None:
        if self._tabletop.game and self._catch_up():
            self._still_ms = 0
            self._draw()
        self._ring.show()

    def _catch_up(self) -> bool:
        """Whether there is another picture to show, now that the last has been seen."""
        tabletop = self._tabletop
        phase = tabletop.phase
        if phase == CHOOSING and tabletop.dice is not self._dice_seen:
            phase = ROLLED
        if phase != self._phase:
            if not self._has_been_read(phase):
                return False
            self._phase, self._phase_ms = phase, 0
            self._is_hurried = False
            self._changes_seen = -1
        if phase == ROLLED:
            self._dice_seen = tabletop.dice
        is_animated = phase == SHAKING or phase >= STONE
        beat = min(self._phase_ms // _BEAT_MS, _MOST_BEATS) if is_animated else 0
        is_new = tabletop.changes != self._changes_seen or beat != self._beat
        self._changes_seen, self._beat = tabletop.changes, beat
        return is_new

    def _has_been_read(self, next_phase: int) -> bool:
        """A picture of something that happens cannot wait. One of how things stand can."""
        if self._shows_every_phase:
            return True
        can_wait = not self._is_hurried and (next_phase == WAITING or next_phase == CHOOSING)  # noqa: SIM109
        if can_wait and self._phase == ROLLED:
            return self._phase_ms >= _READING_DICE_MS
        if can_wait and self._phase == MOVING:
            return self._still_ms >= _READING_A_MOVE_MS
        return self._phase_ms >= _SHORTEST_MS

    def _draw(self) -> None:
        ring, tabletop, phase = self._ring, self._tabletop, self._phase
        ring.clear()
        if not self._shows_every_phase and phase == ROLLED:
            _draw_dice(ring, tabletop, -1)
        elif not self._shows_every_phase and (phase == SHAKING or phase >= STONE):
            self._draw_animation(-1)
        elif self.paint:
            self.paint(ring, tabletop)
        # The largest of the rings that the game leaves free has the dice. The rest glow, but for
        # one that stays dark to set the dice apart.
        free_rings = len(ring.sizes) - (CIRCLES if len(ring.sizes) >= CIRCLES else 1)
        for free in range(free_rings):
            if phase == SHAKING or phase >= STONE:
                self._draw_animation(free)
            elif free == free_rings - 1 and tabletop.dice:
                _draw_dice(ring, tabletop, free)
            elif tabletop.turn != NOBODY and not (tabletop.dice and free == free_rings - 2):
                ring.fill(light_of(tabletop, tabletop.turn, 2 * GLOW), free)

    def _draw_animation(self, which: int) -> None:
        """Two white lights circle during a shake. The winners' colours chase round after a win."""
        ring, tabletop, beat = self._ring, self._tabletop, self._beat
        if self._phase == SHAKING:
            ring.fill(light_of(tabletop, tabletop.turn, GLOW), which)
            ring.set(2 * beat, dimmed(WHITE, STEADY), which)
            ring.set(2 * beat + POSITIONS // 2, dimmed(WHITE, STEADY), which)
            return
        size, winners = ring.sizes[which], tabletop.winners
        for pixel in range(size):
            strength = STEADY if (pixel - beat) % _CHASE_PITCH else BRIGHT
            seat = winners[pixel * len(winners) // size]
            ring.set(0, light_of(tabletop, seat, strength), which, pixel)


def light_of(tabletop: Tabletop, seat: int, sixteenths: int) -> int:
    """White, for nobody."""
    return dimmed(WHITE if seat == NOBODY else LIGHTS[tabletop.colours[seat]], sixteenths)


def draw_sectors(ring: Ring, colours: list[int]) -> None:
    """Those players' colours share the largest ring, clockwise from the top."""
    ring.clear()
    for pixel in range(ring.sizes[-1]):
        colour = colours[pixel * len(colours) // ring.sizes[-1]]
        ring.set(0, dimmed(LIGHTS[colour], 2 * GLOW), -1, pixel)


def _draw_dice(ring: Ring, tabletop: Tabletop, which: int) -> None:
    """A run for each die: two on the left and the right, or one at the top."""
    dice = tabletop.dice
    for index, die in enumerate(dice):
        is_white = len(dice) == 1 or (index and ring.sizes[which] < _FEWEST_PIXELS_FOR_TWO_DICE)
        light = light_of(tabletop, NOBODY if is_white else tabletop.turn, 12)
        middle = 0 if len(dice) == 1 else POSITIONS // 4 * (2 * index - 1)
        for pixel in range(die):
            ring.set(middle, light, which, pixel - die // 2)
