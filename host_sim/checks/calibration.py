"""How often the chances come true: `python -m host_sim.checks.calibration`."""

import argparse
from dataclasses import dataclass

import numpy as np

from host_sim.generators.strategy import forecaster, self_play

_BANDS = 10
_GAMES_AT_ONCE = 2000


@dataclass(frozen=True)
class Band:
    """The forecasts within ten points, one for each seat before each roll."""

    lowest_percent: int
    forecasts: int
    foretold_percent: float
    won_percent: float


def measure(seats: int, games: int, seed: int, first_turns: int | None = None) -> list[Band]:
    """On games between Experts, or on only so many turns of each."""
    dice = np.random.RandomState([seed, seats, games])  # never the dice of the training
    table = forecaster.shipped_table(seats)
    counts, foretold, won = np.zeros((3, _BANDS))
    for played in range(0, games, _GAMES_AT_ONCE):
        batch = self_play.play(seats, min(_GAMES_AT_ONCE, games - played), dice)
        end = batch.turn_starts[first_turns or -1]
        forecasts = forecaster.forecast(forecaster.terms_of(batch.cells[..., :end]), table).ravel()
        results = np.eye(seats)[:, batch.winners[:end]].ravel()
        bands = (forecasts * _BANDS).astype(np.intp)
        counts += np.bincount(bands, minlength=_BANDS)
        foretold += np.bincount(bands, forecasts, _BANDS)
        won += np.bincount(bands, results, _BANDS)
    return [
        Band(
            100 * band // _BANDS, int(count), 100 * foretold[band] / count, 100 * won[band] / count
        )
        for band, count in enumerate(counts)
        if count
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m host_sim.checks.calibration")
    parser.add_argument("seats", type=int, choices=forecaster.SEAT_COUNTS)
    parser.add_argument("--games", type=int, default=20000, metavar="N", help="default: 20000")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--opening", action="store_true", help="only the three turns of diving")
    args = parser.parse_args()
    if args.games < 1 or not 0 <= args.seed < 2**32:
        parser.error("it takes at least 1 game, and a seed from 0 to 4294967295")
    print("band       forecasts  foretold    won")
    for band in measure(
        args.seats, args.games, args.seed, 3 * args.seats if args.opening else None
    ):
        name = f"{band.lowest_percent} to {band.lowest_percent + 100 // _BANDS}"
        print(
            f"{name:<9}{band.forecasts:>11}{band.foretold_percent:>9.1f}%{band.won_percent:>6.1f}%"
        )


if __name__ == "__main__":
    main()
