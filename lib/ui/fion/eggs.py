"""The eggs on the screen. They shrink in a crowded tray, and move a few at a time."""

from __future__ import annotations

from micropython import const

from engine.fion.rules import LEAVES, STAYS
from ui.colours import GOLD, SKY
from ui.fion.farmyard import NEST_X, NEST_Y
from ui.sound import HOP, SPLASH
from ui.sprites import Sheet, die_palette, show, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group, TileGrid

    from ui import Steps
    from ui.shell import Shell

FLIGHT_STEPS = 8

_SMALL = const(7)  # the tiles: an egg and six faces, then the same again, small
_MOST_LARGE = const(10)
_A_FRAME = const(7)  # eggs that one frame has time to redraw


class Eggs:
    def __init__(
        self, shell: Shell, stage: Group, corners: list[tuple[int, int]], counts: list[int]
    ) -> None:
        self._shell = shell
        self._corners = corners
        sheet = Sheet("eggs")
        self._plain = sheet.palette
        self._leaving = die_palette(GOLD)
        self._travelling = die_palette(SKY)
        # A tray's places. One that an egg has left holds None until `tidy`.
        self._trays: list[list[TileGrid | None]] = []
        self._fates: list[list[int]] = [[] for _ in counts]
        self._crowded = [count > _MOST_LARGE for count in counts]
        self._redrawn = 0
        for seat, count in enumerate(counts):
            places = [self._place(seat, index) for index in range(count)]
            tile = _SMALL * self._crowded[seat]
            self._trays.append([sheet.sprite(stage, x, y, tile) for x, y in places])

    def counts(self) -> list[int]:
        return [len(tray) - tray.count(None) for tray in self._trays]

    def tumble(self, count: int) -> None:
        index = 0
        for seat, tray in enumerate(self._trays):
            for egg in tray:
                index += 1
                if egg and (index + count) % 3:
                    egg[0] = 1 + (index * index + 5 * count) % 6 + _SMALL * self._crowded[seat]

    def show_faces(self, seat: int, hand: list[int], fates: list[int], arriving: int) -> Steps:
        self._fates[seat] = fates
        self._crowded[seat] = len(hand) + arriving > _MOST_LARGE
        for index, face in enumerate(hand):
            yield from self._lay(seat, index, face, fates[index])

    def fly(self, fate: int, light: Callable[[int, list[int]], None], senders: list[int]) -> Steps:
        """Move all eggs of one fate. `light` hears of each step, signed by direction."""
        flying = [
            (seat, index)
            for seat in senders
            for index, other in enumerate(self._fates[seat])
            if other == fate
        ]
        for start in range(0, len(flying), _A_FRAME):
            flights = [self._launch(seat, index, fate) for seat, index in flying[start:][:_A_FRAME]]
            self._shell.sound.play(SPLASH if fate == LEAVES else HOP)
            for step in range(1, FLIGHT_STEPS + 1):
                for egg, x, y in flights:
                    egg.x += (x - egg.x) // (FLIGHT_STEPS + 1 - step)
                    egg.y += (y - egg.y) // (FLIGHT_STEPS + 1 - step)
                if fate != LEAVES and not (self._shell.skipping or self._shell.running_on):
                    light(fate * step, senders)
                yield from self._shell.delay(2 if step == FLIGHT_STEPS else 1)
            for egg, _, _ in flights:
                show(egg, fate != LEAVES)
            light(0, [])
            yield from self._shell.breathe()
            yield from self._shell.delay(4)

    def tidy(self) -> Steps:
        for seat, tray in enumerate(self._trays):
            tray[:] = [egg for egg in tray if egg]
            self._crowded[seat] = len(tray) > _MOST_LARGE
            for index in range(len(tray)):
                yield from self._lay(seat, index, 0, STAYS)
        yield from self._shell.breathe()

    def _launch(self, seat: int, index: int, fate: int) -> tuple[TileGrid, int, int]:
        egg = self._trays[seat][index]
        assert egg
        self._trays[seat][index] = None
        if fate == LEAVES:
            return egg, NEST_X, NEST_Y
        neighbour = (seat + fate) % len(self._trays)
        tray = self._trays[neighbour]
        if None not in tray:
            tray.append(None)
        place = tray.index(None)
        tray[place] = egg
        show_tile(egg, egg[0] % _SMALL + _SMALL * self._crowded[neighbour])
        x, y = self._place(neighbour, place)
        return egg, x, y

    def _lay(self, seat: int, index: int, face: int, fate: int) -> Steps:
        egg = self._trays[seat][index]
        assert egg
        self._redrawn += 1
        if self._redrawn % _A_FRAME == 0:
            yield from self._shell.breathe()
        egg.x, egg.y = self._place(seat, index)
        show_tile(egg, face + _SMALL * self._crowded[seat])
        moving = self._leaving if fate == LEAVES else self._travelling
        show_in(egg, self._plain if fate == STAYS else moving)

    def _place(self, seat: int, index: int) -> tuple[int, int]:
        x, y = self._corners[seat]
        if self._crowded[seat]:
            return x + 10 * (index % 7) + 1, y + 10 * (index // 7) - 1
        return x + 14 * (index % 5) + 1, y + 14 * (index // 5) + 1
