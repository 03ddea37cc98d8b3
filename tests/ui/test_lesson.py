import pytest

from host_sim.checks.driving import sees, wait_for
from host_sim.checks.gallery.staging import staged_save
from tests.playing import SWIMMING, choose, lit
from tests.ui.looking import CloseUp

# What a learner presses who has understood, from where the cursor starts.
ANSWERS = {
    "split": ["right", "a", "a"],
    "sum": ["right", "right", "a"],
    "difference": ["left", "a"],
    "push": ["up", "right", "a"],
    "no overshoot": ["left", "a"],
    "win": ["right", "a", "a"],
}


def hear(device, key, pressing=""):
    wait_for(device, "pool_lesson:" + key, pressing=pressing)


def answer(device, key):
    for button in ANSWERS[key]:
        device.press(button)
        device.wait(1500 if button == "a" else 0)
    hear(device, key + ", done")


def follow_the_lesson(device, throw, attempt):
    choose(device, "Learn")
    for key in ("the aim", "the lanes"):
        hear(device, key)
        device.press("a")
    throw()
    hear(device, "dive")
    hear(device, "dive, done", pressing="a")
    for key in ANSWERS:
        device.press("a")
        if key == "no overshoot":
            for sentence in ("watch the jump", "one too far", "the lap"):
                hear(device, sentence)
                wait_for(device, "pool_exercise:next or back")
                device.press("a")
        hear(device, key)
        attempt(device, key)
    wait_for(device, "pool_exercise:next or back")
    assert all(CloseUp(device).shows_frog(0, frog, 9) for frog in range(1, 6))
    assert 9 in lit(device)
    device.press("a")
    assert device.shows("Le Fion de Poule")


@pytest.mark.parametrize("board", ["pybadge", "pybadge-lc"])
def test_it_is_followed_by_shaking_or_by_buttons_within_three_minutes(switch_on, board):
    device = switch_on(board=board)

    def throw():
        if board == "pybadge":
            hear(device, "shake to roll")
            device.shake()
        else:
            hear(device, "press to roll")
            device.press("a")

    follow_the_lesson(device, throw, answer)
    assert device.now_ms < 60_000  # which leaves two for reading and thinking


def test_a_wrong_move_gets_a_kind_word_and_another_try_and_no_saved_game_is_touched(switch_on):
    save = staged_save(SWIMMING).pack()
    device = switch_on(board="pico", nvm=save)

    def stumble_twice(device, key):
        before = device.screen()
        for _ in range(2):
            hear(device, key + ", again", pressing="a")
            device.press("a")
            assert device.screen() == before
        answer(device, key)

    follow_the_lesson(device, lambda: device.press("a"), stumble_twice)
    assert (device.console, device.flash.writes) == ([], 0)
    assert device.shows("Continue")


@pytest.mark.parametrize("button", ["b", "start"])
def test_the_first_page_can_be_left(switch_on, button):
    device = switch_on()
    choose(device, "Learn")
    hear(device, "the aim")
    device.press(button)
    assert device.shows("Le Fion de Poule")


def test_select_shows_the_answer_b_goes_back_and_start_leads_out(switch_on):
    device = switch_on()
    choose(device, "Learn")
    hear(device, "split", pressing="a")
    device.press("select")
    hear(device, "split, done", pressing="a")
    device.press("a", "b")
    assert sees(device, "pool_lesson:split")
    device.press("start", "a")
    assert sees(device, "pool_lesson:split")
    device.press("start")
    choose(device, "Title")
    assert device.shows("Le Fion de Poule")
