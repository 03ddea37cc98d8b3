"""Tips with their reasons, who is ahead, and the review."""

import pytest

from engine import EASY, PERSON
from engine.pool.chances import CERTAIN, chances, chances_after
from engine.pool.history import percent
from engine.pool.rules import PASS, join, roll_of, step
from engine.save import FINISHED_SECTION
from host_sim.checks.gallery.staging import staged_save
from tests.playing import (
    GIFT,
    NEARLY_WON,
    TWO,
    choose,
    jump,
    near,
    pause_and_choose,
    play_to_the_end,
    read,
    roll,
    saved,
    turns,
    wait_for,
)
from tests.ui.looking import CloseUp
from tests.ui.steering import play_move
from tests.ui.tidiness import untidy

THREE = "game pool; players yellow green red"
SIX = f"{THREE} orange blue purple"


@pytest.mark.parametrize(
    ("record", "dice", "why"),
    [
        (NEARLY_WON, [6, 1], "● Yellow wins!"),
        (f"{TWO}; position 9,9,8,2,9/20,14,17,13,23", [5, 4], "Makes four in line"),
        (f"{TWO}; position 1,11,9,1,7/7,7,7,7,4", [4, 6], "Stops ■ Green winning"),
        (f"{TWO}; position 3,9,4,5,6/7,7,7,12,20", [4, 4], "Breaks ■ Green's line"),
        (f"{TWO}; position 9,9,9,9,5/20,14,17,13,23", [6, 5], "Doesn't go too far"),
    ],
)
def test_a_tip_says_why_for_as_long_as_the_cursor_is_on_it(switch_on, record, dice, why):
    device = switch_on(record, dice=dice)
    roll(device)
    device.press("select")
    assert device.shows(why)
    assert device.shows("✓")
    device.press("right")
    assert not device.shows(why)
    assert not device.shows("✓")


@pytest.mark.parametrize(
    ("record", "advice"),
    [
        (SIX, "Early days"),
        (f"{TWO}; position 5,6,7,8,3/9,1,15,20,12", "● Yellow leads"),
        (f"{THREE}; position 1,4,11,16,20/2,9,14,19,23/7,7,7,7,4", "▲ Red would win with ⚀⚁ ⚀⚃"),
    ],
)
def test_who_is_ahead_draws_each_chance_and_says_something_useful(switch_on, record, advice):
    device = switch_on(record)
    device.press("select")
    assert device.shows(advice)
    figures = [label for label in device.labels() if label.text.endswith("%")]
    percents = [int(label.text[:-1]) for label in figures]
    assert sum(percents) == 100
    assert percents == pytest.approx(
        [100 * it / CERTAIN for it in chances(read(record).pool)], abs=0.99
    )
    screen = device.screen()
    for label, figure in zip(figures, percents, strict=True):
        track = [screen.getpixel((x, label.y + 5)) for x in range(47, 134)]
        assert sum(near(pixel, 0x14345C) for pixel in track) == pytest.approx(
            76 - 0.76 * figure, abs=6
        )


def miss_a_win(switch_on, **options):
    """Yellow swims 5 where 7 would win, and wins later. It ends on the victory's menu."""
    device = switch_on(NEARLY_WON, levels=[PERSON, EASY], dice=[6, 1, 2, 2, 1, 1], **options)
    roll(device)
    jump(device, "right")
    play_to_the_end(device)
    return device


def test_the_review_and_its_moves_outlast_switching_off(switch_on):
    device = miss_a_win(switch_on)
    choose(device, "The coach")
    page, wins = device.screen(), saved(device).wins
    assert device.shows("Your choices cost you a lot. 1 move to try again")
    for _ in range(2):
        device.power_cycle()
        choose(device, "Last game")
        choose(device, "The coach")
        assert device.screen() == page
    device.press("a")
    wait_for(device, "You could have won")
    device.power_cycle()
    assert saved(device).wins == wins
    assert len(device.records()) == 1


