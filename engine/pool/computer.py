"""The computer's move. Every level takes a win, and hands one to a rival only when it must."""

from __future__ import annotations

from engine import EASY, EXPERT
from engine.pool import expert
from engine.pool.rules import CELLS, FROGS, Pool
from engine.pool.solitaire import measure_after, turns_left

SHORTLIST = 48  # Expert weighs this many moves divided by the seats, which bounds its time
_NOTICED_IN_16 = 8  # Easy sees this share of its moves
_OVERLOOKED = FROGS * CELLS
_MOST = 1 << 29

_ranking = [0] * 30  # what each move leaves the mover to do << 16 | the move


def choose(pool: Pool, die_a: int, die_b: int, level: int) -> int:
    """The same position and dice always give the same move. Overwrites `pool.moves`."""
    count = pool.list_moves(die_a, die_b)
    _rank(pool, count, level)
    to_weigh = 1
    if level == EXPERT:
        expert.study(pool)
        to_weigh = SHORTLIST // pool.seats
    best, least = _ranking[0] & 0xFFFF, _MOST
    for index in range(count):
        move = _ranking[index] & 0xFFFF
        first = pool.swim(move & 0xFF)
        second = pool.swim(move >> 8)
        if pool.aligned(pool.turn):
            best, to_weigh = move, 0
        elif not ((first | second) & 7 and _anyone_aligned(pool)):
            cost = expert.cost(pool, move) if level == EXPERT else 0
            if cost < least:
                best, least = move, cost
            to_weigh -= 1
        pool.unswim(move & 0xFF, first)
        pool.unswim(move >> 8, second)
        if not to_weigh:
            break
    return best


def distance_to_gather(pool: Pool, seat: int) -> int:
    """The fewest cells that the seat's swimmers must cover to join one of them."""
    cells = pool.cells
    first = seat * FROGS
    end = first + pool.swimmers(seat)
    least = FROGS * CELLS
    for target in range(first, end):
        total = 0
        for frog in range(first, end):
            total += (cells[target] - cells[frog]) % CELLS
        least = min(least, total)
    return least


def _rank(pool: Pool, count: int, level: int) -> None:
    """Sort the moves by what they do for the mover alone. A win comes first."""
    seed = 0
    if level == EASY:
        for index in range(len(pool.cells)):
            seed = (seed * 31 + pool.cells[index]) % 8191
    for index in range(len(_ranking)):
        if index >= count:
            _ranking[index] = _MOST
            continue
        move = pool.moves[index]
        left = measure_after(pool, move, distance_to_gather if level == EASY else turns_left)
        if level == EASY and left:
            value = (seed + move) % 8191
            if value * value % 8191 & 15 >= _NOTICED_IN_16:
                left += _OVERLOOKED
        _ranking[index] = left << 16 | move
    _ranking.sort()


def _anyone_aligned(pool: Pool) -> bool:
    for seat in range(pool.seats):
        if pool.aligned(seat):
            return True
    return False
