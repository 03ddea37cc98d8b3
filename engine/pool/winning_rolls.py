"""Which rolls would win. A game only counts them, so the heap is spared this until it is shown."""

from __future__ import annotations

from engine.pool.coach import winning_distances
from engine.pool.rules import Pool


def winning_rolls(pool: Pool, seat: int) -> list[tuple[int, int]]:
    """The rolls, smaller die first, with which the seat lines up if nobody pushes it before."""
    distances = winning_distances(pool, seat)
    return [
        (small, large)
        for small in range(1, 7)
        for large in range(small, 7)
        if distances in ([small, large], [large + small], [large - small])
    ]
