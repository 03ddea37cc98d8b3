"""The review by chances: what it says, and that saving and undo leave it right."""

import struct
from pathlib import Path
from random import Random

import pytest

from engine import EASY, EXPERT, NORMAL, OWN_LINE, PERSON, RuleError
from engine.match import Table
from engine.pool import faults, history_reader
from engine.pool.chances import CERTAIN, chances, chances_after
from engine.pool.computer import choose
from engine.pool.history import MISTAKE_HEAD, MOST_TOTAL, SEAT_TOTALS, TURN_HEAD, percent
from engine.pool.history_reader import graph, mistakes, totals, verdict
from engine.pool.match import GameMatch
from engine.pool.referee import checked_move, checked_pool
from engine.pool.resume import unpack
from engine.pool.rules import NOBODY, first_die, roll_of, second_die
from engine.pool.tips import tip
from engine.resume import unpack_table
from engine.save_reader import read_save

ONE_SHORT = [[1, 5, 5, 5, 5], [12, 13, 13, 13, 13]]


def new_match(levels, rows=None, options=0):
    table = Table("pool", list(range(len(levels))))
    table.levels, table.options = levels, options
    return GameMatch(table, rows and checked_pool(rows))


def one_move(rows, dice, steps, options=0, level=PERSON):
    match = new_match([level] * len(rows), rows, options)
    match.take_roll(roll_of(*dice))
    match.play(checked_move(match.pool, *dice, steps))
    return match


def roll(match, chance):
    if not match.roll:
        fresh = roll_of(chance.randint(1, 6), chance.randint(1, 6))
        match.take_roll(match.given_back[0] if match.given_back else fresh)
    return first_die(match.roll), second_die(match.roll)


def play_turn(match, chance, person=EASY):
    dice = roll(match, chance)
    match.play(choose(match.pool, *dice, match.table.levels[match.pool.turn] or person))


def state_of(match):
    return unpack_table(match.pack())[1]


def told(match):
    match.history.catch_up()
    return state_of(match)


def test_a_missed_win_loses_the_rest_of_the_chances():
    match = one_move(ONE_SHORT, (1, 3), [(1, 2)])
    before, after = chances(checked_pool(ONE_SHORT))[0], chances(match.pool)[0]
    [mistake] = mistakes(match, 0)
    assert (mistake.fault(mistake.move)[0], mistake.lost) == (faults.MISSED_WIN, CERTAIN - after)
    assert (mistake.roll, mistake.move, mistake.better) == (0x13, 0x12, 0x14)
    assert (mistake.pool.cells, mistake.pool.turn) == (checked_pool(ONE_SHORT).cells, 0)
    assert totals(match, 0) == (CERTAIN - before, CERTAIN - after, 0)
    assert verdict(match, 0) == (history_reader.LUCKY, history_reader.CARELESS)
    assert (totals(match, 1), mistakes(match, 1)) == ((0, 0, 0), [])
    mistake.pool.make(mistake.better)
    assert (mistake.gained_by(mistake.better), mistake.gained_by(mistake.move)) == (mistake.lost, 0)


def test_a_gift_loses_all_the_chances_unless_the_rule_is_own_line():
    [mistake] = mistakes(one_move(ONE_SHORT, (5, 6), [(1, 11)]), 0)
    assert mistake.fault(mistake.move) == (faults.GIFT, 1)
    assert mistake.lost == chances_after(mistake.pool, mistake.better)[0] > 200
    assert totals(one_move(ONE_SHORT, (5, 6), [(1, 11)], OWN_LINE), 0)[1] < 100


def test_a_missed_block_counts():
    for die in range(1, 7):
        match = one_move([[4, 4, 4, 1, 3], [9, 9, 9, 9, 8]], (5, die), [(2, 5 + die)])
        [mistake] = mistakes(match, 0)
        assert mistake.fault(mistake.move) == (faults.MISSED_BLOCK, 1)


def test_a_push_is_charged_to_the_pushed_and_the_computer_has_no_mistakes():
    rows = [[9, 9, 9, 9, 24], [1, 5, 5, 5, 5], [14, 15, 16, 17, 18]]
    match = one_move(rows, (1, 4), [(5, 5)], level=EASY)
    setback = chances(checked_pool(rows))[1] - chances(match.pool)[1]
    assert [totals(match, seat)[2] for seat in range(3)] == [0, setback, 0]
    match = one_move(ONE_SHORT, (1, 3), [(1, 2)], level=EASY)
    assert mistakes(match, 0) == []


