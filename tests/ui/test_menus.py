from collections import Counter

import pytest

from engine.settings import RING_TURN
from tests.playing import (
    FION_THREE,
    NEARLY_WON,
    SCATTERED,
    SWIMMING,
    change_setting,
    choose,
    jump,
    lit,
    pause_and_choose,
    play_to_the_end,
    roll,
    rolls,
    saved,
    wait_for,
)


def sounds_of(device, action):
    device.tones.clear()
    action()
    return [(round(hertz), loudness) for _, hertz, loudness in device.tones if hertz and loudness]


def test_select_on_the_title_switches_language_and_it_is_remembered(switch_on):
    device = switch_on()
    device.press("select")
    assert device.shows("Apprendre")
    device.power_cycle()
    assert device.shows("Apprendre")
    device.press("select")
    assert device.shows("Learn")


def test_the_language_can_change_in_the_middle_of_a_game(switch_on):
    device = switch_on(f"{FION_THREE}; fion 3")
    change_setting(device, "language", "right")
    assert device.shows("Les 2 et les 4 circulent")


def test_screen_and_ring_brightness_take_effect_and_are_remembered(switch_on):
    device = switch_on(SWIMMING)
    backlight = device.backlight
    change_setting(device, "screen", "left")
    change_setting(device, "ring", "left", "left")
    device.power_cycle()
    assert 0 < device.backlight < backlight
    assert lit(device) == {}


def test_animations_can_be_faster(switch_on):
    def time_a_roll(device):
        start = device.now_ms
        roll(device)
        return device.now_ms - start

    fast = switch_on(SWIMMING)
    change_setting(fast, "speed", "right")
    assert time_a_roll(fast) < 0.75 * time_a_roll(switch_on(SWIMMING))


def test_shaking_can_be_turned_off(switch_on):
    device = switch_on(SWIMMING)
    change_setting(device, "shake", "left", "left")
    device.shake()
    assert not rolls(device)
    assert device.shows("Your turn")


@pytest.mark.parametrize("board", ["pybadge", "pico"])
def test_dice_hops_splashes_and_the_win_each_sound_and_then_stop(switch_on, board):
    device = switch_on(SCATTERED, board=board, dice=[1, 4])
    rattle = sounds_of(device, device.shake)
    hop_and_splash = sounds_of(device, lambda: jump(device))
    assert {620, 930} <= {hertz for hertz, _ in rattle}
    assert {520, 780, 1570} <= {hertz for hertz, _ in hop_and_splash}
    assert not all(device.tone)
    winner = switch_on(NEARLY_WON, board=board, dice=[6, 1])
    play_to_the_end(winner)
    assert [hertz for hertz, _ in sounds_of(winner, lambda: winner.wait(3000))][-2:] == [1047, 1319]


def test_volume_and_mute(switch_on):
    device = switch_on(SWIMMING)
    roll(device)
    (_, normal), *_ = sounds_of(device, lambda: device.press("up"))
    change_setting(device, "volume", "right")
    assert sounds_of(device, lambda: device.press("up"))[0][1] > normal
    change_setting(device, "sound", "left")
    assert sounds_of(device, lambda: jump(device)) == []


@pytest.mark.parametrize(("record", "first_page"), [(SWIMMING, "Line up"), (FION_THREE, "eggs")])
def test_help_from_the_pause_menu_is_for_the_game_in_play(switch_on, record, first_page):
    device = switch_on(record)
    pause_and_choose(device, "How to play")
    assert device.shows(first_page)
    device.press("right", "left", "b")
    assert device.shows("Pause")


def test_the_scores_count_every_die_that_was_rolled(switch_on):
    device = switch_on(seed=4)
    device.press("a")
    play_to_the_end(device)
    device.power_cycle()
    people, computer = (Counter("".join(rolls(device)[seat::2])) for seat in (0, 1))
    assert saved(device).faces == [
        counts[face] for counts in (people, computer) for face in "123456"
    ]
    choose(device, "More")
    choose(device, "Scores")
    device.press("a", "a")
    assert device.shows("People " + " ".join(str(people[face]) for face in "123456"))
    assert device.shows(f"expected: {(2 * len(rolls(device)[::2]) + 3) // 6}")


@pytest.mark.parametrize("board", ["pybadge", "pygamer", "pico"])
def test_the_self_test_tries_each_part_and_prints_a_report(switch_on, board):
    device = switch_on(board=board, held=["b"])
    device.press("b", "start", "select", "up", "down", "right", "a")
    device.shake()
    wait_for(device, "Shakes: 1")
    device.press("a")
    walked = set()
    for _ in range(60):
        walked |= set(lit(device))
        device.wait(50)
    assert len(walked) >= 23
    device.press("right", "right")
    assert sorted(lit(device)) == [3, 4, 5, 6]
    device.press("a", "a")
    report = "\n".join(device.console)
    for line in ("not pressed: 1 Left", "1 shakes", "turned by 2", "save:", "redraw:", "Expert"):
        assert line in report
    assert ("3999 mV" in report) == (board != "pico")
    device.power_cycle()
    assert saved(device).settings[RING_TURN] == 2
    device.press(*["a"] * 5)
    assert [cell for cell, colour in lit(device).items() if min(colour)] == [3]  # the footbridge


def test_the_self_test_lights_a_ring_that_is_set_to_off(switch_on):
    device = switch_on(SWIMMING)
    change_setting(device, "ring", "left", "left")
    device.power_cycle(held=["b"])
    device.press("a", "a", "up", "right")
    assert len(lit(device)) == 4


def test_b_goes_back_one_menu(switch_on):
    device = switch_on()
    choose(device, "More")
    device.press("a", "b")
    assert device.shows("Self-test")
