"""Why a move is a good one: the most telling thing that is true of it."""

from __future__ import annotations

from engine.pool.coach import LINE_FROGS, frogs_in_line, line_ray, rolls_in_36, row_of
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool, ahead, first_step, second_step, step
from engine.pool.solitaire import turns_to_win

TYPE_CHECKING = False
if TYPE_CHECKING:
    Standing = tuple[int, int, int]  # a side's most frogs on a ray, winning rolls and turns left

# The most telling first. Those that name "it" are about a rival.
WINS = 0
STOPS_WIN = 1  # it had winning rolls, and has none left
FOUR_IN_LINE = 2
PUSHES_OUT_OF_LINE = 3  # it had three or more on a ray, and has fewer
AVOIDS_GIFT = 4  # another move would push it into line, and lose
HINDERS_WIN = 5  # it has fewer winning rolls
THREE_IN_LINE = 6
CAN_WIN_NEXT = 7  # the mover had no winning roll, and has some
SETS_BACK = 8  # it is pushed, and needs more turns
AVOIDS_OVERSHOOT = 9  # a die would take a frog past the line; none passes it or leaves it
DIVES_TOGETHER = 10  # a diver lands on the ray of another of its side
GETS_CLOSER = 11  # the mover needs fewer turns
KEEPS_LINE = 12  # no frog leaves the line
GOOD_MOVE = 13  # all that is left to say of a tip
LOSES = 14  # a rival wins, which the tip allows only when every move does


def reason(pool: Pool, die_a: int, die_b: int, move: int) -> tuple[int, int]:
    """One of the above, and the rival that it is about or NOBODY. Overwrites `pool.moves`."""
    mover, seats = pool.turn, pool.seats
    old_cells = pool.cells[:]
    trace = pool.make(move)
    winner, new_row = pool.winner, row_of(pool, mover)
    afterwards = []  # the mover and those whom it has pushed, in the order of play
    for offset in range(seats):
        seat = (mover + offset) % seats
        first, end = seat * FROGS, (seat + 1) * FROGS
        if seat == mover or pool.cells[first:end] != old_cells[first:end]:
            afterwards.append((seat, _standing(pool, seat)))
    pool.unmake(move, trace)
    if winner != NOBODY:
        return WINS if winner == mover else LOSES, NOBODY

    best, about = _own_gain(pool, new_row, afterwards[0][1], max(die_a, die_b)), NOBODY
    for rival, after in afterwards[1:]:
        harm = _harm(_standing(pool, rival), after)
        if harm < best:
            best, about = harm, rival
    if best > AVOIDS_GIFT and not pool.own_line:
        for offset in range(1, seats):
            rival = (mover + offset) % seats
            if _can_line_up(pool, die_a, die_b, rival):
                return AVOIDS_GIFT, rival
    return best, about


def _standing(pool: Pool, seat: int) -> Standing:
    in_line = frogs_in_line(pool, seat)
    rolls = rolls_in_36(pool, seat) if in_line >= LINE_FROGS else 0
    return in_line, rolls, turns_to_win(pool, seat)


def _own_gain(pool: Pool, new_row: list[int], after: Standing, larger_die: int) -> int:
    in_line_before, rolls_before, turns_before = _standing(pool, pool.turn)
    in_line, rolls, turns = after
    if in_line >= LINE_FROGS and in_line > in_line_before:
        return THREE_IN_LINE if in_line == LINE_FROGS else FOUR_IN_LINE
    if rolls and not rolls_before:
        return CAN_WIN_NEXT

    old_row = row_of(pool, pool.turn)
    ray = line_ray(old_row)
    leaves_line = passes_line = could_pass_line = dives_together = False
    for old, new in zip(old_row, new_row):
        to_go = (ray - old) % CELLS
        if not old:
            dives_together |= new != 0 and new_row.count(new) > 1
        elif not to_go:
            leaves_line |= new != old
        else:
            could_pass_line |= larger_die > to_go
            passes_line |= (new - old) % CELLS > to_go
    keeps_line = ray and not leaves_line
    if keeps_line and could_pass_line and not passes_line:
        return AVOIDS_OVERSHOOT
    if dives_together:
        return DIVES_TOGETHER
    if turns < turns_before:
        return GETS_CLOSER
    return KEEPS_LINE if keeps_line else GOOD_MOVE


def _harm(before: Standing, after: Standing) -> int:
    """A push that helps the rival in one way is not praised for harming it in another."""
    in_line_before, rolls_before, turns_before = before
    in_line, rolls, turns = after
    if in_line > in_line_before or rolls > rolls_before or turns < turns_before:
        return GOOD_MOVE
    if rolls_before and not rolls:
        return STOPS_WIN
    if in_line_before >= LINE_FROGS and in_line < in_line_before:
        return PUSHES_OUT_OF_LINE
    if rolls < rolls_before:
        return HINDERS_WIN
    return SETS_BACK if turns > turns_before else GOOD_MOVE


def _can_line_up(pool: Pool, die_a: int, die_b: int, rival: int) -> bool:
    """Whether some move would make the rival the winner."""
    row = row_of(pool, rival)
    ray = line_ray(row)
    if not ray or row.count(ray) + row.count(ahead(ray, -1)) < FROGS:
        return False
    # Trying every move would be slow: it takes a push in this circle.
    circle = row.index(ahead(ray, -1)) + 1
    steps = [step(circle, it) for it in (die_a, die_b, die_a + die_b, abs(die_a - die_b)) if it]
    pushes = [it for it in steps if rival in pool.pushed_by(it)]
    for index in range(pool.list_moves(die_a, die_b) if pushes else 0):
        move = pool.moves[index]
        if first_step(move) in pushes or second_step(move) in pushes:
            trace = pool.make(move)
            winner = pool.winner
            pool.unmake(move, trace)
            if winner == rival:
                return True
    return False
