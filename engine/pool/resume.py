"""Unpacks a saved game of Pool Party, and refuses an impossible one."""

from __future__ import annotations

from engine import check_die
from engine.match import Table
from engine.pool.match import GameMatch
from engine.pool.referee import checked_pool
from engine.pool.review import Review
from engine.pool.rules import FROGS
from engine.resume import require


def unpack(table: Table, state: bytes) -> GameMatch:
    seats = len(table.colours)
    review_start = 2 + seats * FROGS
    review_end = review_start + len(Review(seats).data)
    require(len(state) >= review_end)
    rows = [list(state[start : start + FROGS]) for start in range(2, review_start, FROGS)]
    match = GameMatch(table, checked_pool(rows, state[0]))
    match.roll = state[1]
    match.review = Review(seats, bytearray(state[review_start:review_end]))
    match.given_back = state[review_end:]
    for roll in list(match.given_back) + ([match.roll] if match.roll else []):
        check_die(roll >> 4)
        check_die(roll & 15)
    return match
