"""What the console knows of any game: who sits at the table, and how the match stands."""

from __future__ import annotations

from engine import COLOURS, GAMES, HOUSE_RULES, PERSON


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

    def pack(self) -> bytes:
        head = [GAMES.index(self.game), len(self.colours), self.first, self.options]
        return bytes(head + self.colours + self.levels)


class Match:
    """A game in progress. Each method that changes it returns the lines for its record.

    Each game's package has a `match.GameMatch` that is one, and a `resume.unpack` for its state.
    """

    def __init__(self, table: Table) -> None:
        self.table = table

    def opening_lines(self) -> list[str]:
        """What starts a record from the present position."""
        table = self.table
        players = " ".join([COLOURS[colour] for colour in table.colours])
        rules = ["rule " + name for _, name, option in HOUSE_RULES if table.has(option)]
        return ["game " + table.game, "players " + players] + rules

    def winners(self) -> list[int]:
        """The seats that won: none until the game is over."""
        raise NotImplementedError

    def is_under_way(self) -> bool:
        """Whether more has been played than a few stray presses could do."""
        raise NotImplementedError

    def can_undo(self) -> bool:
        return False

    def undo(self) -> list[str]:
        raise NotImplementedError

    def pack(self) -> bytes:
        return b"".join(self.pieces())

    def pieces(self) -> list[bytes]:
        """The table, then the game's own state."""
        raise NotImplementedError
