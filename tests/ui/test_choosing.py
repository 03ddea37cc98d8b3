from itertools import product

import pytest

from engine.pool.notation import move_text
from tests.playing import GIFT, SCATTERED, SWIMMING, TWO, jump, lit, read, roll, standing, turns
from tests.ui.looking import below_the_status

THIRD_TURN = f"{TWO}; position 1,2,3,4,0/2,3,4,5,0"


def legal_moves(record, a, b):
    pool = read(record).pool
    return {move_text(move) for move in pool.moves[: pool.list_moves(a, b)]}


@pytest.mark.parametrize(
    ("record", "dice"),
    [(TWO, (2, 5)), (THIRD_TURN, (6, 1)), (SWIMMING, (4, 2)), (SWIMMING, (3, 3))],
    ids=["dive", "third turn", "difference equals a die", "double"],
)
def test_the_cursor_reaches_every_legal_move_and_no_other(switch_on, record, dice):
    device = switch_on(record, dice=dice)
    roll(device)

    def undo():
        device.press("start", "down", "a")

    for ups, rights in product(range(5), range(4)):
        for second_ups in range(4):
            played = len(turns(device))
            device.press(*["up"] * ups, *["right"] * rights, "a")
            if len(turns(device)) > played:
                undo()
                break
            device.wait(1800)
            device.press(*["up"] * second_ups, "a")
            undo()
    assert {turn.partition(": ")[2] for turn in turns(device)} == legal_moves(record, *dice)
    assert standing(device) == read(record).summary()


def test_the_landing_and_the_push_show_before_the_move_is_made(switch_on):
    device = switch_on(SCATTERED, dice=[1, 4])
    roll(device)
    assert device.shows("Pushes ■ Green")
    device.wait(1500)
    assert set(lit(device)) == {1, 8, 9}
    assert lit(device)[9] == (42, 42, 42)
    device.press("right")
    assert device.shows("4-1=3")
    assert not device.shows("pushes")
    assert lit(device)[9] == (0, 33, 0)
    assert device.ring_bytes[3 * 8 : 3 * 9] == bytes((33, 0, 0))  # green comes first on the wire
    assert not turns(device)


def test_b_takes_back_the_first_die_and_its_push(switch_on):
    device = switch_on(SCATTERED, dice=[1, 4])
    roll(device)
    before = below_the_status(device)
    jump(device)
    assert device.shows("back")
    device.press("b")
    device.wait(100)
    assert below_the_status(device) == before


@pytest.mark.parametrize("wrong_start", [False, True])
def test_select_puts_the_cursor_on_the_best_move(switch_on, wrong_start):
    device = switch_on(SWIMMING, dice=[2, 5])
    roll(device)
    if wrong_start:
        jump(device)
    device.press("select")
    device.wait(100)
    assert not turns(device)
    jump(device)
    assert device.shows("wins!")
    jump(device)
    assert turns(device) == ["2 5: 4+5 5+2"]


def test_nothing_is_redrawn_while_a_player_thinks(switch_on):
    device = switch_on(SWIMMING)
    for _ in range(2):
        device.wait(500)
        device.frames.clear()
        device.wait(5000)
        assert {frame.pixels for frame in device.frames} == {0}
        device.shake()


def test_a_push_that_would_line_up_a_rival_is_announced(switch_on):
    device = switch_on(GIFT, dice=[1, 2])
    roll(device)
    assert device.shows("Green wins!")
    jump(device)
    assert device.shows("Green wins!")


@pytest.mark.parametrize(("own", "move"), [("8,8,8,3,6", "4+1 5+4"), ("8,7,9,3,6", "1+1 2+4")])
def test_the_cursor_opens_on_a_frog_that_would_not_leave_a_line(switch_on, own, move):
    device = switch_on(f"{TWO}; position {own}/20,20,20,20,18", dice=[4, 1])
    roll(device)
    jump(device)
    jump(device)
    assert turns(device) == [f"4 1: {move}"]
