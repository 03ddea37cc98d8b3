"""What a move costs Expert: its own turns left, less its rivals', and learned corrections.

One correction is for the state of the race. The others are for each pair of frogs in a circle, by
the gap between them and each one's role in its own side: who can push whom, and at what price.
"""

from __future__ import annotations

from engine.pool.roles import ROLES, find_roles
from engine.pool.rules import CELLS, FROGS, Pool, first_step, frog_of, second_step
from engine.pool.solitaire import FEWEST_TURNS, IN_LINE_TURNS, TURN, turns_left
from engine.pool.table_files import load_table

# A table holds: own role by gap, rival's role by gap, own turns left by the leading rival's.
_OWN_ROLES = 0
RIVAL_ROLES = ROLES * CELLS
RACE = 2 * RIVAL_ROLES
RACE_BANDS = 14
RACE_BAND_TURNS = TURN // 2
TABLE_BYTES = RACE + RACE_BANDS * RACE_BANDS

_COST_OF_A_PART = 2  # of a turn, as `turns_left` counts them
_MORE_THAN_ANY_TURNS = 1 << 16


class Evaluator:
    """For the moves of one position. Rivals keep the roles that they have now, even when pushed."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._cells_before = bytes(pool.cells)
        self._turns_before = [turns_left(pool, seat) or IN_LINE_TURNS for seat in range(pool.seats)]
        self._role_rows = [0] * len(pool.cells)  # where each frog's role starts in the table
        for seat in range(pool.seats):
            find_roles(pool.cells, seat * FROGS, self._role_rows, RIVAL_ROLES)

    def cost(self, move: int) -> int:
        """Of a move after which nobody has won: in 64ths of a turn, above a constant."""
        pool = self._pool
        small_trace = pool.swim(first_step(move))
        large_trace = pool.swim(second_step(move))
        cost = self._cost_after(move)
        pool.unswim(first_step(move), small_trace)
        pool.unswim(second_step(move), large_trace)
        return cost

    def _cost_after(self, move: int) -> int:
        pool, cells_before, role_rows = self._pool, self._cells_before, self._role_rows
        cells = pool.cells
        corrections = load_table("duel.bin" if pool.seats == 2 else "crowd.bin", 0, TABLE_BYTES)
        own_first = pool.turn * FROGS
        find_roles(cells, own_first, role_rows, _OWN_ROLES)
        # Pushes happen only in these two circles. For no frog it is -1, which does no harm.
        small_circle = frog_of(first_step(move)) - 1
        large_circle = frog_of(second_step(move)) - 1
        correction = rivals_turns = 0
        leader_turns = _MORE_THAN_ANY_TURNS
        for seat in range(pool.seats):
            rival_frog = seat * FROGS
            if rival_frog == own_first:
                continue
            turns = self._turns_before[seat]
            if (
                cells[rival_frog + small_circle] != cells_before[rival_frog + small_circle]
                or cells[rival_frog + large_circle] != cells_before[rival_frog + large_circle]
            ):
                turns = turns_left(pool, seat) or IN_LINE_TURNS
            rivals_turns += turns
            if turns < leader_turns:
                leader_turns = turns
            for own_frog in range(own_first, own_first + FROGS):
                gap = (cells[rival_frog] - cells[own_frog]) % CELLS
                correction += corrections[role_rows[own_frog] + gap]
                correction += corrections[role_rows[rival_frog] + gap]
                rival_frog += 1
        own_turns = turns_left(pool, pool.turn)
        race = _race_band(own_turns) * RACE_BANDS + _race_band(leader_turns)
        correction += corrections[RACE + race]
        rivals_mean_cost = _COST_OF_A_PART * rivals_turns // (pool.seats - 1)
        return _COST_OF_A_PART * own_turns - rivals_mean_cost + correction


def _race_band(turns: int) -> int:
    return (turns - FEWEST_TURNS) // RACE_BAND_TURNS
