"""Rules, computer players, records and saves. Private; no hardware, clock or random source."""

from __future__ import annotations

# Each has a package here and one in `ui`. Saves number the games, so new ones go last.
GAMES = ("pool", "fion")

# A colour is an index into this. Seats count from 0 in the code, and from 1 for people.
COLOURS = "yellow green red orange blue purple".split()

# Who plays a seat.
PERSON = 0
EASY = 1
NORMAL = 2
EXPERT = 3


class RuleError(ValueError):
    """A move, throw or position that the rules refuse. Whatever raised it has changed nothing."""


def check_die(die: int) -> None:
    if not 1 <= die <= 6:
        raise RuleError(f"a die shows 1 to 6, not {die}")
