"""The trays, clockwise round the screen like the players round the table, and their eggs."""

from __future__ import annotations

from micropython import const

from engine.fion.rules import (
    CATCH_UP,
    GOES_LEFT,
    GOES_RIGHT,
    LEAVES,
    ROLL_OFF,
    STAYS,
    catch_up_chance,
)
from ui.colours import INKS, PINK
from ui.fion.eggs import Eggs
from ui.fion.lights import show_eggs
from ui.lettering import FLUSH_RIGHT, Text
from ui.sprites import Sheet, player_palette
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.fion.match import GameMatch
    from ui import Steps
    from ui.shell import Shell

_CORNERS = {
    3: ((42, 76), (2, 11), (82, 11)),
    4: ((2, 76), (2, 11), (82, 11), (82, 76)),
}
_WIDTH = const(76)


class Trays:
    def __init__(self, shell: Shell, stage: Group, match: GameMatch) -> None:
        self._shell = shell
        self._game = game = match.game
        self._colours = match.table.colours
        self._corners = _CORNERS[game.seats]
        tray = Sheet("tray")
        self._names = []
        self._stones = []
        for seat, (x, y) in enumerate(self._corners):
            colour = self._colours[seat]
            tray.sprite(stage, x, y, 0, player_palette(colour))
            self._names.append(Text(stage, name_of(colour), x + 4, y + 1, INKS[colour]))
            self._stones.append(Text(stage, "", x + _WIDTH - 3, y + 1, PINK, FLUSH_RIGHT))
            self.show_stones(seat)
        counts = [
            game.dice_due(seat) if game.phase == ROLL_OFF else game.eggs[seat]
            for seat in range(game.seats)
        ]
        self._eggs = Eggs(shell, stage, [(x + 3, y + 11) for x, y in self._corners], counts)
        self.tumble = self._eggs.tumble
        self._light(0, [])

    def show_stones(self, seat: int) -> None:
        stones = self._game.stones[seat]
        self._stones[seat].set(say("stones", stones) if stones else "")

    def stone_place(self, seat: int) -> tuple[int, int]:
        x, y = self._corners[seat]
        return x + _WIDTH - 16, y + 2

    def show_chances(self) -> Steps:
        """In the catch-up, each player's chance takes the place of their name."""
        game = self._game
        if game.phase == CATCH_UP:
            for seat, label in enumerate(self._names):
                name = name_of(self._colours[seat])
                eggs = game.eggs[seat]
                label.set(name[:2] + _chance(eggs, game.throws_left) if eggs else name)
                yield from self._shell.breathe()

    def show_throw(self, hands: list[list[int]], fates: list[list[int]]) -> Steps:
        """`fates` holds what becomes of each die. In a roll-off it is empty."""
        seats = len(hands)
        fates = fates or [[STAYS] * len(hand) for hand in hands]
        for seat, hand in enumerate(hands):
            arriving = fates[seat - 1].count(GOES_LEFT) + fates[(seat + 1) % seats].count(
                GOES_RIGHT
            )
            yield from self._eggs.show_faces(seat, hand, fates[seat], arriving)

    def move_eggs(self, fates: list[list[int]]) -> Steps:
        if fates:
            for fate in (LEAVES, GOES_LEFT, GOES_RIGHT):
                senders = [seat for seat in range(len(fates)) if fate in fates[seat]]
                yield from self._eggs.fly(fate, self._light, senders)
            yield from self._eggs.tidy()

    def _light(self, run: int, senders: list[int]) -> None:
        show_eggs(self._shell.parts.ring, self._colours, self._eggs.counts(), run, senders)


def _chance(eggs: int, throws: int) -> str:
    ways, outcomes = catch_up_chance(eggs, throws)
    hundredths = (20_000 * ways + outcomes) // (2 * outcomes)
    if not hundredths:
        return say("no chance")
    return say("chance", hundredths // 100, hundredths % 100)
