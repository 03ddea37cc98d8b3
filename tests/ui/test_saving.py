import re
from itertools import pairwise
from pathlib import Path

import pytest

from engine import NORMAL, PERSON
from engine.save import MAGIC, VERSION, Save
from hardware.slot_layout import LARGEST_SAVE_BYTES
from host_sim.checks import driving
from host_sim.checks.gallery.staging import newer_save, staged_save
from host_sim.cli import main
from host_sim.virtual.boards import BOARDS
from tests.playing import (
    CHOOSING,
    FION_THREE,
    NEARLY_WON,
    SWIMMING,
    TWO,
    choose,
    jump,
    near,
    read,
    roll,
    rolls,
    saved,
    standing,
    turns,
    wait_for,
)
from tests.ui.looking import below_the_status

CHIME_HZ = (1047, 1319, 1568)
FIXTURES = Path(__file__).parent / "saves"


@pytest.fixture
def resume(switch_on):
    """Inside a game of which all is saved already, even its table as the last one."""

    def boot(record, **options):
        return switch_on(saved(switch_on(record)), **options)

    return boot


def marked_as_saved(device):
    return near(device.screen().getpixel((15, 6)), 0x30D070)


@pytest.mark.parametrize("board", ["pybadge", "pico"])
def test_continue_restores_the_game_with_its_dice(switch_on, board):
    device = switch_on(SWIMMING, board=board, dice=[1, 2, 6, 4], round_pool=True)
    roll(device)
    jump(device, "left")
    roll(device)
    device.wait(100)
    position, screen = standing(device), below_the_status(device)
    device.power_cycle()
    assert device.shows("Continue Pool Party")
    device.press("a")
    device.wait(200)
    assert (standing(device), rolls(device)[-1]) == (position, "6 4")
    assert below_the_status(device) == screen
    assert len(device.records()) == 2


def test_without_slots_the_samd51_saves_play_within_a_minute_and_no_more_often(resume):
    device = resume(FION_THREE, usb=True)
    writes, unsaved_since, longest_unsaved = [], [None], [0]

    def watch():
        if device.flash.writes > len(writes):
            writes.append(device.now_ms)
            unsaved_since[0] = None
        elif unsaved_since[0]:
            longest_unsaved[0] = max(longest_unsaved[0], device.now_ms - unsaved_since[0])

    device.watch(100, watch)
    for _ in range(24):
        thrown = len(rolls(device))
        device.press("a")
        device.wait(8000)
        if len(rolls(device)) > thrown and not marked_as_saved(device):
            unsaved_since[0] = unsaved_since[0] or device.now_ms - 8000
    assert len(writes) >= 3
    assert min(later - earlier for earlier, later in pairwise(writes)) >= 59_900
    assert 40_000 < longest_unsaved[0] <= 60_000


def test_the_mark_shows_only_while_it_is_safe_to_switch_off(resume):
    device = resume(SWIMMING, usb=True)
    roll(device)
    device.wait(100)
    assert marked_as_saved(device)
    jump(device, "left")
    roll(device)
    assert not marked_as_saved(device)
    device.press("start")
    assert marked_as_saved(device)


def test_the_rp2040_logs_every_roll_and_move_and_seldom_erases(switch_on):
    device = switch_on(board="pico", seed=2)
    wait_for(device, CHOOSING, pressing="a")
    while not device.shows("Play again"):
        if device.shows(CHOOSING):
            device.press("select")
            device.wait(200)
        if not device.shows("skip"):
            device.press("a")
        device.wait(200)
    assert saved(device).number == 2 + 2 * len(rolls(device))  # and the start, and the first tip
    assert 0 < device.flash.erases <= device.flash.writes // 12


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("record", [TWO, FION_THREE], ids=["pool", "fion"])
def test_every_roll_and_move_is_saved_in_its_frame_and_the_mark_stays_lit(switch_on, board, record):
    levels = [PERSON] + [NORMAL] * (1 if record == TWO else 2)
    device = switch_on(record, board=board, levels=levels)
    lines = len(device.console)
    for _ in range(5):
        while len(device.console) == lines:
            device.hold("a", 30)
            assert marked_as_saved(device)
        position, dice = standing(device), rolls(device)[-1]
        has_dice_lying = record == TWO and device.console[-1].startswith("# rolled")
        device.power_cycle()
        device.press("a")
        opened = "\n".join(device.records()[-1].splitlines()[:5]).partition("\n# rolled")
        assert read(opened[0]).summary() == position
        assert not has_dice_lying or opened[2].strip() == dice
        lines = len(device.console)


