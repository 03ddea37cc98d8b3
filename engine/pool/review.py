"""Keeps count of what choices, dice and pushes did to each player's turns left, in 1/TURN.

This is the part of `plouf replay --review` that counts in turns. The handheld keeps a `history`.
"""

from __future__ import annotations

from struct import pack_into, unpack_from

from engine import EXPERT
from engine.pool.computer import choose
from engine.pool.rules import FROGS, Pool
from engine.pool.solitaire import TURN, measure_after, turns_left, turns_to_win

# A seat's bytes: three signed totals, then its costliest move.
_CHOICES = 0
_DICE = 2
_PUSHES = 4
_COSTLIEST = 6
_COSTLIEST_FORMAT = "<HBBHH5s"
SEAT_BYTES = 19
_MOST_TOTAL = 32767


class Review:
    def __init__(self, seats: int, data: bytes | bytearray | None = None) -> None:
        self.data = bytearray(seats * SEAT_BYTES) if data is None else bytearray(data)
        if len(self.data) != seats * SEAT_BYTES:
            raise ValueError("not the review of that many seats")

    def note(
        self, pool: Pool, die_a: int, die_b: int, move: int, is_person: bool, better: int = -1
    ) -> None:
        """Call before each move is made. A person's is judged against the hint, `better`."""
        seat = pool.turn
        least = _MOST_TOTAL
        for index in range(pool.list_moves(die_a, die_b)):
            least = min(least, measure_after(pool, pool.moves[index], turns_left))
        self._add(seat, _DICE, turns_to_win(pool, seat) - TURN - least)
        self._note_pushes(pool, move)
        left = measure_after(pool, move, turns_left)
        if not is_person or left == least:
            return
        if better < 0:
            better = choose(pool, die_a, die_b, EXPERT)
        cost = max(0, left - measure_after(pool, better, turns_left))
        self._add(seat, _CHOICES, cost)
        offset = seat * SEAT_BYTES + _COSTLIEST
        if cost > unpack_from("<H", self.data, offset)[0]:
            cells = bytes(pool.cells[seat * FROGS : (seat + 1) * FROGS])
            pack_into(_COSTLIEST_FORMAT, self.data, offset, cost, die_a, die_b, move, better, cells)

    def totals(self, seat: int) -> tuple[int, int, int]:
        """What its choices cost, the dice gave, and pushes took beyond what they gave back."""
        choices, dice, pushes = unpack_from("<hhh", self.data, seat * SEAT_BYTES)
        return choices, dice, max(0, pushes)

    def costliest(self, seat: int) -> tuple[int, int, int, int, int, bytes] | None:
        """The cost, both dice, the move, the hint, and the seat's five cells before the move."""
        costliest = unpack_from(_COSTLIEST_FORMAT, self.data, seat * SEAT_BYTES + _COSTLIEST)
        return costliest if costliest[0] else None

    def _note_pushes(self, pool: Pool, move: int) -> None:
        before = [turns_to_win(pool, seat) for seat in range(pool.seats)]
        trace = pool.make(move)
        after = [turns_to_win(pool, seat) for seat in range(pool.seats)]
        pool.unmake(move, trace)
        for seat in range(pool.seats):
            if seat != pool.turn:
                self._add(seat, _PUSHES, after[seat] - before[seat])

    def _add(self, seat: int, total: int, change: int) -> None:
        if change:
            offset = seat * SEAT_BYTES + total
            change += unpack_from("<h", self.data, offset)[0]
            pack_into("<h", self.data, offset, max(-_MOST_TOTAL, min(change, _MOST_TOTAL)))
