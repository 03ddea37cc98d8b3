"""The computer's move. Every level takes a win, and hands one to a rival only when it must."""

from __future__ import annotations

from engine import EASY, EXPERT
from engine.pool.coach import distance_to_gather
from engine.pool.expert import Evaluator
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool
from engine.pool.solitaire import measure_after, turns_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SHORTLIST = 48  # Expert weighs this many moves divided by the seats, which bounds its time
UNDECIDED = -1
_MORE_THAN_ANY_COST = 1 << 29
_NOTICED_IN_16 = 8  # Easy sees this share of its moves
_OVERLOOKED_CELLS = FROGS * CELLS  # puts a move after all those that Easy has seen
_HASH_PRIME = 8191


def choose(pool: Pool, die_a: int, die_b: int, level: int) -> int:
    """The same position and dice always give the same move. Overwrites `pool.moves`."""
    for move in choose_in_steps(pool, die_a, die_b, level):
        if move != UNDECIDED:
            break
    return move


def choose_in_steps(pool: Pool, die_a: int, die_b: int, level: int) -> Iterator[int]:
    """`choose`, a few milliseconds at a time: it yields UNDECIDED, and at last the move.

    Between steps the pool is as it was, and others may use it if they leave it so.
    """
    ranking = list(pool.moves[: pool.list_moves(die_a, die_b)])
    yield from _rank(pool, ranking, level)
    best = _move_of(ranking[0])  # which stands if it wins, or if every move makes a rival win
    if _winner_after(pool, best) != pool.turn:
        # Easy and Normal take the first move that is safe. Expert compares the first few.
        to_compare = SHORTLIST // pool.seats if level == EXPERT else 1
        evaluator = Evaluator(pool) if level == EXPERT else None
        least_cost = _MORE_THAN_ANY_COST
        for ranked in ranking:
            move = _move_of(ranked)
            if _winner_after(pool, move) == NOBODY:
                cost = evaluator.cost(move) if evaluator else 0
                if cost < least_cost:
                    best, least_cost = move, cost
                to_compare -= 1
                if not to_compare:
                    break
            yield UNDECIDED
    yield best


def _rank(pool: Pool, moves: list[int], level: int) -> Iterator[int]:
    """Sort the moves by what they leave the mover to do, and so a win first. See `_ranked`."""
    position_hash = _hash(pool.cells) if level == EASY else 0
    measure = distance_to_gather if level == EASY else turns_left
    for index, move in enumerate(moves):
        left = measure_after(pool, move, measure)
        if level == EASY and left and _overlooks(position_hash, move):
            left += _OVERLOOKED_CELLS
        moves[index] = _ranked(left, move)
        yield UNDECIDED
    moves.sort()


def _winner_after(pool: Pool, move: int) -> int:
    trace = pool.make(move)
    winner = pool.winner
    pool.unmake(move, trace)
    return winner


def _ranked(left: int, move: int) -> int:
    """One number that sorts by what the move leaves to do, then by the move."""
    return left << 16 | move


def _move_of(ranked: int) -> int:
    return ranked & 0xFFFF


def _hash(cells: bytearray) -> int:
    value = 0
    for cell in cells:
        value = (value * 31 + cell) % _HASH_PRIME
    return value


def _overlooks(position_hash: int, move: int) -> bool:
    """Easy's blind spots look random, but the engine has no random source."""
    value = (position_hash + move) % _HASH_PRIME
    scrambled = value * value % _HASH_PRIME
    return scrambled % 16 >= _NOTICED_IN_16
