"""The coach's figures, in words."""

from __future__ import annotations

from engine.pool.solitaire import TURN
from ui.texts import say


def turns_text(turns: int) -> str:
    value = (abs(turns) * 10 + TURN // 2) // TURN
    return say("with tenths", value // 10, value % 10)


def roll_text(die_a: int, die_b: int) -> str:
    faces = say("faces").split("\n")
    return faces[die_a - 1] + faces[die_b - 1]
