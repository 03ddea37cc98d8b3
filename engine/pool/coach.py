"""Which rolls would win."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, Pool


def winning_rolls(pool: Pool, seat: int) -> list[tuple[int, int]]:
    """The rolls, smaller die first, with which the seat lines up if nobody pushes it before."""
    cells = pool.cells[seat * FROGS : (seat + 1) * FROGS]
    swimmers = pool.swimmers(seat)
    rolls = []
    for ray in cells:
        # At most two frogs move, so three are on the ray already. The tower is cell 0.
        distances = sorted([(ray - cell) % CELLS if cell else ray for cell in cells if cell != ray])
        if swimmers < FROGS - 1 or len(distances) > 2:
            continue
        for small in range(1, 7):
            for large in range(small, 7):
                if distances == [small, large] or (
                    swimmers == FROGS and distances in ([large + small], [large - small])
                ):
                    rolls.append((small, large))
        break
    return rolls
