"""How frogs move: 24 cells to a circle, play goes clockwise, and being pushed into line wins.

A step is `frog << 4 | distance`, with frogs from 1. A move holds up to two steps, one to a byte,
the smaller frog in the low byte. Listing, making and unmaking moves allocate nothing.
"""

from __future__ import annotations

from array import array

FROGS = 5
CELLS = 24
PASS = 0
NOBODY = -1


def step(frog: int, distance: int) -> int:
    return frog << 4 | distance


def join(first: int, second: int) -> int:
    """The move made of two steps, given in either order. Either may be 0, for no step."""
    if first == 0 or 0 < second < first:
        return _in_order(second, first)
    return _in_order(first, second)


def _in_order(smaller_frogs: int, larger_frogs: int) -> int:
    return larger_frogs << 8 | smaller_frogs


def frog_of(one_step: int) -> int:
    return one_step >> 4


def distance_of(one_step: int) -> int:
    return one_step & 15


def first_step(move: int) -> int:
    """The smaller frog's step, or 0 in a pass."""
    return move & 0xFF


def second_step(move: int) -> int:
    """The larger frog's step, or 0 if only one frog moves."""
    return move >> 8


def roll_of(die_a: int, die_b: int) -> int:
    """Both dice in one byte. 0 is no roll."""
    return die_a << 4 | die_b


def first_die(roll: int) -> int:
    return roll >> 4


def second_die(roll: int) -> int:
    return roll & 15


def frogs_pushed(trace: int) -> int:
    """How many frogs were pushed by the step that `Pool.swim` gave this trace for."""
    return trace & 7


def cell_left(trace: int) -> int:
    return trace >> 3


def ahead(cell: int, distance: int) -> int:
    """The cell `distance` further on. From the tower, cell 0, that is where a dive lands."""
    return (cell + distance - 1) % CELLS + 1


