import random
from fractions import Fraction
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import RuleError
from engine.fion.rules import CATCH_UP, FION, OVER, ROLL_OFF, THROW, Fion, catch_up_chance
from tests.playing import FION_THREE, read


def advance(game, rng):
    hands = [rng.choices(range(1, 7), k=game.dice_due(seat)) for seat in range(game.seats)]
    if game.phase == FION:
        game.roll_fion(hands[game.roller][0])
    else:
        (game.roll_off if game.phase == ROLL_OFF else game.throw)(hands)
    return hands


@given(st.integers(3, 4), st.integers(0, 10**6))
def test_eggs_are_conserved_stones_stop_at_nine_and_every_game_ends(seats, seed):
    game, rng = Fion(seats), random.Random(seed)
    for _ in range(2000):
        phase, eggs, fion = game.phase, sum(game.eggs), game.fion
        hands = advance(game, rng)
        if phase in (THROW, CATCH_UP) and game.phase != FION:
            assert sum(game.eggs) == eggs - sum(hand.count(fion) for hand in hands)
        assert min(game.eggs) >= 0
        assert sum(game.stones) <= 9
        assert (game.phase == OVER) == (sum(game.stones) == 9) == bool(game.winners())
        if game.phase == OVER:
            break
    assert game.phase == OVER


@pytest.mark.parametrize(
    ("seats", "rounds", "throws", "roll_offs", "shared"),
    [(3, 6.76, 56.3, 0.05, 0.22), (4, 6.02, 46.1, 0.08, 0.34)],
)
def test_simulated_games_match_the_published_figures(seats, rounds, throws, roll_offs, shared):
    rng, games = random.Random(seats), []
    for _ in range(2000):
        game, phases = Fion(seats), []
        while game.phase != OVER:
            phases.append(game.phase)
            advance(game, rng)
        thrown = phases.count(THROW) + phases.count(CATCH_UP)
        games.append((phases.count(FION), thrown, ROLL_OFF in phases, len(game.winners()) > 1))
    means = [mean(map(float, column)) for column in zip(*games, strict=True)]
    # Each margin is about three standard errors.
    assert means[0] == pytest.approx(rounds, abs=0.08)
    assert means[1] == pytest.approx(throws, abs=1)
    assert means[2] == pytest.approx(roll_offs, abs=0.02)
    assert means[3] == pytest.approx(shared, abs=0.035)


@pytest.mark.parametrize("eggs", [1, 2, 7, 20])
def test_the_catch_up_chance_is_exact(eggs):
    assert Fraction(*catch_up_chance(eggs, 3)) == Fraction(91, 216) ** eggs
    assert Fraction(*catch_up_chance(eggs, 1)) == Fraction(1, 6) ** eggs


def test_a_refused_throw_changes_nothing():
    game = Fion(3)
    game.roll_fion(3)
    before = repr(vars(game))
    with pytest.raises(RuleError, match="1 to 6"):
        game.throw([[3] * 5, [2] * 5, [1, 1, 1, 1, 7]])
    assert repr(vars(game)) == before


def test_stones_won_in_a_roll_off_count_while_others_roll_again():
    record = f"{FION_THREE}; stones 3 2 2; fion 3; throw 33333 33333 33333; roll-off 4 6 4"
    assert read(record).summary()["stones"] == [3, 3, 2]
    assert read(record).summary()["next"] == "roll-off"
    assert read(record + "; roll-off 1 - 2").summary()["winners"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("opening", "reason"),
    [
        ("stones 3 3 3", "fewer than 9"),
        ("stones 1 2", "of 3 players"),
        ("roller blue", "not playing"),
        ("round 7 5 5 5", "1 to 6"),
        ("round 3 9 9 9", "15 eggs at most"),
        ("round 3 0 5 5", "must follow"),
        ("catch-up 2", "straight after"),
        ("stones 1 0 0; round 3 0 5 5; catch-up 4", "1 to 3 throws"),
        ("round 3 0 5 5; catch-up 2", "a stone"),
        ("round 3 0 0 5; tied yellow green", "more players than stones"),
        ("fion 3; stones 1 0 0", "before any dice"),
    ],
)
def test_an_impossible_opening_is_refused_with_its_reason(opening, reason):
    with pytest.raises(ValueError, match=reason):
        read(f"{FION_THREE}; {opening}")
