"""What Le Fion de Poule says is true at the moment at which it says it."""

import re
from itertools import pairwise

import pytest

from engine import OWN_THROWS
from engine.settings import FAMILY_WORDS
from host_sim.checks.driving import pick
from host_sim.checks.gallery.staging import staged_save
from tests.playing import FION_THREE, choose, rolls, wait_for
from tests.ui.looking import faces_on_screen
from tests.ui.test_fion_games import FOUR, digits

TWO_FOR_ONE_STONE = f"{FOUR}; stones 3 2 2 1; round 2 1 1 1 3"
both_ways = pytest.mark.parametrize("options", [0, OWN_THROWS], ids=["together", "one by one"])


def calls_from_now(device):
    """A list that gains each new text at the top of the screen."""
    calls = []

    def note():
        for label in device.labels():
            if label.y == 0 and [label.text] != calls[-1:]:
                calls.append(label.text)

    device.watch(32, note)
    return calls


def throw(device, times=1):
    for _ in range(times):
        wait_for(device, "Shake or")
        device.press("a")
        wait_for(device, "whole round")


def test_no_screen_of_a_family_game_has_the_word(switch_on):
    save = staged_save(language="fr")
    save.settings[FAMILY_WORDS] = 1
    device, seen = switch_on(nvm=save.pack(), seed=81), set()
    device.watch(64, lambda: seen.update(device.texts()))
    pick(device, "title:fion")
    device.press("down", "right", "down", "right", "a", "a", "a", "a")  # one by one, five stones
    for page in ("Comment jouer", "Réglages"):
        device.press("start")
        choose(device, page)
        wait_for(device, "Reprendre", pressing="a")
        device.press("a")
    wait_for(device, "Rejouer", 200_000, pressing="a")
    assert {text for text in seen if "fion" in text.lower()} == {"Le Fion de Poule", "Mots du Fion"}
    for words in ("lance le gros dé", "lancera le gros dé", "Dans le nid", "au gros dé"):
        assert any(words in text for text in seen), words


@pytest.mark.parametrize(
    ("options", "prompts"),
    [(0, []), (OWN_THROWS, ["■ Green, roll for a stone!", "▲ Red, roll for a stone!"])],
)
def test_a_roll_off_is_announced_and_explained_and_only_a_tie_is_called_one(
    switch_on, options, prompts
):
    save = staged_save(TWO_FOR_ONE_STONE, options=options)
    device = switch_on(save, dice=digits("5 2 2 555  4 4  1 6"))
    wait_for(device, "A tie!", pressing="a")
    calls = calls_from_now(device)
    for faces in ([[], [4], [4], []], [[], [1], [6], []]):
        device.wait(100)
        device.press("a")
        assert device.shows("Highest roll wins")
        throw(device, len(prompts) or 1)
        wait_for(device, "go on")
        assert faces_on_screen(device, 4) == faces
    roll_off = ["A tie! Time for a roll-off", *prompts, "Roll-off for the last stone"]
    assert calls == [*roll_off, *roll_off, "▲ Red takes a stone!", "The eggs have spoken!"]


def test_holding_a_does_not_run_past_a_tie(switch_on):
    device = switch_on(TWO_FOR_ONE_STONE, dice=digits("5 2 2 555"))
    device.hold("a", 5000)
    assert device.shows("A tie!")
    assert len(rolls(device)) == 1


@both_ways
def test_the_catch_up_numbers_its_throws_and_shows_a_chance_only_before_one(switch_on, options):
    save = staged_save(f"{FION_THREE}; stones 1 0 0; round 3 0 1 2; catch-up 3", options=options)
    device = switch_on(save, dice=digits("5 55  5 35  3 5"))
    for number, chance in enumerate(("▲ 1 in 6", "▲ 1 in 11", "▲ 1 in 6"), 1):
        wait_for(device, "Shake or")
        assert device.shows(f"{number} of 3")
        throw(device, bool(options))
        assert chance in device.texts()
        throw(device)
        while len(rolls(device)) < number:
            device.wait(32)
        assert {f"Catch-up: throw {number} of 3", "■ Green", "▲ Red"} <= set(device.texts())


def test_one_egg_is_not_eggs(switch_on):
    device = switch_on(staged_save(f"{FION_THREE}; round 3 1 2 2", options=OWN_THROWS))
    assert device.shows("Yellow, throw your egg!")
    throw(device)
    wait_for(device, "Green, throw your eggs!")


@pytest.mark.parametrize("finishers", [2, 3, 4])
def test_the_finishers_stand_apart_in_the_cry(switch_on, finishers):
    record = "game fion; players orange purple yellow red; round 2 1 1 1 1"
    device = switch_on(record, dice=([2] * finishers + [5, 5])[:4])
    wait_for(device, "In the nest!", pressing="a")
    names = [label for label in device.labels() if re.match("[◆✖●▲]", label.text)]
    assert len(names) == finishers
    assert all(right.x - left.x - left.width >= 10 for left, right in pairwise(names))


@pytest.mark.parametrize(
    ("stones", "words"), [("2 2 2", "Nobody lost"), ("3 3 0", "The losers buy")]
)
def test_only_losers_buy_the_drinks(switch_on, stones, words):
    device = switch_on(f"{FION_THREE}; stones {stones}; round 2 1 1 1", dice=[2, 2, 2])
    wait_for(device, "share the victory", pressing="a")
    assert device.shows(words)


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Most stones wins", "share the win", "roll off: highest wins"]),
        ("fr", ["le plus de pierres gagne", "on partage la victoire", "On les joue au dé"]),
    ],
)
def test_the_last_page_of_the_rules_says_who_wins(switch_on, language, phrases):
    device = switch_on(staged_save(FION_THREE, language=language))
    device.press("start", "down", "a", "a", "a", "a")
    assert all(map(device.shows, phrases)), device.texts()
    assert not device.shows("eggs")
    assert not device.shows("œufs")


@pytest.mark.parametrize(("language", "word"), [("en", "clockwise"), ("fr", "sens horaire")])
def test_the_set_up_says_which_way_the_colours_go(switch_on, language, word):
    device = switch_on(nvm=staged_save(language=language).pack())
    device.press("down", "a", "a")
    assert device.shows(word)