@pytest.mark.parametrize("options", [0, OWN_LINE])
def test_advice_is_the_levels_move_and_following_the_hint_costs_nothing(options):
    match, chance = new_match([PERSON, EASY, NORMAL], options=options), Random(1)
    while not match.winners():
        dice = roll(match, chance)
        for _ in range(chance.choice([0, 5, 40, 500])):
            match.think()
        level = match.table.levels[match.pool.turn]
        expected = choose(match.pool, *dice, level) if level else tip(match.pool, *dice)
        assert match.advice() == expected
        match.play(match.advice())
    assert (totals(match, 0)[1], mistakes(match, 0)) == (0, [])
    assert verdict(match, 0)[1] == history_reader.FLAWLESS
    assert not match.think()


def test_corrected_dice_get_new_advice():
    match = new_match([PERSON, PERSON], ONE_SHORT)
    match.take_roll(0x66)
    assert match.advice() != 0x14
    match.take_back_roll()
    assert (match.roll, match.given_back, match.helped, match.think()) == (0, b"\x66", False, False)
    match.take_roll(0x13)
    assert (match.advice(), match.given_back) == (0x14, b"")


@pytest.mark.parametrize("seats", [2, 5, 6])
def test_a_long_game_keeps_an_even_graph_and_the_worst_moves_in_few_bytes(seats):
    match, chance = new_match([PERSON] * seats), Random(seats)
    history, losses = [], [[] for _ in range(seats)]
    for _ in range(140):
        dice, seat = roll(match, chance), match.pool.turn
        history.append(chances(match.pool))
        lost_so_far = totals(match, seat)[1]
        match.play(chance.choice(match.pool.moves[: match.pool.list_moves(*dice)]))
        assert len(b"".join(match.history.pieces())) <= 500
        losses[seat].append(totals(match, seat)[1] - lost_so_far)
    assert match.history.halvings >= 2
    assert len(graph(match)[0]) > (32 if seats == 2 else 15)
    points = [*history[:: 1 << match.history.halvings], chances(match.pool)]
    for seat in range(seats):
        assert list(graph(match)[seat]) == [percent(point[seat]) for point in points]
        kept = [mistake.lost for mistake in mistakes(match, seat)]
        assert kept == sorted(losses[seat], reverse=True)[: 3 if seats == 2 else 1]


def test_a_save_made_between_any_two_steps_ends_in_the_same_history():
    match, chance = new_match([PERSON, EASY]), Random(4)
    while not match.winners():
        play_turn(match, chance)
        states = {state_of(match)}
        while match.think():
            states.add(state_of(match))
        assert len(states) == 2
        assert {told(unpack(match.table, state)) for state in states} == {state_of(match)}
    finished = unpack(match.table, state_of(match))
    assert (finished.winners(), graph(finished)) == (match.winners(), graph(match))


def test_undo_takes_the_history_back():
    match, chance = new_match([PERSON, NORMAL]), Random(5)
    stories = []
    for _ in range(5):
        stories.append((graph(match), match.history.pieces()))
        play_turn(match, chance)
        play_turn(match, chance)
    match.think()
    assert match.history.mistakes
    while match.can_undo():
        match.undo()
        assert (graph(match), match.history.pieces()) == stories.pop()


def test_undo_across_a_halving_of_the_graph_still_resumes():
    match, chance = new_match([PERSON] * 6), Random(6)
    while not match.history.halvings:
        play_turn(match, chance)
    while match.can_undo():
        match.undo()
        assert state_of(unpack(match.table, state_of(match))) == state_of(match)


def test_a_mangled_history_is_refused_or_can_be_read():
    match, chance, refused = new_match([PERSON, PERSON, EASY]), Random(7), 0
    for _ in range(20):
        play_turn(match, chance)
    for index in range(len(state_of(match))):
        for value in (0, 3, 255):
            state = bytearray(state_of(match))
            state[index] = value
            try:
                resumed = unpack(match.table, bytes(state))
            except RuleError:
                refused += 1
                continue
            assert max(map(max, graph(resumed))) <= 100
            for mistake in mistakes(resumed, 0):
                assert mistake.point < len(graph(resumed)[0])
                assert abs(mistake.gained_by(mistake.better)) <= CERTAIN
            verdict(resumed, 0)
    assert refused > 200


