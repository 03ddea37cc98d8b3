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
        self.shell = shell
        self.game = game = match.game
        self.colours = match.table.colours
        self.corners = _CORNERS[game.seats]
        tray = Sheet("tray")
        self.names = []
        self.stones = []
        for seat, (x, y) in enumerate(self.corners):
            colour = self.colours[seat]
            tray.sprite(stage, x, y, 0, player_palette(colour))
            self.names.append(Text(stage, name_of(colour), x + 4, y + 1, INKS[colour]))
            self.stones.append(Text(stage, "", x + _WIDTH - 3, y + 1, PINK, FLUSH_RIGHT))
            self.show_stones(seat)
        counts = [
            game.dice_due(seat) if game.phase == ROLL_OFF else game.eggs[seat]
            for seat in range(game.seats)
        ]
        self.eggs = Eggs(shell, stage, [(x + 3, y + 11) for x, y in self.corners], counts)
        self.tumble = self.eggs.tumble
        self._light(0, [])

    def show_stones(self, seat: int) -> None:
        stones = self.game.stones[seat]
        self.stones[seat].set(say("stones", stones) if stones else "")

    def place(self, seat: int) -> tuple[int, int]:
        """Where a seat's stones go."""
        x, y = self.corners[seat]
        return x + _WIDTH - 16, y + 2

    def show_chances(self) -> Steps:
        """In the catch-up, each player's chance takes the place of their name."""
        game = self.game
        if game.phase == CATCH_UP:
            for seat, label in enumerate(self.names):
                name = name_of(self.colours[seat])
                eggs = game.eggs[seat]
                label.set(name[:2] + _text(eggs, game.throws_left) if eggs else name)
                yield from self.shell.breathe()

    def show_throw(self, hands: list[list[int]], fates: list[list[int]]) -> Steps:
        """`fates` holds what becomes of each die. In a roll-off it is empty."""
        seats = len(hands)
        fates = fates or [[STAYS] * len(hand) for hand in hands]
        for seat, hand in enumerate(hands):
            arriving = fates[seat - 1].count(GOES_LEFT)
            arriving += fates[(seat + 1) % seats].count(GOES_RIGHT)
            yield from self.eggs.show_faces(seat, hand, fates[seat], arriving)

    def move(self, fates: list[list[int]]) -> Steps:
        if fates:
            for fate in (LEAVES, GOES_LEFT, GOES_RIGHT):
                players = [seat for seat in range(len(fates)) if fate in fates[seat]]
                yield from self.eggs.fly(fate, self._light, players)
            yield from self.eggs.tidy()

    def _light(self, run: int, players: list[int]) -> None:
        show_eggs(self.shell.parts.ring, self.colours, self.eggs.counts(), run, players)


def _text(eggs: int, throws: int) -> str:
    count, total = catch_up_chance(eggs, throws)
    value = (20_000 * count + total) // (2 * total)  # in hundredths of a percent
    if not value:
        return say("almost no chance")
    return say("chance to win", value // 100, value % 100)
