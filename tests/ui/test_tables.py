"""The set-up: from a blank console to a game, house rules, and the last table."""

import pytest

from engine import EASY, EXPERT, PERSON
from tests.playing import (
    GIFT,
    choose,
    jump,
    pause_and_choose,
    roll,
    rolls,
    saved,
    standing,
    wait_for,
)


def test_five_presses_start_a_game_start_then_a_resumes_it_and_a_continues_it(switch_on):
    device = switch_on()
    device.press(*["a"] * 4)
    assert not device.records()
    device.press("a")
    assert device.records() == ["game pool\nplayers yellow green\n"]
    device.wait(5000)
    assert device.shows("Shake me")
    roll(device)
    before = device.texts()
    device.press("start")
    assert device.shows("Pause")
    device.press("a")
    assert device.texts() == before
    device.power_cycle()
    device.press("a")
    assert device.texts() == before
    assert rolls(device)[0] == rolls(device)[1]


@pytest.mark.parametrize("game", ["pool", "fion"])
def test_a_alone_plays_a_game_through_and_starts_another(switch_on, game):
    device = switch_on(seed=5)
    device.press(*["down"] * (game == "fion"))
    while len(device.records()) < 2:
        device.press("a")
        if device.shows("Play again"):  # which does not heed tapping
            assert standing(device)["winners"]
            device.wait(1000)
        assert device.now_ms < 300_000
    assert device.records()[1].splitlines()[:2] == device.records()[0].splitlines()[:2]
    assert device.console[0] == f"game {game}"
    assert sum(saved(device).wins) >= 1
    device.press("start")
    device.power_cycle()
    assert device.shows("Continue")


def test_the_set_up_chooses_colours_levels_and_who_starts(switch_on):
    device = switch_on()
    device.press("a", "right", "a", "right", "right", "down", "right", "down", "left", "a")
    device.press("b", "b", "a", "a")  # going back loses nothing
    device.press("left", "a", "up", "a")
    assert device.console[:3] == ["game pool", "players red green purple", "turn purple"]
    device.press("start")
    assert list(saved(device).game[7:10]) == [EXPERT, PERSON, PERSON]


@pytest.mark.parametrize(("game", "rule"), [("Pool", "rule own-line"), ("Le Fion", "rule short")])
def test_a_house_rule_goes_from_the_set_up_to_the_record_and_the_save(switch_on, game, rule):
    device = switch_on()
    choose(device, game)
    device.press("up", "right", "a", "a", "a", "a")
    assert device.console[2:] == [rule]
    device.press("start")
    device.power_cycle()
    device.press("a")
    assert device.records()[1] == device.records()[0]
    pause_and_choose(device, "Title")
    choose(device, game)
    device.press("a", "up", "right", "a", "a", "a", "a")
    assert device.records()[2] == device.records()[0].replace(rule + "\n", "")


def test_under_own_line_a_player_who_is_pushed_into_line_must_still_pass(switch_on):
    device = switch_on(GIFT.replace("; position", "; rule own-line; position"), dice=[1, 2, 3, 3])
    roll(device)
    assert device.shows("Lines up ■ Green: no win")
    jump(device)
    assert device.shows("■ Green needs a double")
    jump(device)
    assert device.shows("In line! A double wins it.")
    assert (standing(device)["frogs"][1], standing(device)["winners"]) == ([5] * 5, [])
    roll(device)
    device.press("select")
    assert device.shows("✓pass")
    wait_for(device, "■ Green wins! Five frogs in line", pressing="a")


def test_a_short_game_ends_with_its_fifth_stone(switch_on):
    device = switch_on()
    device.press("down", "a", "up", "right")
    wait_for(device, "Play again", limit_ms=200_000, pressing="a")
    assert sum(standing(device)["stones"]) == 5


def test_each_games_last_table_is_remembered_across_switching_off(switch_on):
    device = switch_on(board="pico")
    device.press("a", "right", "down", "right", "a", "left", "a", "down", "right", "a", "up", "a")
    pool_game = saved(device).game
    pause_and_choose(device, "Title")
    choose(device, "Le Fion")
    device.press("a", "right", "down", "right", "a", "a", "a", "a")
    fion_game = saved(device).game
    for name, game in (("Pool", pool_game), ("Le Fion", fion_game)):
        device.power_cycle()
        choose(device, name)
        device.press(*["a"] * 5)
        assert saved(device).game == game
    assert device.records()[2] == "game pool\nplayers purple green red\nturn red\n"


def test_a_game_that_was_only_continued_sets_the_next_table_too(switch_on):
    device = switch_on("game pool; players blue red purple", levels=[PERSON, EASY, PERSON])
    pause_and_choose(device, "Title")
    device.press("down", *["a"] * 5)
    assert device.shows("Blue Person ▲ Red ⌬ Easy ✖ Purple Person")
