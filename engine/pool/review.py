"""Keeps count of what choices, dice and pushes did to each player's turns left, in 1/TURN."""

from __future__ import annotations

from struct import pack_into, unpack_from

from engine import EXPERT
from engine.pool.computer import choose
from engine.pool.rules import FROGS, Pool
from engine.pool.solitaire import TURN, turns_left

# A seat's bytes: three signed totals, then its costliest move.
_CHOICES = 0
_DICE = 2
_PUSHES = 4
_COSTLIEST = 6
_COSTLIEST_FORMAT = "<HBBHH5s"
SEAT_BYTES = 19
_MOST = 32767


class Review:
    def __init__(self, seats: int, data: bytes | bytearray | None = None) -> None:
        self.data = bytearray(seats * SEAT_BYTES) if data is None else bytearray(data)
        if len(self.data) != seats * SEAT_BYTES:
            raise ValueError("not the review of that many seats")

    def note(self, pool: Pool, die_a: int, die_b: int, move: int, is_person: bool) -> None:
        """Call before each move is made. Only a person's choices are judged."""
        seat = pool.turn
        fewest = fewest_turns_after(pool, die_a, die_b)
        self._add(seat, _DICE, turns_left(pool, seat) - TURN - fewest)
        for rival in range(pool.seats):
            if rival != seat:
                pushed_back = turns_after(pool, move, rival) - turns_left(pool, rival)
                self._add(rival, _PUSHES, pushed_back)
        reached = turns_after(pool, move, seat)
        if not is_person or reached == fewest:
            return
        hint = choose(pool, die_a, die_b, EXPERT)
        cost = max(0, reached - turns_after(pool, hint, seat))
        self._add(seat, _CHOICES, cost)
        offset = seat * SEAT_BYTES + _COSTLIEST
        if cost > unpack_from("<H", self.data, offset)[0]:
            cells = bytes(pool.cells[seat * FROGS : (seat + 1) * FROGS])
            pack_into(_COSTLIEST_FORMAT, self.data, offset, cost, die_a, die_b, move, hint, cells)

    def totals(self, seat: int) -> tuple[int, int, int]:
        """What its choices cost, the dice gave, and pushes took beyond what they gave back."""
        choices, dice, pushes = unpack_from("<hhh", self.data, seat * SEAT_BYTES)
        return choices, dice, max(0, pushes)

    def costliest(self, seat: int) -> tuple[int, int, int, int, int, bytes] | None:
        """The cost, both dice, the move, the hint, and the seat's five cells before the move."""
        costliest = unpack_from(_COSTLIEST_FORMAT, self.data, seat * SEAT_BYTES + _COSTLIEST)
        return costliest if costliest[0] else None

    def _add(self, seat: int, total: int, amount: int) -> None:
        if amount:
            offset = seat * SEAT_BYTES + total
            amount += unpack_from("<h", self.data, offset)[0]
            pack_into("<h", self.data, offset, max(-_MOST, min(amount, _MOST)))


def fewest_turns_after(pool: Pool, die_a: int, die_b: int) -> int:
    fewest = _MOST
    for index in range(pool.list_moves(die_a, die_b)):
        fewest = min(fewest, turns_after(pool, pool.moves[index], pool.turn))
    return fewest


def turns_after(pool: Pool, move: int, seat: int) -> int:
    """The turns that `seat` would have left if the player to move played `move`."""
    first = pool.swim(move & 0xFF)
    second = pool.swim(move >> 8)
    turns = turns_left(pool, seat)
    pool.unswim(move & 0xFF, first)
    pool.unswim(move >> 8, second)
    return turns
