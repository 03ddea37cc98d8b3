"""Each seat's chance to win, as it would be if Experts played the game out.

The mover's chance to win at once is exact. The rest is shared out by each seat's strength, a sum
of learned terms: for its turns left, its winning rolls, and each rival frog in each of its circles.
"""

from __future__ import annotations

from engine.pool.coach import ROLLS, rolls_in_36
from engine.pool.roles import ROLES, THREE_AT_HOME, find_roles
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool, first_step, frog_of, second_step
from engine.pool.solitaire import FEWEST_TURNS, TURN, turns_to_win
from engine.pool.table_files import load_table

CERTAIN = 1000  # chances are counted in this many parts
DOUBLING = 64  # this much more strength doubles a seat's share

# The file has a table for each number of seats, from 2. A table starts with a row for each role:
# a term by the gap to a rival who moves later, then by the gap to one who moves sooner.
_HALVES = 2
GAP_ROW_BYTES = _HALVES * CELLS
STANDINGS = ROLES * GAP_ROW_BYTES
# Then comes a row for each place in the order of play: a term by the turns left of five swimmers,
# then by those of a side still diving, then by the winning rolls.
BAND_TURNS = TURN // 4
DIVING_BANDS = 28
BY_ROLLS = 2 * DIVING_BANDS
STANDING_ROW_BYTES = BY_ROLLS + 11
TABLE_BYTES = STANDINGS + 6 * STANDING_ROW_BYTES

_STRONGEST_WEIGHT = 1 << 14


class Forecaster:
    """The mover's chance after each move of one position, as `chances_after` has it, but sooner.

    A seat whose frogs stay put keeps its strength, apart from the gaps to the frogs that moved.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._cells_before = bytes(pool.cells)
        self._role_rows = [0] * len(pool.cells)
        self._new_role_rows = [0] * len(pool.cells)
        self._strengths = _strengths(pool, (pool.turn + 1) % pool.seats, self._role_rows)

    def chance_after(self, move: int) -> int:
        pool = self._pool
        seat = pool.turn
        trace = pool.make(move)
        if pool.winner == NOBODY:
            chance = _shares(pool, self._strengths_after(move))[seat]
        else:
            chance = CERTAIN if pool.winner == seat else 0
        pool.unmake(move, trace)
        return chance

    def _strengths_after(self, move: int) -> list[int]:
        pool, cells_before, role_rows = self._pool, self._cells_before, self._role_rows
        cells, seats = pool.cells, pool.seats
        table = _table_for(seats)
        moved, moved_seats = [], []
        for circle in (frog_of(first_step(move)), frog_of(second_step(move))):
            if circle:
                for frog in range(circle - 1, len(cells), FROGS):
                    if cells[frog] != cells_before[frog]:
                        moved.append(frog)
                        moved_seats.append(frog // FROGS)

        strengths = self._strengths[:]
        frogs, next_frog_1 = len(cells), pool.turn * FROGS
        for seat in range(seats):
            if seat in moved_seats:
                strengths[seat] = _strength(pool, table, seat, pool.turn, self._new_role_rows)
                continue
            for rival in moved:
                frog = seat * FROGS + rival % FROGS
                row, cell = role_rows[frog] * _HALVES, cells[frog]
                if (rival - next_frog_1) % frogs < (frog - next_frog_1) % frogs:  # it moves sooner
                    row += CELLS
                gained = table[row + (cells[rival] - cell) % CELLS]
                strengths[seat] += gained - table[row + (cells_before[rival] - cell) % CELLS]
        return strengths


def chances(pool: Pool) -> list[int]:
    """By seat, before `pool.turn` rolls. They add up to CERTAIN."""
    if pool.winner != NOBODY:
        return [CERTAIN if seat == pool.winner else 0 for seat in range(pool.seats)]
    return _shares(pool, _strengths(pool, pool.turn, [0] * len(pool.cells)))


def chances_after(pool: Pool, move: int) -> list[int]:
    trace = pool.make(move)
    after = chances(pool)
    pool.unmake(move, trace)
    return after


def _table_for(seats: int) -> bytearray:
    return load_table("chances.bin", (seats - 2) * TABLE_BYTES, TABLE_BYTES)


def _strengths(pool: Pool, turn: int, role_rows: list[int]) -> list[int]:
    table = _table_for(pool.seats)
    return [_strength(pool, table, seat, turn, role_rows) for seat in range(pool.seats)]


def _strength(pool: Pool, table: bytearray, seat: int, turn: int, role_rows: list[int]) -> int:
    """With `turn` to roll next. Leaves the seat's roles in `role_rows`."""
    cells = pool.cells
    turns_to_wait = (seat - turn) % pool.seats
    first_frog = seat * FROGS
    find_roles(cells, first_frog, role_rows, 0)

    band = (turns_to_win(pool, seat) - FEWEST_TURNS) // BAND_TURNS
    is_diving = not cells[first_frog + FROGS - 1]
    if is_diving:
        band += DIVING_BANDS
    may_win = is_diving or role_rows[first_frog] >= THREE_AT_HOME * CELLS
    row = STANDINGS + turns_to_wait * STANDING_ROW_BYTES
    strength = table[row + band]
    strength += table[row + BY_ROLLS + (rolls_in_36(pool, seat) if may_win else 0)]

    # The circles are written out because the coach spends most of its time here.
    row_1, cell_1 = role_rows[first_frog] * _HALVES, cells[first_frog]
    row_2, cell_2 = role_rows[first_frog + 1] * _HALVES, cells[first_frog + 1]
    row_3, cell_3 = role_rows[first_frog + 2] * _HALVES, cells[first_frog + 2]
    row_4, cell_4 = role_rows[first_frog + 3] * _HALVES, cells[first_frog + 3]
    row_5, cell_5 = role_rows[first_frog + 4] * _HALVES, cells[first_frog + 4]
    seats = pool.seats
    for wait in range(seats):
        if wait != turns_to_wait:
            rival = (turn + wait) % seats * FROGS
            half = CELLS if wait < turns_to_wait else 0
            strength += (
                table[half + row_1 + (cells[rival] - cell_1) % CELLS]
                + table[half + row_2 + (cells[rival + 1] - cell_2) % CELLS]
                + table[half + row_3 + (cells[rival + 2] - cell_3) % CELLS]
                + table[half + row_4 + (cells[rival + 3] - cell_4) % CELLS]
                + table[half + row_5 + (cells[rival + 4] - cell_5) % CELLS]
            )
    return strength


def _shares(pool: Pool, strengths: list[int]) -> list[int]:
    strongest = max(strengths)
    weights = [_weight(strongest - strength) for strength in strengths]
    to_share = CERTAIN * (ROLLS - rolls_in_36(pool, pool.turn)) // ROLLS
    total = sum(weights)
    shares = [(to_share * weight + total // 2) // total for weight in weights]
    shares[pool.turn] += CERTAIN - sum(shares)
    return shares


def _weight(shortfall: int) -> int:
    """Halves for each DOUBLING that a seat is short of the strongest."""
    part = shortfall % DOUBLING
    # A parabola, within 0.4% of the curve between two halvings.
    weight = _STRONGEST_WEIGHT - part * (172 - 11 * part // 16)
    return weight >> shortfall // DOUBLING
