"""What the shell knows of any game: who sits at the table, and how the match stands."""

from __future__ import annotations

from engine import COLOURS, GAMES, PERSON


class Table:
    """The choices made before a game."""

    def __init__(self, game: str, colours: list[int]) -> None:
        self.game = game
        self.colours = colours
        self.levels = [PERSON] * len(colours)
        self.first = 0
        self.real_dice = False


class Match:
    """A game in progress, which prints its record as it goes.

    Each game's package has a `match.GameMatch` that is one, and a `resume.unpack` for its `state`.
    """

    def __init__(self, table: Table) -> None:
        self.table = table

    def open_record(self) -> None:
        print("game", self.table.game)
        print("players", " ".join([COLOURS[colour] for colour in self.table.colours]))

    def winners(self) -> list[int]:
        """The seats that won: none until the game is over."""
        raise NotImplementedError

    def state(self) -> bytes:
        raise NotImplementedError

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        raise NotImplementedError

    def pack(self) -> bytes:
        table = self.table
        head = [GAMES.index(table.game), len(table.colours), table.first, int(table.real_dice)]
        return bytes(head + table.colours + table.levels) + self.state()
