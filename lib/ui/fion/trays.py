"""The trays, clockwise round the screen like the players round the table, and their eggs."""

from __future__ import annotations

from engine.fion.rules import (
    CATCH_UP,
    GOES_LEFT,
    GOES_RIGHT,
    LEAVES,
    ROLL_OFF,
    STAYS,
    catch_up_chance,
)
from ui.colours import INKS, NIGHT, PINK, player_colours
from ui.fion import lights
from ui.fion.eggs import Eggs
from ui.labels import FLUSH_RIGHT, DynamicLabel
from ui.sprites import box
from ui.tabletop import MOVING, NOBODY, WAITING
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.fion.match import GameMatch
    from ui import Steps
    from ui.console import Console

_CORNERS = {
    3: ((42, 76), (2, 11), (82, 11)),
    4: ((2, 76), (2, 11), (82, 11), (82, 76)),
}
_WIDTH = 76
_HEIGHT = 41
_NAME_PX = 55
_STONES_PX = 13
_LONGEST_ODDS = 999


class Trays:
    def __init__(self, console: Console, stage: Group, match: GameMatch) -> None:
        lay_table(console, match)
        self._tabletop = console.tabletop
        self._game = game = match.game
        self._colours = match.table.colours
        self._corners = _CORNERS[game.seats]
        self._names: list[DynamicLabel] = []
        self._stones: list[DynamicLabel] = []
        self._is_roll_off = game.phase == ROLL_OFF
        for seat, (x, y) in enumerate(self._corners):
            _draw_tray(stage, x, y, self._colours[seat])
            self._names.append(DynamicLabel(stage, x + 4, y + 1, _NAME_PX))
            self._stones.append(DynamicLabel(stage, x + _WIDTH - 3, y + 1, _STONES_PX, FLUSH_RIGHT))
            self._show_name(seat)
            self.show_stones(seat)
        counts = game.eggs
        if self._is_roll_off:
            counts = [game.dice_due(seat) for seat in range(game.seats)]
        self._eggs = Eggs(console, stage, [(x + 3, y + 11) for x, y in self._corners], counts)
        self.tumble = self._eggs.tumble
        self.stir = self._eggs.stir
        self.tell_table(WAITING)

    def empty_seats(self) -> list[int]:
        return [seat for seat, count in enumerate(self._eggs.counts()) if not count]

    def tell_table(self, phase: int, turn: int = NOBODY) -> None:
        self._tabletop.eggs, self._tabletop.turn = self._eggs.counts(), turn
        self._tabletop.show(phase)

    def show_stones(self, seat: int) -> None:
        stones = self._game.stones[seat]
        self._stones[seat].set(say("stones", stones) if stones else "", PINK)

    def stone_place(self, seat: int) -> tuple[int, int]:
        x, y = self._corners[seat]
        return x + _WIDTH - 16, y + 2

    def show_chances(self) -> None:
        """In the catch-up, each player's chance takes the place of their name until they throw."""
        game = self._game
        if game.phase == CATCH_UP:
            for colour, eggs, line in zip(self._colours, game.eggs, self._names):
                if eggs:
                    shape = name_of(colour)[:2]
                    line.set(shape + _odds(eggs, game.throws_left), INKS[colour])

    def show_hand(self, seat: int, hand: list[int], arriving: int = 0) -> None:
        """Call before the throw is played, while the game still knows what becomes of each die."""
        self._eggs.show_faces(seat, hand, self._fates(hand), arriving)
        self._show_name(seat)
        self._tabletop.hands[seat] = hand
        self.tell_table(WAITING, self._tabletop.turn)

    def show_throw(self, hands: list[list[int]]) -> None:
        for seat, hand in enumerate(hands):
            from_right = self._fates(hands[seat - 1]).count(GOES_LEFT)
            from_left = self._fates(hands[(seat + 1) % len(hands)]).count(GOES_RIGHT)
            self.show_hand(seat, hand, from_right + from_left)

    def move_eggs(self) -> Steps:
        self._tabletop.hands = [[] for _ in self._colours]
        for fate in (LEAVES, GOES_LEFT, GOES_RIGHT):
            yield from self._fly(fate)
        self._eggs.tidy()
        self.tell_table(WAITING)

    def _show_name(self, seat: int) -> None:
        colour = self._colours[seat]
        self._names[seat].set(name_of(colour), INKS[colour])

    def _fly(self, fate: int) -> Steps:
        senders = [] if fate == LEAVES else self._eggs.seats_with(fate)

        def tell(steps: int) -> None:
            self._tabletop.senders, self._tabletop.flight = senders if steps else [], fate * steps
            self.tell_table(MOVING)

        return self._eggs.fly(fate, tell)

    def _fates(self, hand: list[int]) -> list[int]:
        return [STAYS if self._is_roll_off else self._game.fate(die) for die in hand]


def lay_table(console: Console, match: GameMatch) -> None:
    tabletop, game = console.tabletop, match.game
    tabletop.lay(match.table.game, match.table.colours)
    tabletop.dice = (game.fion,) if game.fion else ()
    tabletop.eggs, tabletop.hands = list(game.eggs), [[] for _ in game.eggs]
    tabletop.stones, tabletop.stones_left = list(game.stones), game.stones_left()
    console.lights.use(lights.paint)


def _draw_tray(stage: Group, x: int, y: int, colour: int) -> None:
    """Two boxes that cross make a rim with soft corners."""
    rim = player_colours(colour)[2]  # their darker shade
    box(stage, x + 1, y, _WIDTH - 2, _HEIGHT, rim)
    box(stage, x, y + 1, _WIDTH, _HEIGHT - 2, rim)
    box(stage, x + 1, y + 1, _WIDTH - 2, _HEIGHT - 2, NIGHT)


def _odds(eggs: int, throws: int) -> str:
    """As a child would say it: 1 in 13."""
    ways, total = catch_up_chance(eggs, throws)
    one_in = (2 * total + ways) // (2 * ways)
    return say("one in", one_in) if one_in <= _LONGEST_ODDS else say("almost no chance")
