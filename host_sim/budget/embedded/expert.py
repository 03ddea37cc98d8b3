"""Times Expert on every roll of every turn of some six-player games."""

from . import engine_games, modules
from .stopwatch import microseconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool

_TRIES = 9


def main(*seeds: str) -> None:
    modules.install_future()
    slowest = decisions = 0
    for seed in seeds:
        for pool in engine_games.positions(int(seed)):
            for die_a in range(1, 7):
                for die_b in range(die_a, 7):
                    decisions += 1
                    if _time(pool, die_a, die_b) > slowest:  # perhaps only noise
                        least = min([_time(pool, die_a, die_b) for _ in range(_TRIES)])
                        slowest = max(slowest, least)
    print("@decisions", decisions)
    print("@slowest", slowest)


def _time(pool: "Pool", die_a: int, die_b: int) -> int:
    from engine import EXPERT
    from engine.pool.computer import choose

    start = microseconds()
    choose(pool, die_a, die_b, EXPERT)
    return microseconds() - start
