"""Who can play in the arena: the handheld's three levels, its coach, and four reference players."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine import EASY, EXPERT, NORMAL
from engine.pool.chances import chances_after
from engine.pool.coach import distance_to_gather
from engine.pool.computer import choose
from engine.pool.rules import NOBODY, Pool
from engine.pool.solitaire import measure_after, turns_left
from engine.pool.tips import tip

# The position, both dice, and a source of chance for breaking ties.
Player = Callable[[Pool, int, int, Random], int]
# The same without the chance: the handheld's own always choose alike.
Level = Callable[[Pool, int, int], int]

LEVELS: dict[str, Level] = {
    "easy": partial(choose, level=EASY),
    "normal": partial(choose, level=NORMAL),
    "expert": partial(choose, level=EXPERT),
    "coach": tip,
}
_DECISIVE = 1 << 20


def _level(level: Level) -> Player:
    return lambda pool, die_a, die_b, _: level(pool, die_a, die_b)


def _minimising(cost: Callable[[Pool, int], int]) -> Player:
    def play(pool: Pool, die_a: int, die_b: int, ties: Random) -> int:
        moves = pool.moves[: pool.list_moves(die_a, die_b)]
        costs = [cost(pool, move) for move in moves]
        least = min(costs)
        return ties.choice([move for move, it in zip(moves, costs, strict=True) if it == least])

    return play


def _lookahead_cost(pool: Pool, move: int) -> int:
    """Own turns left less the mean of the others', times the number of others."""
    seat = pool.turn
    trace = pool.make(move)
    if pool.winner == NOBODY:
        turns = [turns_left(pool, each) for each in range(pool.seats)]
        cost = turns[seat] * pool.seats - sum(turns)
    else:
        cost = -_DECISIVE if pool.winner == seat else _DECISIVE
    pool.unmake(move, trace)
    return cost


PLAYERS: dict[str, Player] = {
    **{name: _level(level) for name, level in LEVELS.items()},
    "greedy": _minimising(lambda pool, move: measure_after(pool, move, distance_to_gather)),
    "solitaire": _minimising(lambda pool, move: measure_after(pool, move, turns_left)),
    "lookahead": _minimising(_lookahead_cost),
    "chances": _minimising(lambda pool, move: -chances_after(pool, move)[pool.turn]),
}
