"""Why a move is worse than another: the most telling thing that is true of the two."""

from __future__ import annotations

from engine.pool.coach import distance_to_gather, frogs_in_line, line_ray, rolls_in_36, row_of
from engine.pool.rules import CELLS, FROGS, NOBODY, Pool
from engine.pool.solitaire import turns_to_win

# The most telling first. Those that name "it" are about a rival.
MISSED_WIN = 0
GIFT = 1  # the move pushed it into line
MISSED_BLOCK = 2  # the better move takes winning rolls from it, and leaves it fewer
HELPS = 3  # the move pushed it, and it needs fewer turns
# These five are said only of a move that leaves the mover more turns.
OVERSHOOTS = 4  # a frog passes the line, where the better move takes none past
SHORTENS_LINE = 5
FEWER_IN_LINE = 6
FURTHER_APART = 7
SLOWER = 8
MISSED_PUSH = 9  # the better move sets it back, and this one sets nobody back
EXPOSED = 10  # more of its rolls can push apart frogs that share a ray
WEAKER = 11


def fault(before: Pool, move: int, better_move: int) -> tuple[int, int]:
    """One of the above, and the rival that it is about or NOBODY."""
    seat = before.turn
    played, better = position_after(before, move), position_after(before, better_move)
    if better.winner == seat:
        return MISSED_WIN, NOBODY
    if played.winner != NOBODY:
        return GIFT, played.winner
    rivals = [(seat + offset) % before.seats for offset in range(1, before.seats)]
    for rival in rivals:
        if rolls_in_36(better, rival) < min(rolls_in_36(played, rival), rolls_in_36(before, rival)):
            return MISSED_BLOCK, rival
    for rival in rivals:
        turns = min(turns_to_win(before, rival), turns_to_win(better, rival))
        if turns_to_win(played, rival) < turns:
            return HELPS, rival
    if turns_to_win(played, seat) > turns_to_win(better, seat):
        return own_fault(before, played, better), NOBODY
    set_back = _set_back(before, better, rivals)
    if set_back and not _set_back(before, played, rivals):
        return MISSED_PUSH, set_back[0]
    for rival in rivals:
        if _pushing_rolls(played, rival, seat) > _pushing_rolls(better, rival, seat):
            return EXPOSED, rival
    return WEAKER, NOBODY


def own_fault(before: Pool, played: Pool, better: Pool) -> int:
    """Of a move that leaves the mover more turns, from OVERSHOOTS to SLOWER."""
    seat = before.turn
    if _passes_line(before, played) and not _passes_line(before, better):
        return OVERSHOOTS
    in_line = frogs_in_line(played, seat)
    if in_line < frogs_in_line(better, seat):
        is_shorter = line_ray(row_of(before, seat)) and in_line < frogs_in_line(before, seat)
        return SHORTENS_LINE if is_shorter else FEWER_IN_LINE
    if distance_to_gather(played, seat) > distance_to_gather(better, seat):
        return FURTHER_APART
    return SLOWER


def position_after(pool: Pool, move: int) -> Pool:
    after = Pool(pool.cells, pool.turn, pool.own_line)
    after.make(move)
    return after


def _passes_line(before: Pool, after: Pool) -> bool:
    """Whether a frog jumps over a line that is still there afterwards."""
    old_row, new_row = row_of(before, before.turn), row_of(after, before.turn)
    ray = line_ray(old_row)
    if not ray or line_ray(new_row) != ray:
        return False
    return any(
        [
            old and 0 < (ray - old) % CELLS < (new - old) % CELLS
            for old, new in zip(old_row, new_row)
        ]
    )


def _set_back(before: Pool, after: Pool, rivals: list[int]) -> list[int]:
    return [rival for rival in rivals if turns_to_win(after, rival) > turns_to_win(before, rival)]


def _pushing_rolls(pool: Pool, rival: int, seat: int) -> int:
    """How many of the 36 let a rival with five swimmers land on a frog that shares its ray."""
    row, rivals_row = row_of(pool, seat), row_of(pool, rival)
    if pool.swimmers(rival) < FROGS:
        return 0
    gaps = [
        (cell - behind) % CELLS
        for cell, behind in zip(row, rivals_row)
        if cell and row.count(cell) > 1
    ]
    rolls = 0
    for die_a in range(1, 7):
        for die_b in range(1, 7):
            if (
                die_a in gaps
                or die_b in gaps
                or die_a + die_b in gaps
                or abs(die_a - die_b) in gaps
            ):
                rolls += 1
    return rolls
