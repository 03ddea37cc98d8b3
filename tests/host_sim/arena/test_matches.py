"""Short seeded matches. They catch a broken player; docs/computer.md has the long ones."""

from statistics import fmean

import pytest

from engine.pool.rules import NOBODY
from host_sim.arena import matches


@pytest.mark.parametrize(
    ("names", "least", "most", "turns", "games"),
    [
        (("easy", "greedy"), 0.28, 0.47, 25, 250),
        (("normal", "greedy"), 0.63, 0.80, 20, 250),
        (("expert", "normal"), 0.60, 0.82, 20, 120),
        (("expert", "lookahead"), 0.50, 0.80, 35, 60),
    ],
)
def test_strength_and_length(names, least, most, turns, games):
    outcomes = list(matches.play_match(names, games=games, seed=1))
    assert least <= fmean(outcome.winner == 0 for outcome in outcomes) <= most
    assert fmean(outcome.turns_a_player for outcome in outcomes) <= turns


def test_seats_take_turns_to_start(monkeypatch):
    movers = []
    normal = matches.PLAYERS["normal"]

    def spy(pool, *rest):
        movers.append(pool.turn)
        return normal(pool, *rest)

    monkeypatch.setitem(matches.PLAYERS, "spy", spy)
    monkeypatch.setattr(matches, "LONGEST_GAME", 1)
    outcomes = list(matches.play_match(["spy"] * 3, games=3, seed=1))
    assert movers == [0, 1, 2, 1, 2, 0, 2, 0, 1]
    assert outcomes == [matches.Outcome(NOBODY, 1)] * 3


def test_intervals():
    assert matches.share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert matches.share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert matches.mean_and_margin([10, 14]) == pytest.approx((12, 3.92))
