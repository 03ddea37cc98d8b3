"""A move in the making. It outlives the screen and its code, which side pages make room for."""

from __future__ import annotations

from ui.pool.jumps import NO_JUMP  # the build inlines it, so this loads nothing


class PartialMove:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.roll = 0  # while real dice are being entered
        self.first = NO_JUMP  # once it has been made
        self.cursor = NO_JUMP
        self.tip: list[int] = []  # the coach's jumps, once they have been asked for
        self.reason = ""
        self.undone: list[tuple[int, int]] | None = None  # the seats and frogs, just after an undo
