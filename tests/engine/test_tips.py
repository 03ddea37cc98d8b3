"""The tip, the review and the retry agree with each other and with the rules."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from engine import OWN_LINE, PERSON
from engine.pool import faults, reasons
from engine.pool.chances import CERTAIN, Forecaster, chances_after
from engine.pool.coach import rolls_in_36
from engine.pool.history_reader import mistakes, totals
from engine.pool.referee import checked_move, checked_pool
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool, frog_of
from engine.pool.solitaire import turns_to_win
from engine.pool.tips import tip
from host_sim.arena.matches import play_match
from tests.engine.test_computer import crowded_pool
from tests.engine.test_history import new_match, one_move, roll
from tests.engine.test_reasons import after_move, is_true, line, row

POINT = CERTAIN // 100


def legal_moves(pool, dice):
    return pool.moves[: pool.list_moves(*dice)]


def pushing_rolls(pool, rival, seat):
    """Those with which the rival can land on a frog that shares its ray with another."""
    own = row(pool, seat)
    targets = {
        frog << 4 | distance
        for frog, distance in product(range(1, FROGS + 1), range(1, 13))
        if own.count(own[frog - 1]) > 1
        and (pool.cell(rival, frog) + distance - 1) % CELLS + 1 == own[frog - 1]
    }
    mover = Pool(pool.cells, rival)
    return sum(
        any({move & 255, move >> 8} & targets for move in legal_moves(mover, dice))
        for dice in product(range(1, 7), repeat=2)
    )


def spread(pool, seat):
    cells = list(filter(None, row(pool, seat)))
    return min(sum((target - cell) % CELLS for cell in cells) for target in cells)


def is_a_true_fault(kind, rival, pool, move, better_move):
    seat, played, better = pool.turn, after_move(pool, move), after_move(pool, better_move)
    ray, in_line = line(pool, seat)
    passed = [
        (pool.cell(seat, frog_of(step)) + distance - 1) % CELLS + 1
        for step in filter(None, (move & 255, move >> 8))
        for distance in range(1, step & 15)
    ]
    return {
        faults.MISSED_WIN: lambda: better.winner == seat != played.winner,
        faults.GIFT: lambda: played.winner == rival != seat,
        faults.MISSED_BLOCK: lambda: rolls_in_36(better, rival) < rolls_in_36(played, rival),
        faults.HELPS: lambda: turns_to_win(played, rival) < turns_to_win(pool, rival),
        faults.OVERSHOOTS: lambda: ray in passed and row(played, seat).count(ray) >= 3,
        faults.SHORTENS_LINE: lambda: 3 <= in_line > row(played, seat).count(ray),
        faults.FEWER_IN_LINE: lambda: line(played, seat)[1] < line(better, seat)[1],
        faults.FURTHER_APART: lambda: spread(played, seat) > spread(better, seat),
        faults.SLOWER: lambda: turns_to_win(played, seat) > turns_to_win(better, seat),
        faults.MISSED_PUSH: lambda: turns_to_win(better, rival) > turns_to_win(played, rival),
        faults.EXPOSED: lambda: (
            pushing_rolls(played, rival, seat) > pushing_rolls(better, rival, seat)
        ),
        faults.WEAKER: lambda: rival == NOBODY,
    }[kind]()


def check_turn(match, chance):
    """Plays the tip, or now and then any move. Returns the fault found, if any."""
    pool, dice = match.pool, roll(match, chance)
    before, seat, advice = Pool(pool.cells, pool.turn, pool.own_line), pool.turn, match.advice()
    forecaster = Forecaster(before)
    by_move = {move: forecaster.chance_after(move) for move in legal_moves(before, dice)}
    assert max(by_move.values()) - by_move[advice] < 5 * POINT
    assert is_true(*reasons.reason(before, *dice, advice), before, dice, advice, rolls_in_36)

    move = advice if chance.random() < 0.7 else chance.choice(list(by_move))
    match.history.mistakes = []
    match.play(move)
    lost, blamed = by_move[advice] - by_move[move], mistakes(match, seat)
    assert [(it.better, it.lost) for it in blamed] == [(advice, lost)] * (lost >= POINT)
    for mistake in blamed:
        retry = chance.choice(list(by_move))
        assert mistake.gained_by(retry) == by_move[retry] - by_move[move]
        kind, rival = mistake.fault(move)
        assert is_a_true_fault(kind, rival, before, move, advice), (kind, before.cells, dice, move)
        return kind
    return None


def test_all_that_is_said_of_two_thousand_turns_is_true():
    chance, found = Random(1), Counter()
    while found.total() < 2000:
        seats, options = chance.choice([2, 2, 2, 3, 4, 6]), chance.choice([0, 0, OWN_LINE])
        match = new_match([PERSON] * seats, options=options)
        while not match.winners():
            found[check_turn(match, chance)] += 1
    assert set(found) | {faults.GIFT} == {None, *range(faults.WEAKER + 1)}  # a gift is rare


def test_the_forecaster_gives_exactly_the_chances_after_each_move():
    chance = Random(2)
    for number in range(100):
        pool = crowded_pool(chance, own_line=number % 3 == 0)
        forecaster = Forecaster(pool)
        for move in legal_moves(pool, (chance.randint(1, 6), chance.randint(1, 6))):
            assert forecaster.chance_after(move) == chances_after(pool, move)[pool.turn]


def test_the_tip_takes_a_win_and_gives_none_away_unless_every_move_does():
    chance = Random(3)
    for _ in range(200):
        pool, dice = crowded_pool(chance), (chance.randint(1, 6), chance.randint(1, 6))
        winners = {after_move(pool, move).winner for move in legal_moves(pool, dice)}
        wanted = winners & {pool.turn} or winners & {NOBODY} or winners
        assert after_move(pool, tip(pool, *dice)).winner in wanted


def test_two_who_follow_the_tip_get_on_with_the_game():
    """Always taking the best chance lasts about 200 turns each."""
    assert sum(game.turns_a_player for game in play_match(["coach"] * 2, 5, 1)) < 5 * 80


@pytest.mark.parametrize(
    ("steps", "lost"), [([(2, 5)], 0), ([(5, 1)], 131), ([(2, 3), (3, 2)], 148)], ids=str
)
def test_where_expert_is_15_points_behind_the_tip_is_not(steps, lost):
    rows = [[1, 8, 7, 8, 7], [13, 13, 13, 9, 13]]
    pool = checked_pool(rows)
    assert tip(pool, 3, 2) == checked_move(pool, 3, 2, [(2, 5)])
    assert totals(one_move(rows, (3, 2), steps), 0)[1] == lost
