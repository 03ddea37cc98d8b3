"""Expert's hardest decisions, for the self-test to time."""

from __future__ import annotations

from engine import EXPERT
from engine.pool.computer import choose
from engine.pool.rules import FROGS, Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def ai_benchmarks() -> list[Callable[[], object]]:
    # Six players, crowded enough for many pushes.
    pool = Pool(bytes([1 + seat + 3 * frog for seat in range(6) for frog in range(FROGS)]))
    choose(pool, 1, 1, EXPERT)  # reads its tables

    def decision(die: int) -> Callable[[], object]:
        return lambda: choose(pool, die, die + 1, EXPERT)

    return [decision(die) for die in range(1, 6)]