class Pool:
    """A position. It trusts its caller: `engine.pool.referee` checks what comes from outside."""

    def __init__(self, cells: bytes | bytearray, turn: int = 0, own_line: bool = False) -> None:
        self.own_line = own_line  # the house rule: a line wins only at the end of its owner's move
        self.seats = len(cells) // FROGS
        self.moves = array("H", bytes(2 * FROGS * (FROGS + 1)))
        self.set_position(cells, turn)

    def set_position(self, cells: bytes | bytearray, turn: int) -> None:
        self.cells = bytearray(cells)  # frogs 1 to 5 of each seat in turn; 0 is the tower
        self.turn = turn
        self.winner = NOBODY
        self.seat_on = bytearray(FROGS * CELLS)  # circle by circle: seat + 1, or 0 for water
        for index, cell in enumerate(cells):
            if cell:
                self.seat_on[index % FROGS * CELLS + cell - 1] = index // FROGS + 1

    def cell(self, seat: int, frog: int) -> int:
        return self.cells[seat * FROGS + frog - 1]

    def occupant(self, circle: int, cell: int) -> int:
        """The seat whose frog is on that cell, or NOBODY."""
        return self.seat_on[(circle - 1) * CELLS + cell - 1] - 1

    def swimmers(self, seat: int) -> int:
        """How many of a seat's frogs have left the tower."""
        count = FROGS
        while count and not self.cells[seat * FROGS + count - 1]:
            count -= 1
        return count

    def aligned(self, seat: int) -> bool:
        cells = self.cells
        first = seat * FROGS
        ray = cells[first]
        three_in_line = ray == cells[first + 1] == cells[first + 2] != 0
        return three_in_line and ray == cells[first + 3] == cells[first + 4]

    def list_moves(self, die_a: int, die_b: int) -> int:
        """Put every legal move, once each, at the start of `moves`, and return how many."""
        moves = self.moves
        swimmers = self.swimmers(self.turn)
        # The larger of two frogs that move is the last to dive this turn, if any does.
        first_large = 2 if swimmers == FROGS else min(swimmers + 2, FROGS)
        last_large = FROGS if swimmers == FROGS else first_large
        count = 0
        for large in range(first_large, last_large + 1):
            for small in range(1 if swimmers >= FROGS - 1 else large - 1, large):
                moves[count] = _in_order(step(small, die_a), step(large, die_b))
                count += 1
                if die_a != die_b:
                    moves[count] = _in_order(step(small, die_b), step(large, die_a))
                    count += 1
        if swimmers < FROGS:
            return count
        for frog in range(1, FROGS + 1):
            moves[count] = step(frog, die_a + die_b)
            count += 1
            if die_a != die_b:
                moves[count] = step(frog, abs(die_a - die_b))
                count += 1
        if die_a == die_b:
            moves[count] = PASS
            count += 1
        return count

    def make(self, move: int) -> int:
        """Play a listed move. Returns what `unmake` needs to take it back."""
        trace = self.swim(first_step(move)) | self.swim(second_step(move)) << 8
        self.winner = self._first_in_line(True)
        self.turn = (self.turn + 1) % self.seats
        return trace

    def unmake(self, move: int, trace: int) -> None:
        self.winner = NOBODY
        self.turn = (self.turn - 1) % self.seats
        self.unswim(first_step(move), trace & 0xFF)
        self.unswim(second_step(move), trace >> 8)

    def pushed_by(self, one_step: int) -> list[int]:
        """The seats whose frogs that step would push, nearest first."""
        trace = self.swim(one_step)
        circle = frog_of(one_step)
        seats = [
            self.occupant(circle, ahead(self.cell(self.turn, circle), offset + 1))
            for offset in range(frogs_pushed(trace))
        ]
        self.unswim(one_step, trace)
        return seats

    def winner_after(self, one_step: int, ends_move: bool = True) -> int:
        """Who that step would make the winner, or NOBODY.

        With a die still to play the mover's line does not count, since another frog must leave it.
        """
        trace = self.swim(one_step)
        winner = self._first_in_line(ends_move)
        self.unswim(one_step, trace)
        return winner

    def swim(self, one_step: int) -> int:
        """Take one step for the seat to move. Returns `cell left << 3 | frogs pushed`."""
        if not one_step:
            return 0
        cells, seat_on = self.cells, self.seat_on
        frog = frog_of(one_step) - 1
        offset = frog * CELLS - 1
        arriving = self.turn + 1
        start = cells[self.turn * FROGS + frog]
        if start:
            seat_on[offset + start] = 0
        cell = start + distance_of(one_step) - 1
        pushed = -1
        while arriving:
            cell = cell % CELLS + 1
            cells[(arriving - 1) * FROGS + frog] = cell
            leaving = seat_on[offset + cell]
            seat_on[offset + cell] = arriving
            arriving = leaving
            pushed += 1
        return start << 3 | pushed

    def unswim(self, one_step: int, trace: int) -> None:
        if not one_step:
            return
        cells, seat_on = self.cells, self.seat_on
        frog = frog_of(one_step) - 1
        offset = frog * CELLS - 1
        cell = cells[self.turn * FROGS + frog]
        for _ in range(frogs_pushed(trace)):
            after = cell % CELLS + 1
            arriving = seat_on[offset + after]
            seat_on[offset + cell] = arriving
            cells[(arriving - 1) * FROGS + frog] = cell
            cell = after
        seat_on[offset + cell] = 0
        start = cell_left(trace)
        cells[self.turn * FROGS + frog] = start
        if start:
            seat_on[offset + start] = self.turn + 1

    def _first_in_line(self, mover_counts: bool) -> int:
        """Clockwise from the seat to move."""
        for offset in range(0 if mover_counts else 1, 1 if self.own_line else self.seats):
            seat = (self.turn + offset) % self.seats
            if self.aligned(seat):
                return seat
        return NOBODY
