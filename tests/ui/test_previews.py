"""All that the screen says of a jump is true by the rules."""

import ast
import re
from collections import Counter

from engine.pool.rules import NOBODY, Pool, first_step, second_step
from host_sim.deploy.firmware import board_ids, firmware_files, write_folder
from host_sim.device import Device
from tests.playing import TWO, jump, roll

NAMES = ("Yellow", "Green", "Red", "Orange", "Blue", "Purple")
TURNS = 2000

# In place of code.py: the game's own screen, without the frames between its pictures. Each table
# starts close to its lines, and plays a few turns at random.
PREVIEWING = f"""
import random
from engine.match import Table
from engine.pool.rules import Pool, roll_of
from engine.save import Save
from hardware.boards import open_board
from ui.console import Console
from ui.pool.game_screen import ROUND, GameScreen, load_view
from ui.pool.jumps import jumps_of, step_in

console = Console(open_board(), Save(), "", "")
random.seed(1)
for seats in range(2, 7):
    table = Table("pool", list(range(seats)))
    screen = GameScreen(console, table, Pool(bytes(5 * seats)), load_view(ROUND))
    pool = screen.view.pool
    screen.show(pool)
    for turn in range({TURNS} // 5):
        while turn % 2 == 0 or pool.winner >= 0:
            turn = 1
            cells = bytes(2 * seat + random.choice((3,) * 7 + (1, 2, 2, 4))
                          for seat in range(seats) for _ in range(5))
            pool.own_line = random.random() < 0.3
            pool.set_position(cells, random.randrange(seats))
            turn -= any(len(set(cells[circle::5])) < seats for circle in range(5))
            turn *= pool.own_line or not any(pool.aligned(seat) for seat in range(seats))
        dice = random.randint(1, 3), random.randint(1, 6)
        move = pool.moves[random.randrange(pool.list_moves(*dice))]
        before, jumps, said = (bytes(pool.cells), pool.turn, pool.own_line), jumps_of(move), []
        for first, one in zip([0] + jumps, jumps):
            screen.show_position()
            screen.preview(roll_of(*dice), first, one)
            said.append((step_in(one), screen.panel._message.text, screen.panel.note.lines[0].text))
            pool.swim(step_in(one))
        print(repr((before, dice, move, said)))
        pool.set_position(before[0], before[1])
        pool.make(move)
"""


def after(position, move):
    pool = Pool(*position)
    pool.make(move)
    return pool


def moves(position, dice):
    pool = Pool(*position)
    return list(pool.moves[: pool.list_moves(*dice)])


def can_win(pool, seat):
    position = (pool.cells, seat, pool.own_line)
    rolls = [(small, large) for large in range(1, 7) for small in range(1, large + 1)]
    return any(after(position, move).winner == seat for it in rolls for move in moves(position, it))


def check(position, dice, move, said):
    """Returns the kinds of statement that it has checked."""
    pool, mover, kinds = Pool(*position), position[1], []
    for index, (step, message, note) in enumerate(said):
        earlier = Pool(pool.cells, mover, pool.own_line)
        pool.swim(step)
        named = [NAMES.index(name) for name in re.findall("|".join(NAMES), message)]
        moved = [at // 5 for at, cell in enumerate(pool.cells) if cell != earlier.cells[at]]
        pushed = [seat for seat in moved if seat != mover]
        ends = [move]
        if index < len(said) - 1:
            pairs = [it for it in moves(position, dice) if second_step(it)]
            ends = [it for it in pairs if step in (first_step(it), second_step(it))]
        winners = {after(position, end).winner for end in ends}
        is_decided = len(winners) == 1 and winners != {NOBODY}
        kind = re.sub(r"(\W )?(" + "|".join(NAMES) + r"),? ?|\d( rivals)? ?", "", message).strip()
        if kind == "wins!":
            assert is_decided and winners == set(named)
        elif kind == "But the is still to play":
            assert pool.aligned(mover) and len(said) == 2 and index == 0
            assert str(sum(dice) - (step & 15)) in message
        elif kind.startswith("Lines up"):
            assert pool.aligned(named[0]) and named[0] in pushed
            assert ("no win" in kind) == pool.own_line
        elif kind == "Pushes":
            assert sorted(named) == pushed or f"{len(pushed)} rivals" in message
        elif kind.startswith("could win"):
            assert all(can_win(earlier, seat) and seat != mover for seat in named)
        elif kind in ("needs a double", "In line! A double wins it."):
            assert pool.own_line and earlier.aligned([*named, mover][0])
        else:
            assert (kind, pushed) == ("", [])
        assert kind == "wins!" or len(ends) > 1 or not is_decided
        if note:
            own = pool.cells[5 * mover : 5 * mover + 5]
            assert note == f"{own.count(own[(step >> 4) - 1])} in line"
        kinds += [kind, note]
    return kinds


def test_thousands_of_turns(tmp_path):
    write_folder(firmware_files(board_ids()) | {"code.py": PREVIEWING.encode()}, tmp_path)
    with Device(firmware=tmp_path) as device:
        assert device.crash is None, device.crash
        turns = [ast.literal_eval(line) for line in device.console if line.startswith("(")]
    assert len(turns) == TURNS
    kinds = Counter(kind for turn in turns for kind in check(*turn))
    assert len(kinds) >= 12, kinds


def test_five_in_line_after_one_die_says_that_the_other_is_still_to_play(switch_on):
    device = switch_on(f"{TWO}; position 4,4,4,4,3/9,12,13,11,15", dice=[1, 5])
    roll(device)
    assert device.shows("5 in line") and device.shows("But the 5 is still to play")


def test_a_first_die_promises_no_win_that_the_second_could_give_away(switch_on):
    device = switch_on("game pool; players yellow red; position 4,4,4,4,3/3,3,3,1,2", dice=[1, 2])
    roll(device)
    assert device.shows("5 in line") and not device.shows("wins")


def test_several_pushers_are_named(switch_on):
    record = f"{TWO} red; position 8,1,2,3,4/1,11,16,17,18/9,12,13,20,24"
    device = switch_on(record, dice=[3, 4, 3, 4])
    roll(device)
    jump(device, "left")
    roll(device)
    jump(device, "up", "left")
    assert device.shows("Pushed by Yellow, Green")
