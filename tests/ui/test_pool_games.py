from engine import EASY, EXPERT, PERSON
from engine.save import Save
from engine.settings import POOL_VIEW
from tests.playing import (
    NEARLY_WON,
    PIXELS_A_FRAME,
    SCATTERED,
    SWIMMING,
    choose,
    jump,
    largest_frame,
    lit,
    pause_and_choose,
    play_to_the_end,
    roll,
    rolls,
    saved,
    standing,
    turns,
    wait_for,
)
from tests.ui.looking import CloseUp, RoundPool

NAMES = ("Yellow", "Green", "Red", "Orange", "Blue", "Purple")


def assert_round_pool_shows(device, frogs):
    view = RoundPool(device)
    for seat, row in enumerate(frogs):
        for frog, cell in enumerate(row, 1):
            assert not cell or view.shows_frog(seat, frog, cell), (seat, frog)


def test_people_play_a_whole_game_on_the_round_pool_by_shaking(switch_on):
    save, players = Save(), 6
    save.settings[POOL_VIEW] = 1
    device = switch_on(seed=players, nvm=save.pack())
    device.press("a", "right", "left", *["right"] * (players - 2), "a", "a", "a", "a")
    while not (now := standing(device))["winners"]:
        wait_for(device, "Shake me")
        assert device.shows(NAMES[now["turn"] - 1])
        assert_round_pool_shows(device, now["frogs"])
        played = len(turns(device))
        device.shake()
        assert len(rolls(device)) == played + 1
        device.press("select")
        while len(turns(device)) == played:
            device.press("a")
    wait_for(device, f"{NAMES[standing(device)['winners'][0] - 1]} wins!")
    assert len(standing(device)["frogs"]) == players
    assert largest_frame(device) <= PIXELS_A_FRAME
    assert len(lit(device)) == 24


def test_pressing_only_a_plays_a_game_against_normal_and_starts_another(switch_on):
    device = switch_on(seed=5)
    while len(device.records()) < 2:
        device.press("a")
        assert device.now_ms < 300_000
    assert device.records()[1].startswith("game pool\nplayers yellow green\n")
    assert saved(device).wins[6] == 1  # the computer's


def test_the_computers_move_is_shown_before_it_is_made(switch_on):
    device = switch_on(NEARLY_WON, levels=[EASY, PERSON], dice=[6, 1])
    wait_for(device, "6+1=7")
    assert device.tabletop()["jump"] == (0, 5, 22, 5)
    wait_for(device, "Yellow wins!")


def test_a_frog_hops_cell_by_cell_on_the_ring_and_a_press_skips_that(switch_on):
    device = switch_on(SCATTERED, dice=[6, 5, 6, 5])
    roll(device)
    device.press("right", "right", "a")
    yellow_at = []
    for _ in range(50):
        yellow_at += [cell for cell, (r, g, b) in lit(device).items() if r > g > 10 and not b]
        device.wait(30)
    assert list(dict.fromkeys(yellow_at))[-10:] == list(range(10, 20))
    roll(device)
    device.press("right", "right", "a", "a", "up")
    assert device.shows("Shake me")


def test_undo_takes_back_the_computers_move_too_and_gives_the_same_dice(switch_on):
    device = switch_on(SWIMMING, levels=[PERSON, EXPERT], dice=[1, 2, 3, 3, 5, 6])
    start = standing(device)
    roll(device)
    jump(device, "left")
    roll(device)
    pause_and_choose(device, "Undo")
    assert standing(device) == start
    assert device.console[-3:] == ["undo", "undo", "# rolled 1 2"]
    assert CloseUp(device).shows_frog(1, 2, 12)
    device.press("start")
    assert not device.shows("Undo")
    device.power_cycle()  # which must not be a way to roll again either
    device.press("a")
    device.wait(200)
    jump(device, "up", "left")
    roll(device)
    assert rolls(device)[-3:] == ["1 2", "3 3", "5 6"]
    device.press("start")
    assert sum(saved(device).faces) == 6


def test_a_win_can_be_undone_and_is_then_not_counted(switch_on):
    device = switch_on(NEARLY_WON, dice=[6, 1])
    play_to_the_end(device)
    assert saved(device).wins[0] == 1
    device.wait(4000)
    choose(device, "Undo")
    device.press("start")
    assert standing(device)["winners"] == []
    assert saved(device).wins[0] == 0


def test_who_is_ahead_and_which_rolls_would_win(switch_on):
    device = switch_on(NEARLY_WON)
    device.press("select")
    assert device.shows("⚀⚅ ⚁⚄ ⚂⚃")
    yellow, green = (int(text[:-1]) for text in device.texts() if text.endswith("%"))
    assert yellow > green > 0
    assert yellow + green == 100
    device.press("b")
    assert device.shows("Shake me")


def test_the_review_shows_the_costliest_move_and_praises_a_faultless_player(switch_on):
    device = switch_on(NEARLY_WON, dice=[6, 1, 2, 2, 1, 1])
    roll(device)
    jump(device, "right")
    play_to_the_end(device)
    device.wait(4000)
    choose(device, "The coach")
    device.press("a")
    assert device.shows("6-1=5")
    wait_for(device, "You could have won with that roll!")
    device.press("b", "right")
    assert device.shows("Review: ■ Green")
    assert device.shows("Not one costly move")
