"""Reads a puzzle from the drive, and says what is wrong with an answer."""

from __future__ import annotations

from struct import unpack_from

from engine.pool.coach import frogs_in_line, rolls_in_36
from engine.pool.faults import own_fault
from engine.pool.rules import FROGS, NOBODY, Pool
from engine.pool.solitaire import turns_left
from engine.pool.table_files import open_table, read_into

PUZZLES = 180
GRADES = 5
MOST_ANSWERS = 3

# A puzzle's aim.
WIN = 0
BEST = 1  # leave oneself the fewest turns
BLOCK = 2  # leave the next player the fewest winning rolls

# What is wrong with a move, and what its figures count.
RIGHT = 0
NOT_IN_LINE = 1  # frogs on one ray
LINES_UP_RIVAL = 2
SLOWER = 3  # turns left, in 1/TURN
STILL_WINS = 4  # winning rolls in 36

# A row of the file: the kind, the grade, the seats, the mover, its roll, how many answers there
# are, then room for the answers and for six seats' cells.
ROW_FORMAT = "<6B3H30s"
ROW_BYTES = 42


class Puzzle:
    """Numbers go from 1, easiest first. `pool` is the caller's to play on."""

    def __init__(self, number: int) -> None:
        row = bytearray(ROW_BYTES)
        with open_table("puzzles.bin") as file:
            read_into(row, file, (number - 1) * ROW_BYTES)
        self.kind, self.grade, seats, self._seat, self.roll, count, *answers, cells = unpack_from(
            ROW_FORMAT, row
        )
        self.answers: list[int] = answers[:count]
        self._cells = cells[: seats * FROGS]
        self.pool = Pool(self._cells, self._seat)

    def fault(self, move: int) -> tuple[int, int, int, int]:
        """What is wrong, the rival concerned or NOBODY, the move's figure, and an answer's."""
        if move in self.answers:
            return RIGHT, NOBODY, 0, 0
        seat = self._seat
        played, solved = self._after(move), self._after(self.answers[0])
        if played.winner != NOBODY:
            return LINES_UP_RIVAL, played.winner, 0, 0
        if self.kind == WIN:
            return NOT_IN_LINE, NOBODY, frogs_in_line(played, seat), FROGS
        if self.kind == BEST:
            return SLOWER, NOBODY, turns_left(played, seat), turns_left(solved, seat)
        rival = played.turn
        return STILL_WINS, rival, rolls_in_36(played, rival), rolls_in_36(solved, rival)

    def own_fault(self, move: int) -> int:
        """What a wrong answer to a WIN or a BEST does to the mover's frogs: see `faults`."""
        before = Pool(self._cells, self._seat)
        return own_fault(before, self._after(move), self._after(self.answers[0]))

    def _after(self, move: int) -> Pool:
        pool = Pool(self._cells, self._seat)
        pool.make(move)
        return pool
