"""Undo says what it took back, and loses no news that still holds."""

from tests.playing import SCATTERED, TWO, jump, pause_and_choose, roll, standing, turns
from tests.ui.looking import MOVED, CloseUp

THREE = f"{TWO} red; position 8,7,9,3,6/15,15,16,17,18/9,12,13,11,14"


def test_it_says_whose_move_and_marks_the_frogs_that_went_back(switch_on):
    device = switch_on(SCATTERED, dice=[1, 4])
    roll(device)
    jump(device)
    jump(device, "up")
    pause_and_choose(device, "Undo")
    assert device.shows("● Yellow's move is undone")
    view = CloseUp(device)
    assert view.shows_mark(MOVED, 3, 9) and view.shows_mark(MOVED, 3, 13)


def test_after_one_die_it_takes_back_only_that_jump(switch_on):
    device = switch_on(SCATTERED, dice=[2, 2, 1, 4])
    roll(device)
    jump(device, "right")
    before = standing(device)
    roll(device)
    jump(device)
    pause_and_choose(device, "Undo")
    assert device.shows("■ Green's move is undone")
    assert standing(device) == before
    assert list(device.tabletop()["cells"]) == [cell for row in before["frogs"] for cell in row]


def test_news_of_a_push_outlasts_an_undo_and_switching_off(switch_on):
    device = switch_on(THREE, dice=[3, 4, 2, 2])
    roll(device)
    jump(device, "left")
    assert turns(device) == ["3 4: 1+1"]
    roll(device)
    jump(device, "left")
    pause_and_choose(device, "Undo")
    jump(device, "left")
    assert device.shows("● Yellow pushed your ♣1")
    device.press("start")
    device.power_cycle()
    device.press("a")
    assert device.shows("● Yellow pushed your ♣1")
