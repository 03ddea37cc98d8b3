"""Plays seeded games between computer players, and sums them up with 95% intervals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.pool.rules import FROGS, NOBODY, Pool
from host_sim.arena.players import PLAYERS

LONGEST_GAME = 1000  # turns a player, after which a game is abandoned
_Z = 1.96


@dataclass(frozen=True)
class Outcome:
    winner: int  # NOBODY for an abandoned game
    turns_a_player: float


def play_match(names: Sequence[str], games: int, seed: int) -> Iterator[Outcome]:
    """Each seat starts in turn. A game's dice depend only on the seed and on its number."""
    players = [PLAYERS[name] for name in names]
    for game in range(games):
        dice, ties = Random(f"dice {seed} {game}"), Random(f"ties {seed} {game}")
        pool = Pool(bytes(FROGS * len(players)), game % len(players))
        turns = 0
        while pool.winner == NOBODY and turns < LONGEST_GAME * pool.seats:
            die_a, die_b = divmod(dice.randrange(36), 6)
            pool.make(players[pool.turn](pool, die_a + 1, die_b + 1, ties))
            turns += 1
        yield Outcome(pool.winner, turns / pool.seats)


def share_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays valid for few games and for shares near 0 or 1."""
    centre = wins + _Z**2 / 2
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, centre - margin) / (games + _Z**2), (centre + margin) / (games + _Z**2)


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """Needs two values or more."""
    return fmean(values), _Z * stdev(values) / sqrt(len(values))
