"""What a move costs Expert: its own turns left, less its rivals', and learned corrections.

One correction is for the state of the race. The others are for each pair of frogs in a circle, by
the gap between them and each one's role in its own side: who can push whom, and at what price.
"""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, Pool
from engine.pool.solitaire import FEWEST_TURNS, turns_left
from engine.pool.table_files import open_table, read_into

# A role is 0 for a side still diving. Otherwise it tells how many frogs are on the side's home
# ray, and this frog's place: at home, up to 6 or 12 cells short of it, further, or in a pair.
PLACES = 5
ROLES = 1 + (FROGS - 1) * PLACES
# A table holds: own role by gap, rival's role by gap, own turns left by the leading rival's.
RIVAL_ROLES = ROLES * CELLS
RACE = 2 * RIVAL_ROLES
RACE_BANDS = 14  # of half a turn each
TABLE_BYTES = RACE + RACE_BANDS * RACE_BANDS

_table = bytearray(TABLE_BYTES)  # the duel's or the crowd's, whichever is in use
_table_seats = 0
_cells_before = bytearray(6 * FROGS)
_turns_before = [0] * 6
_rows = [0] * (6 * FROGS)  # where each frog's role starts in a table


def study(pool: Pool) -> None:
    """Note the position before the move. Rivals keep these roles even when pushed."""
    global _table_seats
    if _table_seats != pool.seats:
        with open_table("duel.bin" if pool.seats == 2 else "crowd.bin") as file:
            read_into(_table, file)
        _table_seats = pool.seats
    for index in range(len(pool.cells)):
        _cells_before[index] = pool.cells[index]
    for seat in range(pool.seats):
        _turns_before[seat] = turns_left(pool, seat)
        _find_roles(pool.cells, seat * FROGS, RIVAL_ROLES)


def cost(pool: Pool, move: int) -> int:
    """In 64ths of a turn, above a constant. The move's frogs have swum, and nobody is aligned."""
    cells, rows = pool.cells, _rows
    table = _table
    own = pool.turn * FROGS
    _find_roles(cells, own, 0)
    small, large = (move >> 4 & 15) - 1, (move >> 12) - 1  # -1, for no frog, does no harm
    total = rivals_turns = 0
    least = 1 << 16  # the leading rival's turns
    for seat in range(pool.seats):
        rival = seat * FROGS
        if rival == own:
            continue
        turns = _turns_before[seat]
        if (
            cells[rival + small] != _cells_before[rival + small]
            or cells[rival + large] != _cells_before[rival + large]
        ):
            turns = turns_left(pool, seat)
        rivals_turns += turns
        if turns < least:
            least = turns
        for frog in range(own, own + FROGS):
            offset = (cells[rival] - cells[frog]) % CELLS
            total += table[rows[frog] + offset] + table[rows[rival] + offset]
            rival += 1
    turns = turns_left(pool, pool.turn)
    index = (turns - FEWEST_TURNS >> 4) * RACE_BANDS + (least - FEWEST_TURNS >> 4)
    return total + table[RACE + index] + 2 * turns - 2 * rivals_turns // (pool.seats - 1)


def _find_roles(cells: bytearray, first: int, start: int) -> None:
    """Home is the ray with most frogs; among equals, the one that the others have least far."""
    a, b = cells[first], cells[first + 1]
    c, d = cells[first + 2], cells[first + 3]
    e = cells[first + 4]
    rows = _rows
    home = at_home = best = 0
    for frog in range(first, first + FROGS):
        ray = cells[frog]
        rows[frog] = count = (ray == a) + (ray == b) + (ray == c) + (ray == d) + (ray == e)
        if count >= at_home and ray != home:
            value = 128 * count - (ray - a) % CELLS - (ray - b) % CELLS - (ray - c) % CELLS
            value -= (ray - d) % CELLS + (ray - e) % CELLS
            if value > best:
                home, at_home, best = ray, count, value
    for frog in range(first, first + FROGS):
        distance = (home - cells[frog]) % CELLS
        place = 4 if distance and rows[frog] > 1 else 3 if distance > 12 else (distance + 5) // 6
        rows[frog] = start + (1 + (at_home - 1) * PLACES + place) * CELLS if e else start
