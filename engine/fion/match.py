"""A game of Le Fion de Poule as it is played."""

from __future__ import annotations

from engine import COLOURS, SHORT
from engine.fion.rules import CATCH_UP, FION, ROLL_OFF, SHORT_STONES, STONES, Fion
from engine.match import Match, Table


class GameMatch(Match):
    def __init__(self, table: Table, game: Fion | None = None) -> None:
        # Seat 1 rolls the first fion, so the seats are counted from whoever looks oldest.
        first, table.first = table.first, 0
        table.colours = table.colours[first:] + table.colours[:first]
        table.levels = table.levels[first:] + table.levels[:first]
        super().__init__(table)
        self.game = game or Fion(len(table.colours), SHORT_STONES if table.has(SHORT) else STONES)
        self.shown = list(self.game.stones)  # the score as people last saw it
        # When people throw one by one: the hands of the seats that have thrown so far.
        self.hands: list[list[int]] = []

    def opening_lines(self) -> list[str]:
        lines, game = super().opening_lines(), self.game
        names = [COLOURS[colour] for colour in self.table.colours]
        if any(game.stones):
            lines.append(_line("stones", game.stones))
        if game.roller:
            lines.append(_line("roller", [names[game.roller]]))
        if game.phase != FION:
            lines.append(_line("round", [game.fion] + game.eggs))
        if game.phase == CATCH_UP:
            lines.append(_line("catch-up", [game.throws_left]))
        if game.phase == ROLL_OFF:
            lines.append(_line("tied", [names[seat] for seat in game.tied]))
        return lines

    def winners(self) -> list[int]:
        return self.game.winners()

    def is_under_way(self) -> bool:
        return any(self.game.stones)

    def pieces(self) -> list[bytes]:
        game = self.game
        tied = sum([1 << seat for seat in game.tied])
        head = [game.phase, game.roller, game.fion, game.throws_left, tied]
        thrown = [die for hand in self.hands for die in hand]
        return [self.table.pack(), bytes(head + game.eggs + game.stones + thrown)]

    def play(self, hands: list[list[int]]) -> list[str]:
        """Take each seat's dice for whatever is due: the fion, a throw or a roll-off."""
        game = self.game
        words = ["".join([str(die) for die in hand]) or "-" for hand in hands]
        if game.phase == FION:
            name, words = "fion", [words[game.roller]]
            game.roll_fion(hands[game.roller][0])
        elif game.phase == ROLL_OFF:
            name = "roll-off"
            game.roll_off(hands)
        else:
            name = "throw"
            game.throw(hands)
        self.hands = []
        return [_line("# rolled", [die for hand in hands for die in hand]), _line(name, words)]


def _line(keyword: str, values: list[int] | list[str]) -> str:
    return keyword + " " + " ".join([str(value) for value in values])
