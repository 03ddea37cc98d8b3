"""Unpacks the part of a saved game that all games share."""

from __future__ import annotations

from engine import COLOURS, EXPERT, GAMES, RuleError
from engine.match import Table

_HEAD_BYTES = 4


def unpack_table(packed: bytes) -> tuple[Table, bytes]:
    """The table, and the state that the game's own `resume.unpack` reads."""
    require(len(packed) > _HEAD_BYTES)
    game, seats, first, real_dice = packed[:_HEAD_BYTES]
    end = _HEAD_BYTES + 2 * seats
    require(game < len(GAMES) and first < seats and real_dice < 2 and len(packed) > end)
    table = Table(GAMES[game], list(packed[_HEAD_BYTES : end - seats]))
    table.levels = list(packed[end - seats : end])
    table.first = first
    table.real_dice = bool(real_dice)
    require(len(set(table.colours)) == seats and max(table.colours) < len(COLOURS))
    require(max(table.levels) <= EXPERT)
    return table, packed[end:]


def require(ok: bool) -> None:
    if not ok:
        raise RuleError("the saved game is not a possible one")
