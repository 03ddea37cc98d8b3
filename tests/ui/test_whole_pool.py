"""Whoever holds the console can see all of the pool, and who is about to win."""

import pytest

from engine import EASY, PERSON
from host_sim.generators.art.drawings import GLOW
from tests.playing import SCATTERED, TWO, jump, near, read, roll, rolls, turns
from tests.ui.looking import CHOSEN, CloseUp, RoundPool

FAR_APART = f"{TWO} red; position 4,4,2,7,3/17,17,17,17,14/9,1,9,12,20"


def shows_every_frog(device, record):
    view, pool = RoundPool(device), read(record).pool
    frogs = [(seat, frog) for seat in range(pool.seats) for frog in range(1, 6)]
    return all(view.shows_frog(*it, pool.cell(*it)) for it in frogs)


@pytest.mark.parametrize("presses", ["", "a"], ids=["before the roll", "while choosing"])
def test_b_shows_the_round_pool_for_as_long_as_it_is_held(switch_on, presses):
    device = switch_on(SCATTERED, dice=[2, 6])
    device.press(*presses)
    device.wait(1000)
    assert device.shows("hold Ⓑ")
    before = device.screen()
    device.set_button("b", True)
    device.wait(500)
    assert shows_every_frog(device, SCATTERED)
    device.wait(3000)
    assert shows_every_frog(device, SCATTERED)
    device.set_button("b", False)
    device.wait(200)
    assert device.screen() == before


def test_holding_b_keeps_the_first_jump_and_a_short_press_takes_it_back(switch_on):
    device = switch_on(SCATTERED, dice=[1, 4])
    roll(device)
    jump(device)
    device.set_button("b", True)
    device.wait(500)
    assert RoundPool(device).shows_frog(1, 1, 10)
    assert RoundPool(device).shows_mark(CHOSEN, 2, 7)
    device.set_button("b", False)
    device.wait(200)
    assert CloseUp(device).shows_frog(1, 1, 10)
    device.press("b")
    device.wait(500)
    assert CloseUp(device).shows_mark(CHOSEN, 1, 8)


def test_holding_b_does_not_stop_the_computer(switch_on):
    device = switch_on(SCATTERED, levels=[EASY, PERSON])
    device.hold("b", 6000)
    assert len(turns(device)) == 1


def test_left_and_right_scroll_all_the_way_round_before_the_roll(switch_on):
    device = switch_on(FAR_APART)
    first, seen = CloseUp(device).cells, set()
    for _ in range(8):
        device.press("right")
        seen |= set(CloseUp(device).cells)
    assert seen >= set(range(1, 25))
    device.press(*["left"] * 8)
    assert CloseUp(device).cells == first
    assert not rolls(device)


@pytest.mark.parametrize("round_pool", [False, True])
def test_a_rival_who_can_win_is_named_and_marked_even_out_of_view(switch_on, round_pool):
    def green_near_the_shore(record):
        device = switch_on(record, round_pool=round_pool)
        shore = device.screen().crop((40, 40, 80, 80) if round_pool else (0, 84, 160, 89))
        return device.shows("■ Green could win next!"), shore

    is_named, marked = green_near_the_shore(FAR_APART)
    is_named_anyway, unmarked = green_near_the_shore(FAR_APART.replace("17,14", "17,18"))
    assert is_named and not is_named_anyway
    assert marked != unmarked


def test_a_landing_in_the_last_column_takes_the_place_of_the_lanes_number(switch_on):
    def shows_number(frog):
        top = 11 + 15 * (5 - frog)
        cell = device.screen().crop((147, top + 1, 157, top + 14))
        return any(near(colour, GLOW) for _, colour in cell.getcolors())

    device = switch_on(SCATTERED, dice=[1, 4])
    roll(device)
    assert CloseUp(device).cells[-1] == 8 + 1 + 4
    assert (shows_number(1), shows_number(2)) == (False, True)
    device.press("up")
    assert shows_number(1)
