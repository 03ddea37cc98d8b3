import pytest

from engine import EASY, PERSON
from tests.playing import SCATTERED, SWIMMING, TWO, choose, jump, rolls, saved, turns, wait_for

TWO_ONES = ("up", "a", "up", "a")


def test_stray_presses_make_no_roll_and_the_last_roll_stays_in_sight(switch_on):
    device = switch_on(SCATTERED, real_dice=True)
    device.press("up", "up", "a", "down", "a")
    jump(device)
    jump(device)
    before = device.screen()
    device.press(*"aaaa")
    assert (rolls(device), device.screen()) == (["2 6"], before)
    assert device.shows("+2") and device.shows("+6")
    device.press("up", *"aaaa")
    assert rolls(device) == ["2 6"]


def test_real_dice_are_entered_for_everyone_and_can_be_corrected(switch_on):
    device = switch_on(TWO, levels=[PERSON, EASY], real_dice=True)
    device.shake()
    assert not rolls(device)
    device.press("up", "up", "a", "down", "a")
    device.press("b", "up", "a", "a")
    jump(device)
    jump(device)
    assert turns(device) == ["3 6: 1+3 2+6"]
    assert device.shows("Green")
    device.press("up", "a", "up", "up", "a")
    assert rolls(device) == ["2 6", "3 6", "1 2"]
    device.press("start")
    assert not any(saved(device).faces)


@pytest.mark.parametrize("round_pool", [False, True])
@pytest.mark.parametrize("moment", ["Ⓑ fix dice", "+1"], ids=["at once", "in the preview"])
def test_b_corrects_the_computers_dice_until_a_frog_jumps(switch_on, moment, round_pool):
    device = switch_on(TWO, levels=[EASY, PERSON], real_dice=True, round_pool=round_pool)
    assert device.shows("My dice?")
    device.press(*TWO_ONES)
    wait_for(device, moment)
    assert device.shows("Ⓑ fix dice")
    device.press("b", "up", "a", "a")
    wait_for(device, "Your dice?")
    assert [turn[:4] for turn in turns(device)] == ["2 1:"]


def test_b_is_offered_for_exactly_as_long_as_it_corrects(switch_on):
    outcomes = set()
    for after_ms in range(1900, 2500, 60):
        device = switch_on(TWO, levels=[EASY, PERSON], real_dice=True)
        device.press(*TWO_ONES)
        device.wait(after_ms)
        was_offered = device.shows("Ⓑ fix dice")
        device.wait(20)  # as long as a press may take to be noticed
        device.close()
        again = switch_on(TWO, levels=[EASY, PERSON], real_dice=True)
        again.press(*TWO_ONES)
        again.wait(after_ms)
        again.press("b")
        if was_offered == device.shows("Ⓑ fix dice"):
            outcomes.add((was_offered, again.shows("My dice?")))
    assert outcomes == {(True, True), (False, False)}


def pause(device):
    device.press("start", "a")


def look_at_the_rules(device):
    device.press("start")
    choose(device, "How to play")
    device.press("b", "a")


def ask_who_is_ahead(device):
    device.press("select", "a")


def switch_off(device):
    device.press("start")
    device.power_cycle()
    device.press("a")


@pytest.mark.parametrize("levels", [[PERSON, PERSON], [EASY, PERSON]], ids=["own", "computer's"])
@pytest.mark.parametrize("interrupt", [pause, look_at_the_rules, ask_who_is_ahead, switch_off])
def test_a_correction_outlasts_any_interruption(switch_on, levels, interrupt):
    device = switch_on(SWIMMING, levels=levels, real_dice=True)
    device.press("up", "up", "a", "down", "a", "b")
    interrupt(device)
    device.wait(5000)
    assert device.shows("dice?")
    assert not turns(device)
    device.press("up", "a", "a")
    while not turns(device):
        device.press("a")
    assert turns(device)[0].startswith("3 6:")


@pytest.mark.parametrize("interrupt", [pause, look_at_the_rules, ask_who_is_ahead])
def test_half_entered_dice_outlast_a_look_elsewhere(switch_on, interrupt):
    device = switch_on(SWIMMING, real_dice=True)
    device.press("up", "up", "up", "a", "down")
    interrupt(device)
    device.press("a", "a")
    assert rolls(device) == ["3 6"]