def test_a_save_follows_the_frame_that_answers_the_press_and_cuts_no_tune_short(switch_on):
    device = switch_on()
    device.cut_power_at_flash_step(0)
    device.press("select")
    assert not device.powered and device.frames[-1].new_root
    device = switch_on()
    driving.pick(device, "title:puzzles")
    device.press("a", "select")
    wait_for(device, "Ⓐ next", pressing="a")
    device.wait(500)
    assert {round(tone.hz) for tone in device.tones} >= set(CHIME_HZ)


@pytest.mark.parametrize("usb", [False, True], ids=["slots", "no slots"])
def test_each_solved_puzzle_is_saved_at_once(switch_on, usb):
    device = switch_on(usb=usb)
    for solved in (1, 2, 3):
        driving.pick(device, "title:puzzles")
        device.press("a", "select")
        wait_for(device, "Ⓐ next", pressing="a")
        device.power_cycle()
        driving.pick(device, "title:puzzles")
        assert device.shows(f"{solved} of 180")
        device.press("b")


@pytest.mark.parametrize("board", ["pybadge", "pico"])
def test_unchanged_data_is_never_written(resume, board):
    device = resume(SWIMMING, board=board)
    device.press("start", "start", "start", "up", "a")
    device.power_cycle()
    device.wait(200_000)
    assert device.flash.steps == 0


def test_the_end_of_a_game_is_saved_at_once(switch_on):
    device = switch_on(NEARLY_WON, dice=[6, 1])
    roll(device)
    device.press("select", "a")
    device.power_cycle()
    assert not device.shows("Continue")
    assert saved(device).wins[0] == 1


def test_a_new_game_asks_first_and_replaces_the_old_only_when_it_starts(switch_on):
    device = switch_on(nvm=staged_save(SWIMMING).pack())
    device.press("down", "down", "a")
    assert device.shows("A game is not finished")
    device.press("b", "down", "a", "a", "b", "a")
    assert standing(device) == read(SWIMMING).summary()


def test_a_damaged_save_is_reported_once_and_the_console_works(switch_on):
    damaged = bytearray(staged_save(SWIMMING).pack())
    damaged[100] ^= 4
    device = switch_on(nvm=bytes(damaged))
    assert device.shows("The save was damaged")
    device.press("a")
    assert device.shows("Pool Party")
    assert not device.shows("Continue")
    device.power_cycle()
    assert device.shows("Pool Party")


@pytest.mark.parametrize("board", ["pybadge", "pico"])
@pytest.mark.parametrize("foreign", [bytes(range(256)) * 15, b"\0" * 40, b'{"score": 12}'], ids=len)
def test_another_programs_memory_is_no_damage_and_stays_until_there_is_a_save(
    switch_on, board, foreign
):
    device = switch_on(board=board, nvm=foreign)
    assert device.shows("Pool Party")
    device.press("a", "b", "start")
    choose(device, "Rules")
    device.wait(190_000 if board == "pico" else 0)
    device.power_cycle()
    assert device.flash.steps == 0
    device.press("select")
    device.power_cycle()
    assert device.shows("Apprendre")


def test_a_sound_save_of_an_impossible_game_does_not_trap_the_console(switch_on):
    save = staged_save(SWIMMING)
    save.game = save.game[:10] + bytes([99]) + save.game[11:]
    device = switch_on(nvm=save.pack())
    device.press("a")
    assert device.shows("cannot be opened")
    device.press("a")
    assert not device.shows("Continue")


def test_a_newer_save_is_kept_unless_its_owner_erases_it(switch_on):
    device = switch_on(nvm=newer_save(Save()))
    assert device.shows("newer version")
    device.press(*["a"] * 12, "start")
    assert rolls(device)
    assert not marked_as_saved(device)
    assert device.flash.steps == 0
    device.power_cycle()
    assert device.shows("Erase it")
    device.press("down", "a")
    device.power_cycle()
    assert device.shows("Pool Party")


@pytest.mark.parametrize("board", ["pybadge", "pico"])
@pytest.mark.parametrize("name", ["pool-v1", "fion-v1", "pool-v2", "fion-v2"])
def test_the_game_of_a_released_save_goes_on_to_its_end(switch_on, name, board):
    """These files are what a release wrote. They never change."""
    device = switch_on(board=board, nvm=(FIXTURES / f"{name}.bin").read_bytes())
    device.press("a")
    assert device.records()[0].startswith((FIXTURES / f"{name}.txt").read_text(encoding="utf-8"))
    if board == "pico":
        while not driving.sees(device, "victory:play again"):
            device.press("select", "a", "a")
            assert device.now_ms < 200_000
        assert standing(device)["winners"]


