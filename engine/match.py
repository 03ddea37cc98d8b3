"""What the console knows of any game: who sits at the table, and how the match stands."""

from __future__ import annotations

from engine import COLOURS, GAMES, HOUSE_RULES, PERSON, REAL_DICE


class Table:
    """The choices made before a game."""

    def __init__(self, game: str, colours: list[int]) -> None:
        self.game = game
        self.colours = colours
        self.levels = [PERSON] * len(colours)
        self.first = 0
        self.options = 0  # a bit for each of the options in `engine`

    def has(self, option: int) -> bool:
        return bool(self.options & option)

    @property
    def real_dice(self) -> bool:
        return self.has(REAL_DICE)

    @real_dice.setter
    def real_dice(self, chosen: bool) -> None:
        self.options = self.options | REAL_DICE if chosen else self.options & ~REAL_DICE

    def pack(self) -> bytes:
        head = [GAMES.index(self.game), len(self.colours), self.first, self.options]
        return bytes(head + self.colours + self.levels)


class Match:
    """A game in progress, which prints its record as it goes.

    Each game's package has a `match.GameMatch` that is one, and a `resume.unpack` for its `state`.
    """

    def __init__(self, table: Table) -> None:
        self.table = table

    def open_record(self) -> None:
        print("game", self.table.game)
        print("players", " ".join([COLOURS[colour] for colour in self.table.colours]))
        for _, name, option in HOUSE_RULES:
            if self.table.has(option):
                print("rule", name)

    def winners(self) -> list[int]:
        """The seats that won: none until the game is over."""
        raise NotImplementedError

    def is_under_way(self) -> bool:
        """Whether more has been played than a few stray presses could do."""
        raise NotImplementedError

    def state(self) -> bytes:
        raise NotImplementedError

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        raise NotImplementedError

    def pack(self) -> bytes:
        return self.table.pack() + self.state()
