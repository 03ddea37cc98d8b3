"""Which puzzles have been tried and solved. It takes two bits of the save for each."""

from __future__ import annotations

from engine.pool.puzzles import PUZZLES
from engine.save import PUZZLES_SECTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.saved_state import SavedState

# A star is for a first try without the hint. These are also the tiles of the map.
UNTRIED, TRIED, SOLVED, STARRED = range(4)

_BITS = 2
_MASK = 3
_PUZZLES_A_BYTE = 4


class Progress:
    """Puzzles are numbered from 1."""

    def __init__(self, saved_state: SavedState) -> None:
        self._saved_state = saved_state
        self._packed = bytearray(saved_state.section(PUZZLES_SECTION, PUZZLES // _PUZZLES_A_BYTE))

    def of(self, number: int) -> int:
        index, place = divmod(number - 1, _PUZZLES_A_BYTE)
        return self._packed[index] >> _BITS * place & _MASK

    def note(self, number: int, is_right: bool) -> None:
        """Nothing earned is ever lost."""
        before = self.of(number)
        if is_right:
            after = STARRED if before == UNTRIED else max(before, SOLVED)
        else:
            after = max(before, TRIED)
        index, place = divmod(number - 1, _PUZZLES_A_BYTE)
        self._packed[index] ^= (before ^ after) << _BITS * place
        self._saved_state.set_section(PUZZLES_SECTION, bytes(self._packed))

    def next_unsolved(self, after: int) -> int:
        """Or the very next, once all are solved."""
        for offset in range(PUZZLES):
            number = (after + offset) % PUZZLES + 1
            if self.of(number) < SOLVED:
                return number
        return after % PUZZLES + 1
