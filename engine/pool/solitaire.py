"""How many turns a player alone needs to line up, on average and with best play."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, Pool
from engine.pool.table_files import open_table, read_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TURN = 32  # turns are counted in this many parts
FEWEST_TURNS = 6 * TURN  # a table's byte holds the turns left above this
DIVING_CELLS = 9  # four swimmers are in the table while none is past this cell
# The table has a row for each position of five swimmers, then of two or none, then of four.
_TWO_SWIMMERS = 4095
_FOUR_SWIMMERS = 4420
_LAST_DIVE = 12  # what the turn of the last dive adds to the mean of its six landings

# Read from flash a row at a time: the heap cannot spare its 5 KB.
_table = open_table("solitaire.bin")
_buffer = bytearray(1)
# Each frog's share of a row's number in the table, by its distance from the rearmost.
_SECOND = (0, 975, 1775, 2419, 2925)
_THIRD = (0, 175, 331, 469, 590, 695, 785, 861, 924, 975)
_FOURTH = (0, 19, 37, 54, 70, 85, 99, 112, 124, 135, 145, 154, 162, 169, 175)


def turns_left(pool: Pool, seat: int) -> int:
    """Expected turns in 1/TURN; 0 once aligned."""
    cells = pool.cells
    i = seat * FROGS
    # Two names at a time: CircuitPython allocates a tuple to assign more.
    a, b = cells[i], cells[i + 1]
    c, d = cells[i + 2], cells[i + 3]
    e = cells[i + 4]
    if a > b:
        a, b = b, a
    if not c:
        return _read(_TWO_SWIMMERS + b * (b + 1) // 2 + a)
    if c > d:
        c, d = d, c
    if a > c:
        a, c = c, a
    if b > d:
        b, d = d, b
    if b > c:
        b, c = c, b
    if e:
        return _swimming(a, b, c, d, e)
    if d <= DIVING_CELLS:
        row = (d - 1) * d * (d + 1) * (d + 2) // 24 + (c - 1) * c * (c + 1) // 6
        return _read(_FOUR_SWIMMERS + row + (b - 1) * b // 2 + a - 1)
    # Only a run of pushes carries a frog this far before the last dive, so an estimate will do.
    total = 0
    for die in range(1, 7):
        total += _swimming(a, b, c, d, die)
    return total // 6 + _LAST_DIVE


def measure_after(pool: Pool, move: int, measure: Callable[[Pool, int], int]) -> int:
    """`measure` of the mover's frogs after a move. Quicker than making it: nobody is pushed."""
    cells = pool.cells
    small = pool.turn * FROGS + (move >> 4 & 15) - 1
    large = pool.turn * FROGS + (move >> 12) - 1
    small_from, large_from = cells[small], cells[large]
    if move:
        cells[small] = (small_from + (move & 15) - 1) % CELLS + 1
    if move >> 8:
        cells[large] = (large_from + (move >> 8 & 15) - 1) % CELLS + 1
    value = measure(pool, pool.turn)
    cells[small], cells[large] = small_from, large_from
    return value


def _swimming(a: int, b: int, c: int, d: int, e: int) -> int:
    """The turns left from five cells, of which the first four are in order."""
    if e < d:
        d, e = e, d
        if d < c:
            c, d = d, c
            if c < b:
                b, c = c, b
                if b < a:
                    a, b = b, a
    if a == e:
        return 0
    # Exactly one frog, the rearmost, has the others within 4, 9, 14 and 19 cells ahead.
    while b - a > 4 or c - a > 9 or d - a > 14 or e - a > 19:
        last = a + CELLS
        a, b = b, c
        c, d = d, e
        e = last
    return _read(_SECOND[b - a] + _THIRD[c - a] + _FOURTH[d - a] + e - a)


def _read(row: int) -> int:
    read_into(_buffer, _table, row)
    return FEWEST_TURNS + _buffer[0]
