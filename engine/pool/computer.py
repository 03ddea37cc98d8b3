"""The computer's move. Every level takes a win, and hands one to a rival only when it must."""

from __future__ import annotations

from engine import EASY, NORMAL
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool
from engine.pool.solitaire import turns_left

_LOST = 1 << 24


def choose(pool: Pool, die_a: int, die_b: int, level: int) -> int:
    """The same position and dice always give the same move. Overwrites `pool.moves`."""
    seat = pool.turn
    best_move, best_cost = 0, _LOST + 1
    for index in range(pool.list_moves(min(die_a, die_b), max(die_a, die_b))):
        move = pool.moves[index]
        trace = pool.make(move)
        if pool.winner != NOBODY:
            cost = -_LOST if pool.winner == seat else _LOST
        elif level == EASY:
            cost = _distance_to_gather(pool, seat)
        elif level == NORMAL:
            cost = turns_left(pool, seat)
        else:
            cost = turns_left(pool, seat) * pool.seats
            for other in range(pool.seats):
                cost -= turns_left(pool, other)
        pool.unmake(move, trace)
        if cost < best_cost:
            best_move, best_cost = move, cost
    return best_move


def _distance_to_gather(pool: Pool, seat: int) -> int:
    cells = pool.cells
    first = seat * FROGS
    last = first + pool.swimmers(seat)
    least = FROGS * CELLS
    for target in range(first, last):
        total = 0
        for frog in range(first, last):
            total += (cells[target] - cells[frog]) % CELLS
        least = min(least, total)
    return least
