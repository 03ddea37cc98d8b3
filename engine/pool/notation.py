"""Writes Pool Party's moves and positions as a record has them."""

from __future__ import annotations

from engine.pool.rules import FROGS, Pool, distance_of, first_step, frog_of, second_step


def move_text(move: int) -> str:
    steps = (first_step(move), second_step(move))
    return " ".join([f"{frog_of(step)}+{distance_of(step)}" for step in steps if step]) or "pass"


def position_text(pool: Pool) -> str:
    rows = [pool.cells[seat * FROGS : (seat + 1) * FROGS] for seat in range(pool.seats)]
    return "/".join([",".join(map(str, row)) for row in rows])
