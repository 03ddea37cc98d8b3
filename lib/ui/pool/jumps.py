"""Breaks legal moves into jumps, the things that a player picks one at a time.

A jump is `step << 1 | alone`. `alone` marks a sum, a difference or a pass, which is a whole move;
any other jump spends one die. So jumps sort by frog, and then by distance.
"""

from __future__ import annotations

from engine.pool.rules import FROGS, PASS, join, step

NO_JUMP = 0


def frog_of(jump: int) -> int:
    return jump >> 5


def distance_of(jump: int) -> int:
    return jump >> 1 & 15


def is_alone(jump: int) -> bool:
    return bool(jump & 1)


def step_of(jump: int) -> int:
    return jump >> 1 if distance_of(jump) else PASS


def move_of(first: int, second: int) -> int:
    return join(step_of(first), step_of(second))


def jumps_of(move: int) -> list[int]:
    if move >> 8:
        return [(move & 0xFF) << 1, move >> 8 << 1]
    return [(move or step(1, 0)) << 1 | 1]


def jumps_after(first: int, moves: list[int]) -> list[int]:
    """The jumps that can follow `first`, or begin a move if that is NO_JUMP."""
    found = set()
    for move in moves:
        jumps = jumps_of(move)
        if first == NO_JUMP or first in jumps:
            found.update([jump for jump in jumps if jump != first])
    if first == NO_JUMP and PASS in moves:
        found.update([step(frog, 0) << 1 | 1 for frog in range(1, FROGS + 1)])
    return sorted(found)


def next_distance(jump: int, jumps: list[int], direction: int) -> int:
    own = [other for other in jumps if frog_of(other) == frog_of(jump)]
    if len(own) == 1:
        return next_frog(jump, jumps, direction)
    return own[(own.index(jump) + direction) % len(own)]


def next_frog(jump: int, jumps: list[int], direction: int) -> int:
    """The same jump for the next frog: all frogs that can move have the same choice."""
    found = [other for other in jumps if other & 31 == jump & 31]
    return found[(found.index(jump) + direction) % len(found)]