def switch_on_and_rewrite(switch_on, name):
    """What is checked afterwards has been through today's format too."""
    device = switch_on(nvm=(FIXTURES / f"{name}.bin").read_bytes())
    device.press("select", "select", "start")
    assert device.flash.bytes[len(MAGIC)] == VERSION
    device.power_cycle()
    return device


def figures_of_the_scores(device):
    """Of each page: the ladder, the games won, and the faces."""
    driving.pick(device, "title:more")
    driving.pick(device, "title:scores")
    for _ in range(3):
        yield [int(figure) for figure in re.findall(r"\d+", " ".join(device.texts()[2:]))]
        device.press("a")


def test_the_settings_and_counts_of_a_version_1_save_carry_over(switch_on):
    device = switch_on_and_rewrite(switch_on, "pool-v1")
    ladder, wins, faces = figures_of_the_scores(device)
    assert ladder == [0] * 9 + [1, 0]
    assert wins == [0, 0, 1] + [0] * 11
    assert faces == [44, 32, 26, 37, 34, 23, 33, 22, 16, 11, 13, 14, 20, 16]
    assert list(saved(device).settings) == [1, 1, 2, 2, 2, 1, 2, 0, 0, *Save().settings[9:]]
    assert device.backlight == pytest.approx(0.75, abs=0.01)
    assert saved(switch_on_and_rewrite(switch_on, "fion-v1")).wins[7:] == [0, 0, 0, 1, 0, 0, 1]


def test_the_ladder_the_puzzles_and_the_tables_of_a_version_2_save_carry_over(switch_on):
    device = switch_on_and_rewrite(switch_on, "fion-v2")
    assert list(saved(device).settings[:11]) == [1, 1, 1, 3, 2, 2, 2, 0, 0, 1, 1]
    ladder, _, _ = figures_of_the_scores(device)
    assert ladder == [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1]
    driving.pick(device, "title:puzzles")
    assert device.shows("2 sur 180 ★1")
    device.press("b")
    driving.pick(device, "title:pool")
    device.press(*["a"] * 5)
    assert device.console[1:3] == ["players yellow green red", "rule own-line"]


def test_the_finished_game_of_a_version_2_save_still_has_its_review(switch_on):
    device = switch_on_and_rewrite(switch_on, "finished-v2")
    driving.pick(device, "title:last game")
    driving.pick(device, "pool_menus:review")
    assert device.shows("2 coups à rejouer")
    device.press("a")
    driving.wait_for(device, "pool_review:cost")
    assert device.shows("-10 %")


@pytest.mark.parametrize("record", [SWIMMING, f"{FION_THREE}; fion 3; throw 33326 12345 66611"])
def test_load_and_state_carry_a_game_from_run_to_run(record, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text(record.replace(";", "\n"))
    Path("look.txt").write_text("expect Yellow\n")
    Path("resume.txt").write_text("expect Continue\npower-cycle\npress a\n")
    assert main(["run", "look.txt", "--load", "game.txt", "--state", "state"]) == 0
    assert main(["run", "resume.txt", "--state", "state", "--records", "out"]) == 0
    assert read(Path("out/001.txt").read_text()).summary() == read(record).summary()


def test_the_largest_save_that_a_later_release_may_leave_is_written_whole(switch_on):
    save, unknown = staged_save(SWIMMING), 200
    save.sections[unknown] = bytes(range(256)) * 5
    device = switch_on(save)
    assert 1450 < len(saved(device).pack()) <= LARGEST_SAVE_BYTES
    roll(device)
    device.press("start")
    device.power_cycle()
    assert saved(device).sections[unknown] == save.sections[unknown]
    assert saved(device).game != save.game


def test_a_write_that_fails_is_not_marked_as_saved(resume, monkeypatch):
    def refuse(start, data):
        raise RuntimeError("Unable to write to nvm.")

    device = resume(SWIMMING, usb=True)
    monkeypatch.setattr(device.flash, "write", refuse)
    device.press("a")
    wait_for(device, CHOOSING)
    assert not marked_as_saved(device)
    device.press("start")
    assert "Pause" in device.texts()
    monkeypatch.undo()
    device.press("a")
    while not turns(device):
        device.press("a")
    device.press("start")
    assert marked_as_saved(device)
    assert device.flash.writes == 1
