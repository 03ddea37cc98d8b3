import pytest

from engine.pool.rules import NOBODY, step
from engine.records import RecordError, read_record
from tests.engine.test_matches import unpack
from tests.playing import FION_THREE, TWO, read

GREEN_ONE_SHORT = "position 3,8,8,3,6/4,5,5,5,5"
PUSH = "1 2: 1+1 2+2"


def test_with_own_line_a_player_pushed_into_line_plays_on():
    assert read(f"{TWO}; {GREEN_ONE_SHORT}; {PUSH}").summary()["winners"] == [2]
    pushed = f"{TWO}; rule own-line; {GREEN_ONE_SHORT}; {PUSH}"
    assert read(pushed).summary()["turn"] == 2
    assert read(f"{pushed}; 3 3: pass").summary()["winners"] == [2]
    assert read(f"{pushed}; 3 3: 1+6").summary()["winners"] == []


def test_only_own_line_allows_a_position_with_a_player_in_line():
    in_line = "position 3,8,8,3,6/5,5,5,5,5"
    assert read(f"{TWO}; rule own-line; {in_line}; 1 2: 2+3").summary()["winners"] == []
    with pytest.raises(RecordError, match="already aligned"):
        read(f"{TWO}; {in_line}")


@pytest.mark.parametrize(("rule", "winner"), [("", 1), ("rule own-line", NOBODY)])
def test_the_engine_says_whom_a_step_pushes_and_who_would_win(rule, winner):
    pool = read(f"game pool; players red green blue; {rule}; {GREEN_ONE_SHORT}/5,1,1,2,1").pool
    before = bytes(pool.cells)
    assert [pool.pushed_by(step(1, cells)) for cells in (1, 2, 3)] == [[1, 2], [2], []]
    assert [pool.winner_after(step(1, cells)) for cells in (1, 2)] == [winner, NOBODY]
    assert (pool.pushed_by(0), pool.cells) == ([], before)


def test_the_movers_line_counts_only_when_the_move_ends():
    pool = read(f"{TWO}; position 5,5,5,5,2/9,12,12,11,12").pool
    assert [pool.winner_after(step(5, 3), ends) for ends in (False, True)] == [NOBODY, 0]


def test_a_short_game_ends_at_the_fifth_stone():
    last_throw = "stones 2 1 1; round 3 1 1 1; throw 3 6 6"
    assert read(f"{FION_THREE}; rule short; {last_throw}").summary()["winners"] == [1]
    assert read(f"{FION_THREE}; {last_throw}").summary()["next"] == "catch-up"
    with pytest.raises(RecordError, match="fewer than 5 stones"):
        read(f"{FION_THREE}; rule short; stones 2 2 1")


@pytest.mark.parametrize(
    "opening",
    [
        "game pool\nplayers blue red\nrule own-line\nposition 3,8,8,3,6/5,5,5,5,5\nturn red\n",
        "game fion\nplayers red green blue\nrule short\nstones 1 1 2\n",
    ],
)
def test_a_rule_is_saved_and_written_in_the_record(opening):
    assert unpack(read(opening).match().pack()).opening_lines() == opening.splitlines()


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["rule short"], "not a house rule of this game, which has 'rule own-line'"),
        (["rule"], "not a house rule"),
        (["rule own-line", "rule own-line"], "comes once"),
        (["turn green", "rule own-line"], "straight after the 'players' line"),
    ],
)
def test_a_wrong_rule_line_is_refused_with_its_cause(lines, reason):
    with pytest.raises(RecordError, match=reason) as error:
        read_record(enumerate(["game pool", "players yellow green", *lines], 1))
    assert error.value.line == 2 + len(lines)


def test_hands_thrown_one_by_one_are_saved():
    match = read(f"{FION_THREE}; stones 1 0 0; round 3 0 2 1; catch-up 3").match()
    match.hands = [[], [3, 6]]
    assert unpack(match.pack()).hands == [[], [3, 6]]
