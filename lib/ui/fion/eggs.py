"""The eggs on the screen. They shrink in a crowded tray, and move a few at a time.

After a throw they keep their faces until the next begins, and those that went out lie dimmed
behind the others.
"""

from __future__ import annotations

from engine.fion.rules import LEAVES, STAYS
from ui import redraws
from ui.colours import GOLD, SKY, dimmed
from ui.fion.farmyard import FLIGHT_STEPS, NEST_X, NEST_Y
from ui.sound import HOP, SPLASH
from ui.sprites import Sheet, die_palette, show, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group, Palette, TileGrid

    from ui import Steps
    from ui.console import Console

_SHAPES = 7  # the tiles: an egg and six faces, then the same again, small
_EGG = 0
_MOST_LARGE_EGGS = 10  # in a tray
_MOST_IN_FLIGHT = 7  # as many as one frame has time to redraw
_MOST_STIRRED = 2  # in each tray, since they settle in the frame of the first tumble
_PIXELS_TO_MOVE_ONE = 2 * 13 * 13

_sheet = Sheet("eggs")


class Eggs:
    def __init__(
        self, console: Console, stage: Group, corners: list[tuple[int, int]], counts: list[int]
    ) -> None:
        self._console = console
        self._corners = corners
        self._plain = _sheet.palette
        self._leaving = die_palette(GOLD)
        self._gone = die_palette(dimmed(GOLD, 10))
        self._travelling = die_palette(SKY)
        self._is_crowded = [count > _MOST_LARGE_EGGS for count in counts]
        self._fates: list[list[int]] = [[] for _ in counts]
        self._gone_out: list[list[TileGrid]] = [[] for _ in counts]
        self._shows_last_throw = False
        # A tray's places. One that an egg has left holds None until `tidy`.
        self._trays: list[list[TileGrid | None]] = []
        for seat, count in enumerate(counts):
            places = [self._place(seat, index) for index in range(count)]
            self._trays.append(
                [_sheet.sprite(stage, x, y, self._tile(seat, _EGG)) for x, y in places]
            )

    def counts(self) -> list[int]:
        return [len(tray) - tray.count(None) for tray in self._trays]

    def tumble(self, seats: list[int], count: int) -> None:
        if self._shows_last_throw:
            self._clear_last_throw()
            return
        for seat in seats:
            for index, egg in enumerate(self._trays[seat], 5 * seat + 1):
                if egg and (index + count) % 3:
                    egg[0] = self._tile(seat, 1 + (index * index + 5 * count) % 6)

    def stir(self, seats: list[int], offset: int) -> None:
        """Nudge the first eggs of those trays. 0 puts them back."""
        for seat in seats:
            for index, egg in enumerate(self._trays[seat][:_MOST_STIRRED]):
                if egg:
                    egg.y = self._place(seat, index)[1] + (-offset if index % 2 else offset) // 2

    def show_faces(self, seat: int, hand: list[int], fates: list[int], arriving: int) -> None:
        if hand and self._shows_last_throw:
            self._clear_last_throw()
        self._fates[seat] = fates
        self._is_crowded[seat] = len(hand) + arriving > _MOST_LARGE_EGGS
        for index, face in enumerate(hand):
            look = self._leaving if fates[index] == LEAVES else self._travelling
            self._lay(
                seat,
                index,
                self._trays[seat][index],
                face,
                self._plain if fates[index] == STAYS else look,
            )

    def seats_with(self, fate: int) -> list[int]:
        return [seat for seat, fates in enumerate(self._fates) if fate in fates]

    def fly(self, fate: int, on_step: Callable[[int], None]) -> Steps:
        """Move all eggs of one fate. `on_step` hears how far they are, and 0 once they land."""
        pacing = self._console.pacing
        places = [
            (seat, index)
            for seat, fates in enumerate(self._fates)
            for index in range(len(fates))
            if fates[index] == fate
        ]
        while places:
            flights = [
                self._take_off(seat, index, fate) for seat, index in places[:_MOST_IN_FLIGHT]
            ]
            places = places[_MOST_IN_FLIGHT:]
            self._console.sound.play(SPLASH if fate == LEAVES else HOP)
            steps_left = FLIGHT_STEPS
            while steps_left:
                steps_left = 1 if pacing.is_skipping() else steps_left
                for egg, x, y in flights:
                    egg.x += (x - egg.x) // steps_left
                    egg.y += (y - egg.y) // steps_left
                steps_left -= 1
                on_step(FLIGHT_STEPS - steps_left)
                yield from pacing.delay(1 if steps_left else 2)
            for egg, _, _ in flights:
                show(egg, fate != LEAVES)
            on_step(0)
            yield from pacing.delay(4)

    def tidy(self) -> None:
        self._shows_last_throw = True
        for seat, tray in enumerate(self._trays):
            eggs = [egg for egg in tray if egg]
            tray[:] = eggs
            for index, egg in enumerate(eggs + self._gone_out[seat]):
                look = self._gone if index >= len(eggs) else None
                self._lay(seat, index, egg, egg[0] % _SHAPES, look)

    def _clear_last_throw(self) -> None:
        self._shows_last_throw = False
        for seat, tray in enumerate(self._trays):
            for egg in self._gone_out[seat]:
                self._hide(egg)
            self._gone_out[seat] = []
            self._is_crowded[seat] = len(tray) > _MOST_LARGE_EGGS
            for index, own in enumerate(tray):
                self._lay(seat, index, own, _EGG, self._plain)

    def _take_off(self, seat: int, index: int, fate: int) -> tuple[TileGrid, int, int]:
        """The egg, and where it is bound."""
        egg = self._trays[seat][index]
        assert egg
        self._trays[seat][index] = None
        if fate == LEAVES:
            self._gone_out[seat].append(egg)
            return egg, NEST_X, NEST_Y
        neighbour = (seat + fate) % len(self._trays)
        tray = self._trays[neighbour]
        if None not in tray:
            tray.append(None)
        place = tray.index(None)
        tray[place] = egg
        show_tile(egg, self._tile(neighbour, egg[0] % _SHAPES))
        x, y = self._place(neighbour, place)
        return egg, x, y

    def _lay(
        self, seat: int, index: int, egg: TileGrid | None, face: int, look: Palette | None
    ) -> None:
        place, tile = self._place(seat, index), self._tile(seat, face)

        def lay() -> None:
            assert egg
            egg.x, egg.y = place
            show_tile(egg, tile)
            show(egg, True)
            if look:
                show_in(egg, look)

        redraws.later(lay, _PIXELS_TO_MOVE_ONE)

    def _hide(self, egg: TileGrid) -> None:
        redraws.later(lambda: show(egg, False), _PIXELS_TO_MOVE_ONE)

    def _tile(self, seat: int, face: int) -> int:
        return face + _SHAPES * self._is_crowded[seat]

    def _place(self, seat: int, index: int) -> tuple[int, int]:
        x, y = self._corners[seat]
        if self._is_crowded[seat]:
            return x + 10 * (index % 7) + 1, y + 10 * (index // 7) - 1
        return x + 14 * (index % 5) + 1, y + 14 * (index // 5) + 1
