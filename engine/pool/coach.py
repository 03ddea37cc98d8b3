"""How near a side is to a line, and how many rolls would win."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, Pool

ROLLS = 36
LINE_FROGS = 3  # fewer on a ray are not called a line
# How many rolls have that sum or that difference.
_ROLLS_BY_DISTANCE = b"\x06\x0a\x09\x08\x07\x06\x05\x06\x05\x04\x03\x02\x01"


def rolls_in_36(pool: Pool, seat: int) -> int:
    """How many of the 36 rolls line the seat up, if nobody pushes it before."""
    distances = winning_distances(pool, seat)
    if len(distances) == 1 and distances[0] <= 12:
        return _ROLLS_BY_DISTANCE[distances[0]]
    if len(distances) == 2 and distances[1] <= 6:
        return 1 if distances[0] == distances[1] else 2
    return 0


def distance_to_gather(pool: Pool, seat: int) -> int:
    """The fewest cells that the seat's swimmers must cover to join one of them."""
    cells = pool.cells
    first_frog = seat * FROGS
    end = first_frog + pool.swimmers(seat)
    least = FROGS * CELLS
    for target in range(first_frog, end):
        total = 0
        for frog in range(first_frog, end):
            total += (cells[target] - cells[frog]) % CELLS
        least = min(least, total)
    return least


def frogs_in_line(pool: Pool, seat: int) -> int:
    """The most swimmers that the seat has on one ray."""
    cells = row_of(pool, seat)
    return max(map(cells.count, filter(None, cells)), default=0)


def line_ray(row: list[int]) -> int:
    """The ray of a side's line, or 0 if it has none."""
    ray = sorted(row)[FROGS // 2]  # a line holds the middle cell
    return ray if row.count(ray) >= LINE_FROGS else 0


def row_of(pool: Pool, seat: int) -> list[int]:
    """The cells of its frogs 1 to 5."""
    return list(pool.cells[seat * FROGS : (seat + 1) * FROGS])


def winning_distances(pool: Pool, seat: int) -> list[int]:
    """How far one frog or two must go for a line, in order. Empty if no single move would do."""
    cells = row_of(pool, seat)
    # At most two frogs move, so three are on the ray already: the middle cell is theirs.
    ray = sorted(cells)[FROGS // 2]
    on_ray = cells.count(ray)
    if on_ray < FROGS - 2 or not cells[FROGS - 2]:
        return []
    if on_ray == FROGS:
        return [0] if pool.own_line else []  # a pass keeps the line
    if on_ray == FROGS - 1 and not cells[FROGS - 1]:
        return []  # the last dive takes one die, and the other breaks the line
    # The tower is cell 0.
    return sorted([(ray - cell) % CELLS if cell else ray for cell in cells if cell != ray])
