"""The eggs on the screen. They shrink in a crowded tray, and move a few at a time."""

from __future__ import annotations

from micropython import const

from engine.fion.rules import LEAVES, STAYS
from ui.colours import GOLD, SKY
from ui.fion.farmyard import FLIGHT_STEPS, NEST_X, NEST_Y
from ui.sound import HOP, SPLASH
from ui.sprites import Sheet, die_palette, show, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group, TileGrid

    from ui import Steps
    from ui.shell import Shell

_SHAPES = const(7)  # the tiles: an egg and six faces, then the same again, small
_MOST = const(10)  # large eggs in a tray
_A_FRAME = const(7)  # eggs that one frame has time to redraw


class Eggs:
    def __init__(
        self, shell: Shell, stage: Group, corners: list[tuple[int, int]], counts: list[int]
    ) -> None:
        self.shell = shell
        self.corners = corners
        sheet = Sheet("eggs")
        self.palette = sheet.palette
        self.leaving = die_palette(GOLD)
        self.travelling = die_palette(SKY)
        # A tray's places. One that an egg has left holds None until `tidy`.
        self.trays: list[list[TileGrid | None]] = []
        self.fates: list[list[int]] = [[] for _ in counts]
        self.crowded = [count > _MOST for count in counts]
        self.count = 0  # of eggs redrawn
        for seat, count in enumerate(counts):
            places = [self._place(seat, index) for index in range(count)]
            tile = _SHAPES * self.crowded[seat]
            self.trays.append([sheet.sprite(stage, x, y, tile) for x, y in places])

    def counts(self) -> list[int]:
        return [len(tray) - tray.count(None) for tray in self.trays]

    def tumble(self, count: int) -> None:
        index = 0
        for seat, tray in enumerate(self.trays):
            for sprite in tray:
                index += 1
                if sprite and (index + count) % 3:
                    sprite[0] = 1 + (index * index + 5 * count) % 6 + _SHAPES * self.crowded[seat]

    def show_faces(self, seat: int, hand: list[int], fates: list[int], arriving: int) -> Steps:
        self.fates[seat] = fates
        self.crowded[seat] = len(hand) + arriving > _MOST
        for index, face in enumerate(hand):
            yield from self._lay(seat, index, face, fates[index])

    def fly(self, fate: int, light: Callable[[int, list[int]], None], players: list[int]) -> Steps:
        """Move all eggs of one fate. `light` hears of each step, signed by direction."""
        places = [
            (seat, index)
            for seat in players
            for index, other in enumerate(self.fates[seat])
            if other == fate
        ]
        for start in range(0, len(places), _A_FRAME):
            moves = [self._start(seat, index, fate) for seat, index in places[start:][:_A_FRAME]]
            self.shell.sound.play(SPLASH if fate == LEAVES else HOP)
            for step in range(1, FLIGHT_STEPS + 1):
                for sprite, x, y in moves:
                    sprite.x += (x - sprite.x) // (FLIGHT_STEPS + 1 - step)
                    sprite.y += (y - sprite.y) // (FLIGHT_STEPS + 1 - step)
                if fate != LEAVES and not (self.shell.skipping or self.shell.running_on):
                    light(fate * step, players)
                yield from self.shell.delay(2 if step == FLIGHT_STEPS else 1)
            for sprite, _, _ in moves:
                show(sprite, fate != LEAVES)
            light(0, [])
            yield from self.shell.breathe()
            yield from self.shell.delay(4)

    def tidy(self) -> Steps:
        for seat, tray in enumerate(self.trays):
            tray[:] = [sprite for sprite in tray if sprite]
            self.crowded[seat] = len(tray) > _MOST
            for index in range(len(tray)):
                yield from self._lay(seat, index, 0, STAYS)
        yield from self.shell.breathe()

    def _start(self, seat: int, index: int, fate: int) -> tuple[TileGrid, int, int]:
        sprite = self.trays[seat][index]
        assert sprite
        self.trays[seat][index] = None
        if fate == LEAVES:
            return sprite, NEST_X, NEST_Y
        other = (seat + fate) % len(self.trays)
        tray = self.trays[other]
        if None not in tray:
            tray.append(None)
        place = tray.index(None)
        tray[place] = sprite
        show_tile(sprite, sprite[0] % _SHAPES + _SHAPES * self.crowded[other])
        x, y = self._place(other, place)
        return sprite, x, y

    def _lay(self, seat: int, index: int, face: int, fate: int) -> Steps:
        sprite = self.trays[seat][index]
        assert sprite
        self.count += 1
        if self.count % _A_FRAME == 0:
            yield from self.shell.breathe()
        sprite.x, sprite.y = self._place(seat, index)
        show_tile(sprite, face + _SHAPES * self.crowded[seat])
        colours = self.leaving if fate == LEAVES else self.travelling
        show_in(sprite, self.palette if fate == STAYS else colours)

    def _place(self, seat: int, index: int) -> tuple[int, int]:
        x, y = self.corners[seat]
        if self.crowded[seat]:
            return x + 10 * (index % 7) + 1, y + 10 * (index // 7) - 1
        return x + 14 * (index % 5) + 1, y + 14 * (index // 5) + 1