def test_a_costly_move_is_shown_among_its_rivals_and_can_be_tried_until_it_is_bettered(switch_on):
    device, pool = miss_a_win(switch_on), read(NEARLY_WON).pool
    record, save = device.records(), saved(device).pack()
    choose(device, "The coach")
    device.press("a")
    assert CloseUp(device).shows_dot(1, 1, 9)
    wait_for(device, "You could have won")
    device.press("a")
    play_move(device, pool, step(1, 7))
    assert device.shows("You could have won")
    device.press("a")
    play_move(device, pool, step(5, 7))
    assert device.shows("Your chance goes up")
    device.press("a")
    assert device.shows("Play again")
    device.press("start")
    assert (device.records(), saved(device).pack()) == (record, save)


def test_a_gift_counts_as_a_costly_move(switch_on):
    device = switch_on(GIFT, dice=[1, 2])
    wait_for(device, "Play again", pressing="a")
    choose(device, "The coach")
    assert device.shows("Your choices cost you a lot")
    device.press("a")
    wait_for(device, "That lined ■ Green up!")


def test_a_missed_block_counts_as_a_costly_move(switch_on):
    record = f"{TWO}; position 1,4,11,16,20/7,7,7,7,4"
    device = switch_on(record, dice=[3, 1, 2, 1])
    roll(device)
    play_move(device, read(record).pool, join(step(3, 3), step(4, 1)))
    play_to_the_end(device)
    assert len(turns(device)) == 2
    choose(device, "The coach")
    device.press("a")
    wait_for(device, "■ Green was near a win, and you could block")


def test_an_undone_move_is_not_reviewed(switch_on):
    device = switch_on(NEARLY_WON, dice=[6, 1])
    roll(device)
    jump(device, "right")
    pause_and_choose(device, "Undo")
    play_to_the_end(device)
    choose(device, "The coach")
    assert device.shows("Not one costly move")


def review_of_three_slips(switch_on):
    """Yellow passes up three wins at the end of a long game, so the graph has them side by side."""
    match, save = read(f"{TWO}; position 5,5,5,5,3/9,12,12,11,12").match(), staged_save()
    match.history.turns, match.history.graph_pieces = 56, [bytes([50] * 112)]
    match.table.levels = [PERSON, EASY]
    for move in [PASS] * 6 + [step(5, 2)]:
        match.take_roll(roll_of(1, 1))
        match.play(move)
    save.sections[FINISHED_SECTION] = match.pack()
    device = switch_on(nvm=save.pack())
    choose(device, "Last game")
    choose(device, "The coach")
    return device


def test_the_graph_numbers_every_move_that_it_counts(switch_on):
    device = review_of_three_slips(switch_on)
    assert device.shows("3 moves to try again")
    assert {"1", "2", "3"} <= set(device.texts())
    assert untidy(device.labels()) == []


def test_in_a_review_b_goes_back_a_step_right_skips_and_start_pauses(switch_on):
    device = review_of_three_slips(switch_on)

    def replay_after(button, number):
        device.press(button)
        assert device.shows(f"Slip {number}")
        wait_for(device, "You could have won", pressing="a")

    replay_after("a", 1)
    replay_after("right", 2)
    device.press("a", "start")
    choose(device, "Carry on")
    assert device.shows("find a better move")
    replay_after("b", 2)
    replay_after("b", 1)
    device.press("b")
    assert device.shows("3 moves to try again")
    device.press("a", "start")
    choose(device, "End the review")
    assert device.shows("Play again")


def test_a_retry_gives_true_figures_and_accepts_the_tip(switch_on):
    record = f"{TWO}; position 1,8,7,8,7/13,13,13,9,13"
    device, pool = switch_on(record, dice=[3, 2, 1, 3]), read(record).pool
    worst, middling, best = step(1, 1), step(5, 1), step(2, 5)
    chance = {move: chances_after(pool, move)[0] for move in (worst, middling, best)}
    roll(device)
    play_move(device, pool, worst)
    play_to_the_end(device)
    choose(device, "The coach")
    wait_for(device, f"Chance lost: {percent(chance[best] - chance[worst])}%", pressing="a")
    device.press("a")
    play_move(device, pool, middling)
    assert device.shows(f"Better! But {percent(chance[best] - chance[middling])}% still lost")
    device.press("a", "select")
    wait_for(device, f"goes up by {percent(chance[best] - chance[worst])}%", pressing="a")
