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
PAGES_BEFORE = {
    "no overshoot": ("watch the jump", "one too far", "the lap"),
    "win": ("a die to play", "both dice"),
}
# Wrong moves, and the sentence that each gets.
MISTAKES = {
    "split": [("a a", "dice swapped"), ("left a", "one frog only"), ("down a a", "split, again")],
    "sum": [("a a", "sum, how far"), ("up right right a", "wrong frog")],
    "difference": [("a a", "difference, how far"), ("up right right a", "difference, again")],
    "push": [("up left a", "push, how far"), ("left a", "push, again")],
    "no overshoot": [
        ("right right a", "no overshoot, how far"),
        ("down right right a", "no overshoot, again"),
    ],
    "win": [("a a", "dice swapped"), ("down a a", "win, again")],
}


def hear(device, key, pressing=""):
    wait_for(device, "pool_lesson:" + key, pressing=pressing)


def play(device, buttons):
    for button in buttons:
        device.press(button)
        device.wait(1500 if button == "a" else 0)


def answer(device, key):
    play(device, ANSWERS[key])
    hear(device, key + ", done")


def follow_the_lesson(device, throw, attempt):
    choose(device, "Learn")
    for key in ("the aim", "the lanes", "the buttons"):
        hear(device, key, pressing="a")
    device.press("a")
    throw()
    hear(device, "dive")
    hear(device, "dive, done", pressing="a")
    for key in ANSWERS:
        device.press("a")
        for page in PAGES_BEFORE.get(key, ()):
            hear(device, page)
            wait_for(device, "pool_exercise:next or back")
            in_line = sum(CloseUp(device).shows_frog(0, frog, 9) for frog in range(1, 6))
            assert (in_line == 5) == (page == "a die to play")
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


def test_a_wrong_move_is_named_and_gets_another_try_and_no_saved_game_is_touched(switch_on):
    save = staged_save(SWIMMING).pack()
    device = switch_on(board="pico", nvm=save)

    def stumble(device, key):
        before = device.screen()
        for presses, sentence in MISTAKES[key]:
            play(device, presses.split())
            wait_for(device, "pool_lesson_mistakes:" + sentence)
            device.press("a")
            assert device.screen() == before
        answer(device, key)

    follow_the_lesson(device, lambda: device.press("a"), stumble)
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
    for page in ("split", "shake to roll", "the buttons", "the lanes", "the aim"):
        device.press("b")
        assert sees(device, "pool_lesson:" + page)
    hear(device, "split", pressing="a")
    device.press("start", "a")
    assert sees(device, "pool_lesson:split")
    device.press("start")
    choose(device, "Title")
    assert device.shows("Le Fion de Poule")
