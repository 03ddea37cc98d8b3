"""Every reason given is checked by playing moves."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.pool import reasons
from engine.pool.coach import rolls_in_36
from engine.pool.referee import checked_move, checked_pool
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool
from engine.pool.solitaire import turns_to_win
from engine.pool.tips import tip
from tests.engine.test_coach import rolls_found_by_trying
from tests.engine.test_computer import crowded_pool


def after_move(pool, move):
    after = Pool(pool.cells, pool.turn, pool.own_line)
    after.make(move)
    return after


def row(pool, seat):
    return [pool.cell(seat, frog) for frog in range(1, FROGS + 1)]


def line(pool, seat):
    """The fullest ray, and how many frogs it has."""
    return max(Counter(filter(None, row(pool, seat))).items(), key=lambda it: it[1], default=(0, 0))


def rolls(pool, seat):
    return sum(len(set(roll)) for roll in rolls_found_by_trying(pool, seat))


def helps(before, after, rival):
    return (
        rolls_in_36(after, rival) > rolls_in_36(before, rival)
        or line(after, rival)[1] > line(before, rival)[1]
        or turns_to_win(after, rival) < turns_to_win(before, rival)
    )


def is_true(code, rival, pool, dice, move, rolls=rolls):
    seat, after = pool.turn, after_move(pool, move)
    ray, in_line = line(pool, seat)
    frogs = list(zip(row(pool, seat), row(after, seat), strict=True))
    kept = in_line >= 3 and all(new == ray for old, new in frogs if old == ray)
    strays = [
        ((ray - old) % CELLS, (new - old) % CELLS) for old, new in frogs if old not in (0, ray)
    ]
    moves = pool.moves[: pool.list_moves(*dice)]
    about_the_mover = {
        reasons.WINS: lambda: after.winner == seat,
        reasons.FOUR_IN_LINE: lambda: in_line < line(after, seat)[1] == 4,
        reasons.THREE_IN_LINE: lambda: in_line < line(after, seat)[1] == 3,
        reasons.CAN_WIN_NEXT: lambda: rolls(after, seat) > rolls(pool, seat) == 0,
        reasons.AVOIDS_OVERSHOOT: lambda: (
            kept
            and all(swum <= to_go for to_go, swum in strays)
            and any(max(dice) > to_go for to_go, _ in strays)
        ),
        reasons.DIVES_TOGETHER: lambda: any(
            new and not old and row(after, seat).count(new) > 1 for old, new in frogs
        ),
        reasons.GETS_CLOSER: lambda: turns_to_win(after, seat) < turns_to_win(pool, seat),
        reasons.KEEPS_LINE: lambda: kept,
        reasons.GOOD_MOVE: lambda: after.winner == NOBODY,
        reasons.LOSES: lambda: after.winner not in (seat, NOBODY),
    }
    about_a_rival = {
        reasons.STOPS_WIN: lambda: rolls(pool, rival) > rolls(after, rival) == 0,
        reasons.HINDERS_WIN: lambda: rolls(pool, rival) > rolls(after, rival) > 0,
        reasons.PUSHES_OUT_OF_LINE: lambda: 3 <= line(pool, rival)[1] > line(after, rival)[1],
        reasons.AVOIDS_GIFT: lambda: rival in [after_move(pool, it).winner for it in moves],
        reasons.SETS_BACK: lambda: turns_to_win(after, rival) > turns_to_win(pool, rival),
    }
    if rival == NOBODY:
        return code in about_the_mover and about_the_mover[code]()
    if code not in about_a_rival or rival == seat or after.winner != NOBODY:
        return False
    return about_a_rival[code]() and (code == reasons.AVOIDS_GIFT or not helps(pool, after, rival))


def test_every_kind_of_reason_is_given_and_is_true():
    chance, given = Random(1), Counter()
    for number in range(2500):
        pool = crowded_pool(chance, own_line=number % 3 == 0)
        dice = chance.randint(1, 6), chance.randint(1, 6)
        move = chance.choice(pool.moves[: pool.list_moves(*dice)])
        if number % 16 == 0:
            move = tip(pool, *dice)
        cells = bytes(pool.cells)
        code, rival = reasons.reason(pool, *dice, move)
        assert pool.cells == cells
        given[code] += 1
        if code > reasons.AVOIDS_GIFT and after_move(pool, move).winner == NOBODY:
            others = pool.moves[: pool.list_moves(*dice)]
            assert {after_move(pool, other).winner for other in others} <= {NOBODY, pool.turn}
        if given[code] <= 40:
            assert is_true(code, rival, pool, dice, move), (code, rival, cells, dice, move)
    assert set(given) | {reasons.HINDERS_WIN} == set(range(reasons.LOSES + 1))  # which is rare


@pytest.mark.parametrize(
    ("own", "rival", "dice", "steps", "expected"),
    [
        ([1, 5, 5, 5, 5], [0] * 5, (1, 3), [(1, 4)], (reasons.WINS, NOBODY)),
        ([1, 2, 5, 5, 5], [0] * 5, (3, 6), [(2, 3)], (reasons.FOUR_IN_LINE, NOBODY)),
        ([1, 2, 3, 4, 5], [9, 9, 9, 7, 6], (2, 6), [(1, 8)], (reasons.STOPS_WIN, 1)),
        ([1, 2, 3, 4, 5], [9, 9, 9, 15, 18], (2, 6), [(1, 8)], (reasons.PUSHES_OUT_OF_LINE, 1)),
        ([1, 2, 4, 15, 21], [12, 12, 12, 12, 5], (2, 6), [(5, 8)], (reasons.HINDERS_WIN, 1)),
        ([3, 5, 5, 5, 5], [0] * 5, (4, 4), [], (reasons.AVOIDS_OVERSHOOT, NOBODY)),
    ],
)
def test_the_most_telling_reason_is_chosen(own, rival, dice, steps, expected):
    pool = checked_pool([own, rival])
    assert reasons.reason(pool, *dice, checked_move(pool, *dice, steps)) == expected


def test_shortening_a_line_is_not_praised_where_it_gives_the_rival_winning_rolls():
    pool = checked_pool([[1, 2, 14, 17, 20], [5, 5, 5, 5, 6]])
    move = checked_move(pool, 4, 3, [(1, 4), (2, 3)])
    after = after_move(pool, move)
    assert (line(after, 1)[1], rolls(pool, 1), rolls(after, 1)) == (3, 0, 1)
    assert reasons.reason(pool, 4, 3, move)[1] == NOBODY


def test_most_hints_have_a_reason():
    chance, given = Random(3), Counter()
    for seats in (2, 2, 3, 4, 6):
        pool = Pool(bytes(FROGS * seats))
        while pool.winner == NOBODY:
            dice = chance.randint(1, 6), chance.randint(1, 6)
            move = tip(pool, *dice)
            given[reasons.reason(pool, *dice, move)[0]] += 1
            pool.make(move)
    assert given[reasons.GOOD_MOVE] < given.total() / 6


def test_no_more_telling_reason_is_true_and_of_two_rivals_the_sooner_to_play_is_named():
    """Here the coach counts the winning rolls, for speed. Its own tests prove that count."""
    chance = Random(2)
    for _ in range(600):
        pool, dice = crowded_pool(chance), (chance.randint(1, 6), chance.randint(1, 6))
        move = chance.choice(pool.moves[: pool.list_moves(*dice)])
        rivals = [(pool.turn + offset) % pool.seats for offset in range(1, pool.seats)]
        if after_move(pool, move).winner == NOBODY:
            every = product(range(reasons.GOOD_MOVE + 1), [NOBODY, *rivals])
            first = next(it for it in every if is_true(*it, pool, dice, move, rolls_in_36))
            assert reasons.reason(pool, *dice, move) == first, (pool.cells, pool.turn, dice, move)
