"""Writes Pool Party's moves and positions as a record has them."""

from __future__ import annotations

from engine.pool.rules import FROGS, Pool


def move_text(move: int) -> str:
    steps = [f"{step >> 4}+{step & 15}" for step in (move & 0xFF, move >> 8) if step]
    return " ".join(steps) or "pass"


def position_text(pool: Pool) -> str:
    rows = [pool.cells[seat * FROGS : (seat + 1) * FROGS] for seat in range(pool.seats)]
    return "/".join([",".join([str(cell) for cell in row]) for row in rows])
