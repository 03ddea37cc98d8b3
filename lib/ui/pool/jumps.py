"""Breaks legal moves into jumps, the things that a player picks one at a time.

A jump is a step and one more bit, which marks a sum, a difference or a pass: a whole move alone.
Any other jump spends one die. Jumps sort by frog, and then by distance.
"""

from __future__ import annotations

from engine.pool.rules import (
    FROGS,
    NOBODY,
    PASS,
    distance_of,
    first_die,
    first_step,
    frog_of,
    join,
    second_die,
    second_step,
    step,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.rules import Pool

NO_JUMP = 0


def _jump(one_step: int, alone: bool) -> int:
    return one_step << 1 | alone


def frog_in(jump: int) -> int:
    return frog_of(jump >> 1)


def distance_in(jump: int) -> int:
    return distance_of(jump >> 1)


def is_alone(jump: int) -> bool:
    return jump & 1 == 1


def step_in(jump: int) -> int:
    return jump >> 1 if distance_in(jump) else PASS


def move_of(first: int, second: int) -> int:
    return join(step_in(first), step_in(second))


def jumps_of(move: int) -> list[int]:
    if second_step(move):
        return [_jump(first_step(move), False), _jump(second_step(move), False)]
    return [_jump(move or step(1, 0), True)]


def jumps_after(first: int, moves: list[int]) -> list[int]:
    """The jumps that can follow `first`, or begin a move if that is NO_JUMP."""
    found = set()
    for move in moves:
        jumps = jumps_of(move)
        if first == NO_JUMP or first in jumps:
            found.update(jumps)
    if first == NO_JUMP and PASS in moves:  # any frog may be the one that stays put
        found.update([_jump(step(frog, 0), True) for frog in range(1, FROGS + 1)])
    found.discard(first)
    return sorted(found)


def next_distance(jump: int, jumps: list[int], direction: int) -> int:
    own = [other for other in jumps if frog_in(other) == frog_in(jump)]
    if len(own) == 1:
        return next_frog(jump, jumps, direction)
    return own[(own.index(jump) + direction) % len(own)]


def next_frog(jump: int, jumps: list[int], direction: int) -> int:
    """The same jump for the next frog: all frogs that can move have the same choice."""
    distance, alone = distance_in(jump), is_alone(jump)
    alike = [
        other for other in jumps if distance_in(other) == distance and is_alone(other) == alone
    ]
    return alike[(alike.index(jump) + direction) % len(alike)]


def sure_winner(pool: Pool, roll: int, first: int) -> int:
    """Who wins after that first jump, whatever the other die does; or NOBODY."""
    winners = set()
    for index in range(pool.list_moves(first_die(roll), second_die(roll))):
        move = pool.moves[index]
        if step_in(first) in (first_step(move), second_step(move)) and second_step(move):
            trace = pool.make(move)
            winners.add(pool.winner)
            pool.unmake(move, trace)
    return winners.pop() if len(winners) == 1 else NOBODY
