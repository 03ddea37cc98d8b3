import re

import pytest

from engine.pool.coach import rolls_in_36
from engine.pool.puzzles import BEST, BLOCK, PUZZLES, WIN, Puzzle
from engine.pool.rules import FROGS, NOBODY, first_die, second_die
from engine.pool.solitaire import TURN, turns_left
from engine.save import PUZZLES_SECTION
from host_sim.checks.gallery.staging import staged_save
from tests.playing import SWIMMING, choose, lit, saved, wait_for
from tests.ui.looking import CloseUp
from tests.ui.steering import chosen_frog, play_move

_A_ROW = 18


def open_puzzle(device, number):
    """On a console where none is solved."""
    choose(device, "Puzzles")
    rows, columns = divmod(number - 1, _A_ROW)
    device.press(*["down"] * rows, *["right"] * columns)
    assert device.shows(f"Puzzle {number}:")
    device.press("a")


def answer(device, number, move=None):
    puzzle = Puzzle(number)
    play_move(device, puzzle.pool, puzzle.answers[0] if move is None else move)
    wait_for(device, "Ⓑ back")


def wrong_move(number):
    """The first that lines nobody up, and the position after it."""
    puzzle = Puzzle(number)
    pool, roll = puzzle.pool, puzzle.roll
    for move in pool.moves[: pool.list_moves(first_die(roll), second_die(roll))]:
        after = Puzzle(number).pool
        after.make(move)
        if move not in puzzle.answers and after.winner == NOBODY:
            return move, after
    raise AssertionError


def test_a_first_try_earns_a_star_which_outlasts_switching_off(switch_on):
    device = switch_on(board="pico")
    open_puzzle(device, 1)
    for number in (1, 2):
        assert device.shows(f"Puzzle {number}:")
        answer(device, number)
        assert device.shows("earns a star")
        device.press("a")
    device.power_cycle()
    choose(device, "Puzzles")
    assert device.shows(f"Puzzles: 2 of {PUZZLES} ★2")
    assert device.shows("Puzzle 3:")


@pytest.mark.parametrize("slip", ["a wrong answer", "a tip", "a tip, and back"])
def test_after_a_slip_it_is_solved_without_a_star_even_across_switching_off(switch_on, slip):
    device = switch_on(board="pico")
    open_puzzle(device, 1)
    if slip == "a wrong answer":
        answer(device, 1, wrong_move(1)[0])
    else:
        device.press("select", *["b"] * (slip != "a tip"))
    device.power_cycle()
    open_puzzle(device, 1)
    answer(device, 1)
    assert device.shows("That's the one")
    device.press("b")
    assert device.shows(f"Puzzles: 1 of {PUZZLES} ★0")


def test_a_star_is_never_lost(switch_on):
    device = switch_on()
    open_puzzle(device, 1)
    answer(device, 1)
    device.press("b", "left", "a")
    answer(device, 1, wrong_move(1)[0])
    device.press("b")
    assert device.shows(f"Puzzles: 1 of {PUZZLES} ★1")


def test_the_tip_warns_of_its_price_and_a_replay_is_no_first_try(switch_on):
    device = switch_on()
    open_puzzle(device, 1)
    assert device.shows("tip costs the ★")
    answer(device, 1)
    device.press("b", "left", "a")
    assert not device.shows("★")
    answer(device, 1, wrong_move(1)[0])
    device.press("a", "select")
    wait_for(device, "That's the one", pressing="a")


def test_five_in_line_with_a_die_still_to_play_is_named(switch_on):
    device = switch_on()
    open_puzzle(device, 138)
    wait_for(device, "One die makes five in line, but both must be played", pressing="a")


def test_the_map_numbers_the_grades_beside_their_rows(switch_on):
    device = switch_on()
    choose(device, "Puzzles")
    grades = [label for label in device.labels() if label.text.isdigit()]
    assert [label.text for label in sorted(grades, key=lambda it: it.y)] == list("12345")
    device.press("down", "down")
    assert device.shows("Puzzle 37: easy")
    assert (Puzzle(36).grade, Puzzle(37).grade) == (1, 2)


@pytest.mark.parametrize("kind", [WIN, BEST, BLOCK])
def test_a_wrong_answer_is_told_why_and_can_be_tried_again(switch_on, kind):
    number = next(number for number in range(1, PUZZLES + 1) if Puzzle(number).kind == kind)
    device, seat = switch_on(), Puzzle(number).pool.turn
    open_puzzle(device, number)
    before = device.texts()[:-1]  # the last is about the star
    move, after = wrong_move(number)
    answer(device, number, move)
    if kind != WIN:
        assert not re.search(r"\d", " ".join(device.texts()))  # words come before figures
        device.press("a")
    why = {
        WIN: "your line",
        BEST: f"About {turns_left(after, seat) / TURN:.1f} turns",
        BLOCK: f"wins on {rolls_in_36(after, after.turn)} roll",
    }
    assert device.shows(why[kind])
    device.press("a")
    assert device.texts()[:-1] == before
    answer(device, number)
    assert device.shows("That's the one")


def test_the_last_puzzle_is_on_the_real_screen_and_ring_and_the_first_follows_it(switch_on):
    save = staged_save()
    save.sections[PUZZLES_SECTION] = b"\xff" * (PUZZLES // 4 - 1) + b"\x3f"
    device, pool = switch_on(nvm=save.pack()), Puzzle(PUZZLES).pool
    choose(device, "Puzzles")
    device.press("a")
    device.wait(3000)  # the ring first counts out the dice
    view = CloseUp(device)
    for seat in range(pool.seats):
        assert pool.cell(seat, chosen_frog(view, pool)) in lit(device)
        for frog in range(1, FROGS + 1):
            cell = pool.cell(seat, frog)
            assert view.shows_frog(seat, frog, cell) or view.shows_dot(seat, frog, cell)
    answer(device, PUZZLES)
    device.press("a")
    assert device.shows("Puzzle 1:")
    device.press("b")
    assert device.shows(f"Puzzles: {PUZZLES} of {PUZZLES} ★{PUZZLES}")


def test_a_puzzle_leaves_an_unfinished_game_and_the_scores_alone(switch_on):
    save = staged_save(SWIMMING)
    device = switch_on(nvm=save.pack())
    open_puzzle(device, 1)
    answer(device, 1)
    device.press("start")
    choose(device, "Title")
    device.power_cycle()
    now = saved(device)
    assert (now.game, now.wins, now.faces) == (save.game, save.wins, save.faces)
    assert PUZZLES_SECTION in now.sections
    assert not device.console
