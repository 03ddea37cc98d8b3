from itertools import combinations_with_replacement
from random import Random

from engine.pool.coach import frogs_in_line, rolls_in_36
from engine.pool.rules import CELLS, FROGS, Pool
from engine.pool.winning_rolls import winning_rolls


def rolls_found_by_trying(pool, seat):
    def wins(move):
        after = Pool(pool.cells, seat, pool.own_line)
        after.make(move)
        return after.winner == seat

    mover = Pool(pool.cells, seat, pool.own_line)
    return [
        roll
        for roll in combinations_with_replacement(range(1, 7), 2)
        if any(wins(move) for move in mover.moves[: mover.list_moves(*roll)])
    ]


def test_winning_rolls_are_those_that_the_rules_allow():
    chance = Random(1)
    winnable = set()
    for _ in range(300):
        ray, swimmers = chance.choice([1, 3, 6, 7, 24]), chance.choice([2, 4, 4, 5, 5])
        behind = [chance.choice([0, 0, 0, chance.randint(1, 13)]) for _ in range(swimmers)]
        row = [(ray - distance - 1) % CELLS + 1 for distance in behind]
        pool = Pool(bytes([0] * FROGS + row + [0] * (FROGS - swimmers)), own_line=True)
        rolls = rolls_found_by_trying(pool, 1)
        assert winning_rolls(pool, 1) == rolls, row
        assert rolls_in_36(pool, 1) == sum(len(set(roll)) for roll in rolls), row
        assert frogs_in_line(pool, 1) == max(map(row.count, row))
        if rolls:
            winnable.add((swimmers, behind.count(0)))
    assert winnable == {(4, 3), (5, 3), (5, 4), (5, 5)}


def test_rolls_are_counted_for_one_frog_at_every_distance():
    for cell in range(1, CELLS):
        pool = Pool(bytes([24, 24, cell, 24, 24, 0, 0, 0, 0, 0]))
        assert rolls_in_36(pool, 0) == sum(len(set(it)) for it in rolls_found_by_trying(pool, 0))


def test_one_frog_short_wins_by_sum_or_difference():
    pool = Pool(bytes([1, 5, 5, 5, 5, 0, 0, 0, 0, 0]))
    assert winning_rolls(pool, 0) == [(1, 3), (1, 5), (2, 2), (2, 6)]


def test_no_roll_wins_from_the_tower_or_once_aligned():
    pool = Pool(bytes([5, 5, 5, 5, 5, 0, 0, 0, 0, 0]))
    assert winning_rolls(pool, 0) == winning_rolls(pool, 1) == []
