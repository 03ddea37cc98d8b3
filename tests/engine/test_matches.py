"""What every game's match must do: print a true record, and come back whole from a save."""

import random
from importlib import import_module

import pytest

from engine import EXPERT, PERSON, REAL_DICE, RuleError
from engine.match import Table
from engine.pool.match import MOST_UNDOS
from engine.pool.solitaire import turns_left
from engine.resume import unpack_table
from tests.playing import read


def new_match(game, seats):
    return import_module(f"engine.{game}.match").GameMatch(Table(game, list(range(seats))))


def unpack(packed):
    table, state = unpack_table(packed)
    return import_module(f"engine.{table.game}.resume").unpack(table, state)


def read_lines(lines):
    return read("\n".join(lines))


def advance(match, rng):
    if match.table.game == "fion":
        due = [match.game.dice_due(seat) for seat in range(match.game.seats)]
        return match.play([rng.choices(range(1, 7), k=count) for count in due])
    if not match.roll:
        fresh = rng.randint(1, 6) << 4 | rng.randint(1, 6)
        return match.take_roll(match.given_back[0] if match.given_back else fresh)
    pool, seat = match.pool, match.pool.turn

    def left_after(move):
        trace = pool.make(move)
        left = turns_left(pool, seat)
        pool.unmake(move, trace)
        return left

    moves = pool.moves[: pool.list_moves(match.roll >> 4, match.roll & 15)]
    return match.play(min(moves, key=left_after))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("game", "seats"), [("pool", 2), ("pool", 6), ("fion", 3), ("fion", 4)])
def test_every_moment_of_a_game_resumes_to_the_same_place(game, seats, seed):
    match, rng = new_match(game, seats), random.Random(seed)
    record = match.opening_lines()
    while not match.winners():
        resumed = unpack(match.pack())
        assert resumed.pack() == match.pack()
        assert read_lines(resumed.opening_lines()).summary() == read_lines(record).summary()
        record += advance(match, rng)
    winners = read_lines(record).summary()["winners"]
    assert winners == [seat + 1 for seat in match.winners()]


def test_the_whole_table_is_saved():
    table = Table("pool", [4, 0, 2])
    table.levels, table.first, table.options = [EXPERT, PERSON, 1], 2, REAL_DICE
    assert vars(unpack_table(table.pack())[0]) == vars(table)


def test_a_roll_off_resumes():
    opening = "game fion\nplayers red green blue\nstones 3 3 2\nround 2 0 0 4\ntied red green\n"
    assert unpack(read(opening).match().pack()).opening_lines() == opening.splitlines()


@pytest.mark.parametrize(("game", "seats"), [("pool", 3), ("fion", 4)])
def test_a_mangled_game_is_refused_or_can_be_played_on(game, seats):
    match, rng, refused = new_match(game, seats), random.Random(0), 0
    for _ in range(9):
        advance(match, rng)
    for _ in range(1500):
        packed = bytearray(match.pack())
        start = rng.randrange(len(packed))
        packed[start : start + rng.choice((1, 1, 1, 0, 99))] = [rng.choice((0, 1, 3, 7, 25, 255))]
        try:
            resumed = unpack(bytes(packed))
        except RuleError:
            refused += 1
            continue
        record = resumed.opening_lines()
        for _ in range(3):
            if not resumed.winners():
                record += advance(resumed, rng)
        assert read_lines(record).game == game
    assert 100 < refused < 1400


def test_undo_goes_back_six_moves_with_the_same_dice_to_come():
    match, rng = new_match("pool", 2), random.Random(3)
    match.table.levels = [PERSON, EXPERT]
    record = match.opening_lines()
    for _ in range(4 * (MOST_UNDOS + 1)):
        record += advance(match, rng)
    reached, undone = match.pack(), 0
    while match.can_undo():
        record += match.undo()
        undone += 1
    assert undone == MOST_UNDOS
    assert len(read_lines(record).turns) == 2
    match = unpack(match.pack())
    for _ in range(4 * MOST_UNDOS - 1):
        advance(match, random.Random(99))
    assert match.helped
    match.helped = False
    assert match.pack() == reached