def test_a_game_saved_by_release_1_keeps_its_review():
    rows = [[12, 13, 13, 13, 13], [1, 5, 5, 5, 5]]
    pool, choices, dice = checked_pool(rows, 1), 206, 168
    costliest = struct.pack("<HBBHH5B", choices, 1, 3, 0x12, 0x14, *rows[1])
    review = bytes(19) + struct.pack("<hhh", choices, dice, 0) + costliest
    state = bytes([1, 0x25]) + pool.cells + review + b"\x11\x64"
    match = unpack(Table("pool", [0, 1]), state)
    assert (match.pool.cells, match.pool.turn) == (pool.cells, 1)
    assert (match.roll, match.given_back) == (0x25, b"\x11\x64")
    assert totals(match, 1) == (dice * 50 // 32, choices * 50 // 32, 0)
    [mistake] = mistakes(match, 1)
    assert mistake.fault(mistake.move) == (faults.MISSED_WIN, NOBODY)
    assert (mistake.roll, mistake.move, mistake.better) == (0x13, 0x12, 0x14)
    assert list(mistake.pool.cells) == [0] * 5 + rows[1]
    assert mistake.lost == CERTAIN - chances_after(mistake.pool, mistake.move)[1]


def test_the_save_that_release_1_wrote_plays_on():
    save, _ = read_save((Path(__file__).parents[1] / "ui/saves/pool-v1.bin").read_bytes())
    match, chance = unpack(*unpack_table(save.game)), Random(8)
    assert any(totals(match, 0))
    while not match.winners():
        play_turn(match, chance, NORMAL)
        assert state_of(unpack(match.table, state_of(match))) == state_of(match)


def test_a_save_of_release_1_1_is_judged_again_beside_todays_tip():
    """It blamed these moves for what they lost beside Expert's, or beside a block."""
    match = new_match([PERSON, PERSON], [[1, 8, 7, 8, 7], [13, 13, 13, 9, 13]])
    pool, history = match.pool, match.history
    coachs, experts, worst = tip(pool, 3, 2), choose(pool, 3, 2, EXPERT), 0x41

    def turn(move, better):
        return struct.pack(TURN_HEAD, 0, 0x32, move, better) + pool.cells

    history.mistakes = [struct.pack(MISTAKE_HEAD, 999, 0) + turn(coachs, experts)]
    history.mistakes += [struct.pack(MISTAKE_HEAD, 10, 0) + turn(worst, experts)]
    history.unjudged = turn(worst, experts)
    resumed = unpack(match.table, b"\x82" + state_of(match)[1:])
    lost = chances_after(pool, coachs)[0] - chances_after(pool, worst)[0]
    judged = [(it.move, it.better, it.lost) for it in mistakes(resumed, 0)]
    assert judged == [(worst, coachs, lost)] * 2


def test_a_weaker_move_blames_no_rival_and_charges_none_with_a_push():
    match = one_move([[1, 1, 5, 5, 5], [12, 14, 16, 18, 20]], (4, 6), [(3, 10)])
    [mistake] = mistakes(match, 0)
    assert mistake.fault(mistake.move) == (faults.SHORTENS_LINE, NOBODY)
    match = one_move([[1, 1, 5, 5, 5], [12, 14, 16, 18, 20]], (4, 4), [(1, 4), (2, 4)])
    assert totals(match, 1) == (0, 0, 0)


@pytest.mark.parametrize(
    ("luck", "lost", "worst", "expected"),
    [
        (199, 19, 0, (history_reader.EVEN, history_reader.FLAWLESS)),
        (200, 20, 0, (history_reader.LUCKY, history_reader.GOOD)),
        (-200, 274, 199, (history_reader.UNLUCKY, history_reader.GOOD)),
        (0, 275, 0, (history_reader.EVEN, history_reader.GOOD)),
        (0, 19, 10, (history_reader.EVEN, history_reader.GOOD)),
        (-199, 275, 10, (history_reader.EVEN, history_reader.CARELESS)),
        (0, 200, 200, (history_reader.EVEN, history_reader.CARELESS)),
    ],
)
def test_the_verdicts_after_ten_turns_each(luck, lost, worst, expected):
    match = new_match([PERSON, PERSON])
    match.history.turns = 20
    match.history.totals = struct.pack(SEAT_TOTALS, luck, lost, 0) * 2
    match.history.mistakes = [struct.pack(MISTAKE_HEAD, worst, 0) + b"\0"] * bool(worst)
    assert verdict(match, 0) == expected


def test_totals_stop_at_what_a_save_can_hold():
    match = one_move(ONE_SHORT, (1, 3), [(1, 2)])
    match.history.totals = struct.pack(SEAT_TOTALS, 32700, 32700, 0) * 2
    assert totals(match, 0) == (MOST_TOTAL, MOST_TOTAL, 0)
