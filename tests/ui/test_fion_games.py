import pytest

from engine import NORMAL, OWN_THROWS, PERSON
from host_sim.checks.gallery.staging import staged_save
from tests.playing import (
    FION_THREE,
    PIXELS_A_FRAME,
    choose,
    largest_frame,
    rolls,
    saved,
    standing,
    wait_for,
)
from tests.ui.looking import eggs_on_screen, faces_on_screen

FOUR = "game fion; players yellow green red orange"


def digits(text):
    return [int(digit) for digit in text if digit.isdigit()]


def eggs_on_ring(device, seats):
    arc, ring = 24 // seats, device.ring()
    starts = [(24 - 2 * arc + seat * arc) % 24 for seat in range(seats)]
    return [sum(map(any, ring[start : start + arc])) for start in starts]


@pytest.mark.parametrize("players", [3, 4])
def test_people_play_a_whole_game_by_shaking(switch_on, players):
    device = switch_on(seed=players)
    device.press("down", "a", "right", "left", *["right"] * (players - 3), "a", "a", "a", "a")
    while not device.shows("Play again"):
        device.wait(300)
        if device.shows("Shake or"):
            device.wait(1500)  # the ring may still be showing the fion
            now, before = standing(device), len(rolls(device))
            if now["next"] != "roll-off":
                assert eggs_on_screen(device, players) == now["eggs"]
            if now["next"] not in ("roll-off", "fion"):
                assert eggs_on_ring(device, players) == [min(n, 24 // players) for n in now["eggs"]]
            device.shake()
            assert len(rolls(device)) == before + 1
        elif any(map(device.shows, ("Ⓐ go on", "next round", "stone is taken"))):
            device.press("a")
    assert sum(standing(device)["stones"]) == 9
    assert device.shows("buy the drinks")
    assert saved(device).wins[7:11] == [int(s in standing(device)["winners"]) for s in (1, 2, 3, 4)]
    assert largest_frame(device) <= PIXELS_A_FRAME


def test_whoever_looks_oldest_is_seat_one_and_is_asked_by_colour(switch_on):
    device = switch_on(dice=[3])
    device.press("down", "a", "a", "a", "up", "left", "a", "up", "a")
    assert device.console == ["game fion", "players red yellow green"]
    assert device.shows("Red, roll the hen's die")
    device.shake()
    wait_for(device, "The 2s go left, the 4s right")
    assert device.shows("The 3s go out")


def test_the_cry_the_stone_and_the_chances_in_the_catch_up(switch_on):
    device = switch_on(f"{FION_THREE}; round 3 1 1 2", dice=digits("3 5 55 5 55"))
    device.press("a")
    wait_for(device, "In the nest!")
    wait_for(device, "Shake or")
    assert {"Catch-up: throw 1 of 3", "■ 1 in 2", "▲ 1 in 6", "◉1"} <= set(device.texts())
    device.press("a")
    wait_for(device, "throw 2 of 3")
    wait_for(device, "■ 1 in 3")


def test_a_tray_holds_nearly_every_egg(switch_on):
    device = switch_on(f"{FOUR}; round 6 1 17 1 1", dice=digits("5" + "3" * 17 + "1 3"))
    device.press("a")
    wait_for(device, "Catch-up")
    wait_for(device, "Shake or")
    assert eggs_on_screen(device, 4) == [0, 19, 0, 1]
    assert largest_frame(device) <= PIXELS_A_FRAME


def test_holding_a_runs_on_to_the_end_of_the_round_and_no_further(switch_on):
    device = switch_on(FION_THREE)
    device.hold("a", 700)
    wait_for(device, "next round", 8000)
    device.wait(5000)
    assert device.shows("next round")
    assert standing(device)["next"] == "fion"
    assert largest_frame(device) <= PIXELS_A_FRAME


def test_the_computer_throws_by_itself_when_no_person_has_eggs(switch_on):
    record = f"{FION_THREE}; stones 1 0 0; round 3 0 4 5; catch-up 3"
    device = switch_on(record, levels=[PERSON, NORMAL, NORMAL])
    wait_for(device, "Ⓐ go on")
    device.press("start")
    faces = saved(device).faces
    assert sum(faces[:6]) == 0 < sum(faces[6:])


def test_a_tied_roll_off_is_thrown_again_and_the_victory_shared(switch_on):
    record = f"{FOUR}; stones 3 2 2 1; round 2 1 1 1 3"
    device = switch_on(record, dice=digits("5 2 2 555 4 4 6 1"))
    for _ in range(3):
        wait_for(device, "Shake or", pressing="a")
        device.press("a")
        wait_for(device, "skip")
    wait_for(device, "stone is taken", pressing="a")
    assert device.console[-3] == "roll-off - 4 4 -"
    device.press("a")
    assert device.shows("Yellow ■ Green share the victory")


def test_the_last_throw_stays_readable_until_the_next_begins(switch_on):
    device = switch_on(f"{FION_THREE}; fion 3", dice=digits("33316 11556 12466"))
    device.press("a")
    device.wait(20_000)
    assert device.shows("Shake or")
    assert faces_on_screen(device, 3) == [digits("123336"), digits("114556"), digits("166")]
    device.dice.extend(digits("111 555566 666"))
    device.shake()
    assert faces_on_screen(device, 3) == [digits("111"), digits("555566"), digits("666")]


def test_the_rounds_last_throw_waits_for_a_press(switch_on):
    device = switch_on(
        f"{FION_THREE}; stones 1 0 0; round 3 0 1 2; catch-up 1", dice=digits("5 16")
    )
    device.press("a")
    device.wait(20_000)
    assert faces_on_screen(device, 3) == [[], [5], [1, 6]]
    device.press("a")
    assert device.shows("▲ Red, roll")


@pytest.mark.parametrize("is_switched_off", [False, True])
def test_each_person_shakes_for_their_own_eggs_which_travel_once_all_have(
    switch_on, is_switched_off
):
    save = staged_save(f"{FION_THREE}; fion 3", [PERSON, NORMAL, PERSON], options=OWN_THROWS)
    device = switch_on(save, board="pico", dice=digits("33326 12345 66411"))
    assert device.shows("● Yellow, throw your eggs")
    device.shake()
    wait_for(device, "▲ Red, throw your eggs")
    if is_switched_off:
        device.power_cycle()
        device.press("a")
    device.wait(5000)
    assert device.shows("▲ Red, throw your eggs")
    assert faces_on_screen(device, 3) == [digits("23336"), digits("12345"), []]
    assert not rolls(device)
    device.shake()
    assert device.console[-1] == "throw 33326 12345 66411"
    wait_for(device, "● Yellow, throw your eggs")
    assert eggs_on_screen(device, 3) == standing(device)["eggs"] == [2, 4, 5]
    assert (sum(saved(device).faces[:6]), sum(saved(device).faces[6:])) == (10, 5)


def test_a_player_without_eggs_is_not_asked_to_throw(switch_on):
    catch_up = f"{FION_THREE}; stones 0 1 0; round 3 1 0 2; catch-up 3"
    device = switch_on(staged_save(catch_up, options=OWN_THROWS), dice=digits("5 16"))
    for name in ("● Yellow", "▲ Red"):
        wait_for(device, name + ": catch-up 1 of 3")
        device.shake()
    assert device.console[-1] == "throw 5 - 16"


def test_the_cry_has_the_screen_the_ring_and_the_sound_and_tapping_cannot_miss_it(switch_on):
    device = switch_on(f"{FION_THREE}; round 3 1 1 2", dice=digits("5 3 55"))
    wait_for(device, "In the nest!", pressing="a")
    assert set(device.texts()) == {"In the nest!", "■ Green", "Ⓐ skip"}
    assert next(label for label in device.labels() if "nest" in label.text).height == 20
    device.tones.clear()
    device.press("a", "a")
    assert device.shows("In the nest!")
    assert all(green and not red and not blue for red, green, blue in device.ring())
    assert any(tone.loudness for tone in device.tones)
    wait_for(device, "Catch-up")
    device.wait(200)
    assert eggs_on_ring(device, 3) == [1, 0, 2]


def test_a_chance_is_said_as_a_child_would(switch_on):
    device = switch_on(f"{FOUR}; stones 1 0 0 0; round 3 0 3 7 9; catch-up 3")
    assert {"● Yellow", "■ 1 in 13", "▲ 1 in 425", "◆ a miracle"} <= set(device.texts())


@pytest.mark.parametrize(("presses", "word"), [([], "fion"), (["right"], "nid")])
def test_french_offers_family_words(switch_on, presses, word):
    save = staged_save(f"{FION_THREE}; round 3 1 1 2", language="fr")
    device = switch_on(save, dice=digits("5 3 55"))
    device.press("start")
    choose(device, "Réglages")
    device.press("up", *presses, "a", "a", "start")
    device.power_cycle()
    wait_for(device, f"Dans le {word} !", pressing="a")


def test_a_shake_goes_on_to_the_score_and_the_next_round_and_throws_nothing_more(switch_on):
    device = switch_on(
        f"{FION_THREE}; stones 1 0 0; round 3 0 1 2; catch-up 1", dice=digits("3 16")
    )
    for then in ("Ⓐ go on", "next round", "roll the hen's die"):
        device.shake()
        wait_for(device, then)
    device.wait(3000)
    assert len(rolls(device)) == 1
