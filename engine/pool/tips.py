"""The coach's tip, by which a person's moves are also judged.

It goes by the chance to win. Players who count nothing else push each other for 200 turns, so among
the moves near the best it also counts the turns that the mover has left.
"""

from __future__ import annotations

from engine.pool.chances import CERTAIN, Forecaster
from engine.pool.computer import UNDECIDED
from engine.pool.rules import Pool
from engine.pool.solitaire import TURN, measure_after, turns_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

NEAR_THE_BEST = CERTAIN // 20  # the tip is less than this behind the best chance
_CHANCE_A_TURN = CERTAIN // 50


def tip(pool: Pool, die_a: int, die_b: int) -> int:
    """The same position and dice always give the same move. Overwrites `pool.moves`."""
    for move in tip_in_steps(pool, die_a, die_b):
        if move != UNDECIDED:
            break
    return move


def tip_in_steps(pool: Pool, die_a: int, die_b: int) -> Iterator[int]:
    """`tip`, a move at a time: it yields UNDECIDED, and at last the move.

    Between steps the pool is as it was, and others may use it if they leave it so.
    """
    moves = pool.moves[: pool.list_moves(die_a, die_b)]
    forecaster = Forecaster(pool)
    by_move = moves[:]
    for index, move in enumerate(moves):
        yield UNDECIDED
        by_move[index] = forecaster.chance_after(move)
    best_chance = max(by_move)
    best, best_worth = moves[0], -CERTAIN * TURN
    for move, chance in zip(moves, by_move):
        if chance and best_chance - chance < NEAR_THE_BEST:  # never a move that loses at once
            yield UNDECIDED
            turns = measure_after(pool, move, turns_left)
            worth = chance * TURN - turns * _CHANCE_A_TURN
            if worth > best_worth:
                best, best_worth = move, worth
    yield best
