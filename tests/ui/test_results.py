"""A result cannot be tapped away."""

import pytest

from engine.pool.history import GRAPH_BYTES, MISTAKES_BYTES
from engine.save import FINISHED_SECTION, LADDER_SECTION, PUZZLES_SECTION
from hardware.slot_layout import LARGEST_SAVE_BYTES
from host_sim.checks.driving import pick, sees
from host_sim.checks.gallery.staging import staged_save
from tests.playing import (
    CHOOSING,
    NEARLY_WON,
    choose,
    pause_and_choose,
    play_to_the_end,
    saved,
    turns,
    wait_for,
)

LAST_STONE = "game fion; players yellow green red; stones 3 3 2; round 2 1 4 4"
ENDINGS = {"pool": (NEARLY_WON, [6, 1]), "fion": (LAST_STONE, [2, *[5] * 8])}
EITHER_GAME = pytest.mark.parametrize("game", ENDINGS)


def won(switch_on, game):
    record, dice = ENDINGS[game]
    device = switch_on(record, dice=dice)
    play_to_the_end(device)
    device.wait(3500)
    return device


@EITHER_GAME
@pytest.mark.parametrize("period_ms", [60, 140, 500, 1000, 2900])
def test_no_rhythm_of_a_leaves_the_victory_within_three_seconds(switch_on, game, period_ms):
    record, dice = ENDINGS[game]
    device, shown_ms = switch_on(record, dice=dice), []
    device.watch(10, lambda: device.shows("Play again") and shown_ms.append(device.now_ms))
    while len(device.records()) < 2:
        assert device.now_ms < 60_000
        if device.shows(CHOOSING):
            device.press("select")
        for down in (True, False):
            device.set_button("a", down)
            device.wait(period_ms / 2)
    assert 3000 <= shown_ms[-1] - shown_ms[0] < 3400 + period_ms


@pytest.mark.parametrize("leave", ["restart", "title"])
def test_who_won_le_fion_de_poule_can_be_seen_after_leaving_at_the_last_throw(switch_on, leave):
    device = switch_on(LAST_STONE, dice=ENDINGS["fion"][1])
    device.press("a")
    device.wait(600)
    if leave == "restart":
        device.power_cycle()
    else:
        pause_and_choose(device, "Title")
    choose(device, "Last game")
    wait_for(device, "Yellow wins!")
    assert sum(saved(device).wins) == 1


@EITHER_GAME
def test_the_last_game_stays_until_the_next_is_under_way(switch_on, game):
    device = won(switch_on, game)
    device.press("a", "a", "a")
    device.power_cycle()
    choose(device, "Last game")
    wait_for(device, "Yellow wins!")
    assert not device.shows("Play again")  # which would replace the game that has begun
    assert sees(device, "pool_menus:review") == (game == "pool")
    choose(device, "Title")
    device.press("a")
    played = len(turns(device))
    while saved(device).sections.get(FINISHED_SECTION):
        device.press("a")
        assert device.now_ms < 60_000
    assert len(turns(device)) - played == 4 if game == "pool" else device.console[-1][:5] == "throw"
    device.power_cycle()
    assert device.shows("Continue") and not device.shows("Last game")


def test_after_the_review_the_cursor_is_on_its_row(switch_on):
    device = won(switch_on, "pool")
    pick(device, "pool_menus:review")
    wait_for(device, "Play again", pressing="a")
    device.press("a")
    assert device.shows("Review: ") and len(device.records()) == 1


def test_the_longest_finished_game_and_the_start_of_another_fit_in_one_save(switch_on):
    save = staged_save("game pool; players yellow green red orange blue purple")
    history_bytes = GRAPH_BYTES + MISTAKES_BYTES + 100  # with the turn to judge, and rolls to come
    save.sections[FINISHED_SECTION] = save.game + bytes(history_bytes)
    save.sections |= {LADDER_SECTION: bytes(42), PUZZLES_SECTION: bytes(45)}
    device, sizes = switch_on(save), []
    while saved(device).sections.get(FINISHED_SECTION):
        sizes.append(len(saved(device).pack()))
        device.press("a")
    assert 1024 < max(sizes) < LARGEST_SAVE_BYTES - 200
