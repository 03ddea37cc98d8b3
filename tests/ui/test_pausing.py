"""Pauses, and presses that come too soon."""

import pytest

from engine import EASY, PERSON
from host_sim.checks.gallery.staging import staged_save
from host_sim.virtual.probe import Probe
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
    roll,
    rolls,
    standing,
    turns,
    wait_for,
)
from tests.ui.looking import CHOSEN, RoundPool, below_the_status


class SlowDisplay(Probe):
    """A new screen takes its time, as on a board. The simulator's otherwise takes none."""

    seconds = 0

    def adapt(self, module, members):
        if module == "time":
            self._sleep = members["sleep"]
        return members

    def refreshed(self, root_group, boxes, new_root):
        if new_root:
            self._sleep(self.seconds)


class FileWatch(Probe):
    def __init__(self):
        self.paths = []

    def opened(self, path, file):
        self.paths.append(path)
        return file


def half_way_through_a_move(switch_on, **options):
    """Frog 1 has jumped and pushed, and the cursor is on frog 4."""
    device = switch_on(SCATTERED, dice=[1, 4], **options)
    roll(device)
    jump(device)
    device.press("up", "up")
    return device


@pytest.mark.parametrize("record", [SWIMMING, FION_THREE])
@pytest.mark.parametrize("way_back", ["a", "b", "start"])
def test_the_game_stays_loaded_behind_the_pause(switch_on, record, way_back):
    files = FileWatch()
    device = switch_on(record, probe=files)
    before = below_the_status(device)
    device.press("start")
    assert device.shows("Pause: game saved")
    files.paths.clear()
    device.press(way_back)
    assert below_the_status(device) == before
    assert [path for path in files.paths if "/texts/" not in path] == []  # no code and no art
    assert len(device.records()) == 1
    device.shake()
    assert len(rolls(device)) == 1


@pytest.mark.parametrize("side_page", ["", "Who is ahead", "How to play", "Settings"])
def test_a_half_made_move_survives_a_pause(switch_on, side_page):
    device = half_way_through_a_move(switch_on)
    before = device.texts(), lit(device)
    device.press("start")
    if side_page:
        choose(device, side_page)
        device.press("b")
    device.press("a")
    assert (device.texts(), lit(device)) == before
    jump(device)
    assert turns(device) == ["1 4: 1+1 4+4"]


@pytest.mark.parametrize("setting", ["language", "view"])
def test_a_half_made_move_survives_a_change_of_language_or_view(switch_on, setting):
    device = half_way_through_a_move(switch_on)
    change_setting(device, setting, "right")
    if setting == "language":
        assert device.shows("Ⓑ retour")
    else:
        view = RoundPool(device)
        assert view.shows_frog(0, 1, 9) and view.shows_frog(1, 1, 10)
        assert view.shows_mark(CHOSEN, 4, 3)
    device.press("b")  # the first jump can still be taken back
    device.wait(500)
    jump(device)
    jump(device, "up")
    assert turns(device) == ["1 4: 1+1 3+4"]


@pytest.mark.parametrize("after_ms", [0, 200, 500])
def test_a_side_page_in_the_middle_of_any_jump_loses_nothing_and_repeats_nothing(
    switch_on, after_ms
):
    device = switch_on(NEARLY_WON, levels=[PERSON, EASY], dice=[1, 4, 2, 3])
    roll(device)
    for then in ("Ⓑ back", "Shake me"):
        device.press("a")
        device.wait(after_ms)
        pause_and_choose(device, "How to play")
        device.press("b", "a")
        wait_for(device, then)
    assert turns(device)[0] == "1 4: 1+4 5+1"
    assert rolls(device) == ["1 4", "2 3"]
    assert standing(device)["turn"] == 1


def test_the_computer_waits_while_the_game_is_paused(switch_on):
    device = switch_on(SWIMMING, levels=[EASY, PERSON])
    device.press("start")
    device.shake()
    device.wait(10_000)
    assert not rolls(device)
    device.press("a")
    wait_for(device, "Shake me")
    assert len(turns(device)) == 1


@pytest.mark.parametrize("opening", [["start"], ["start", "down", "a", "b"]], ids=["", "redrawn"])
def test_an_impatient_a_on_back_to_the_game_confirms_no_jump(switch_on, opening):
    display = SlowDisplay()
    device = switch_on(SCATTERED, dice=[1, 4], probe=display)
    roll(device)
    device.press("right", *opening)
    display.seconds = 0.5
    device.press("a", "a", "a")
    device.wait(3000)
    assert not turns(device)
    assert device.shows("4-1=3")
    jump(device)
    assert turns(device) == ["1 4: 1+3"]


@pytest.mark.parametrize(
    ("record", "leading_there", "next_screen"),
    [
        ("", [], "How many players?"),
        ("", ["a"] * 4, "Shake me"),
        ("", ["right"], "Line up your five frogs"),
        ("", ["right", "down", "a"], "tip costs"),
        (SWIMMING, [], "Shake me"),
        (SWIMMING, ["a", "select"], "Shake me"),
        (SWIMMING, ["down"], "A game is not finished"),
        (FION_THREE, [], "roll the hen's die"),
    ],
)
def test_a_press_made_before_a_screen_shows_never_acts_on_it(
    switch_on, record, leading_there, next_screen
):
    display = SlowDisplay()
    device = switch_on(nvm=staged_save(record).pack(), probe=display)
    device.press(*leading_there)
    display.seconds = 0.5
    device.press("a", "a", "a")
    device.wait(3000)
    assert device.shows(next_screen)
    assert not device.shows("Ⓑ back") or not device.records()
    assert not rolls(device)


def test_of_two_buttons_pressed_together_only_one_leaves_the_pause(switch_on):
    device = switch_on(SWIMMING)
    device.press("start")
    device.set_button("b", True)
    device.hold("a", 1000)
    assert device.shows("Shake me")
    assert not rolls(device)


@pytest.mark.parametrize("real_dice", [False, True])
def test_start_on_who_is_ahead_pauses(switch_on, real_dice):
    device = switch_on(SWIMMING, real_dice=real_dice)
    before = device.texts()
    device.press("select", "start")
    assert device.shows("Pause: game saved")
    device.press("a")
    assert device.texts() == before


def test_a_side_page_opened_while_a_frog_hops_back_finds_it_back(switch_on):
    device = switch_on(SCATTERED, dice=[1, 4], round_pool=True)
    roll(device)
    before = below_the_status(device)
    jump(device)
    device.set_button("b", True)
    device.wait(40)
    device.set_button("b", False)
    device.wait(50)
    assert below_the_status(device) != before
    pause_and_choose(device, "Settings")
    device.press("a", "a")
    assert below_the_status(device) == before
