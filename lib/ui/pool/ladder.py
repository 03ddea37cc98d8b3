"""One person's results against each level of the computer."""

from __future__ import annotations

import struct

from engine import EASY, EXPERT, PERSON
from engine.match import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch

# A level's counts. Unaided is without a hint or an undo, and a run is of wins in a row.
WON, WON_UNAIDED, LOST, RUN, BEST_RUN, UNAIDED_RUN, BEST_UNAIDED_RUN, _COUNTS = range(8)

_FORMAT = "<21H"
_BYTES = 42
_MOST = 0xFFFF
_WINS_TO_MOVE_UP = 3


class Ladder:
    def __init__(self, packed: bytes) -> None:
        self._counts = list(struct.unpack_from(_FORMAT, packed + bytes(_BYTES)))

    def pack(self) -> bytes:
        return struct.pack(_FORMAT, *[min(count, _MOST) for count in self._counts])

    def of(self, level: int) -> list[int]:
        start = (level - EASY) * _COUNTS
        return self._counts[start : start + _COUNTS]

    def count(self, match: GameMatch) -> bool:
        """Add a finished game. False if it is not one for the ladder."""
        level = _level_faced(match)
        if not level:
            return False
        counts, has_won = self.of(level), _has_person_won(match)
        is_unaided = has_won and not match.helped
        counts[WON if has_won else LOST] += 1
        counts[WON_UNAIDED] += is_unaided
        counts[RUN] = counts[RUN] + 1 if has_won else 0
        counts[UNAIDED_RUN] = counts[UNAIDED_RUN] + 1 if is_unaided else 0
        counts[BEST_RUN] = max(counts[BEST_RUN], counts[RUN])
        counts[BEST_UNAIDED_RUN] = max(counts[BEST_UNAIDED_RUN], counts[UNAIDED_RUN])
        start = (level - EASY) * _COUNTS
        self._counts[start : start + _COUNTS] = counts
        return True

    def table_to_try(self, match: GameMatch) -> Table | None:
        """The same against the next level up, after a win that is one of a few."""
        level, table = _level_faced(match), match.table
        is_ready = 0 < level < EXPERT and self.of(level)[WON] >= _WINS_TO_MOVE_UP
        if not (is_ready and _has_person_won(match)):
            return None
        harder = Table(table.game, table.colours)
        harder.levels = [PERSON if old == PERSON else level + 1 for old in table.levels]
        harder.first, harder.options = table.first, table.options
        return harder


def _level_faced(match: GameMatch) -> int:
    """That of the strongest computer, or 0 unless exactly one person plays."""
    levels = match.table.levels
    return max(levels) if levels.count(PERSON) == 1 else 0


def _has_person_won(match: GameMatch) -> bool:
    return match.table.levels[match.pool.winner] == PERSON
