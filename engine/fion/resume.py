"""Unpacks a saved game of Le Fion de Poule, and refuses an impossible one."""

from __future__ import annotations

from engine.fion.match import GameMatch
from engine.fion.referee import check_position
from engine.fion.rules import ROLL_OFF, Fion
from engine.match import Table
from engine.resume import require

_HEAD_BYTES = 5


def unpack(table: Table, state: bytes) -> GameMatch:
    game = Fion(len(table.colours))
    require(len(state) == _HEAD_BYTES + 2 * game.seats and not (table.first or table.real_dice))
    game.phase, game.roller, game.fion, game.throws_left, tied = state[:_HEAD_BYTES]
    game.eggs = list(state[_HEAD_BYTES : -game.seats])
    game.stones = list(state[-game.seats :])
    game.tied = [seat for seat in range(game.seats) if tied >> seat & 1]
    require(game.phase == ROLL_OFF or not tied)
    check_position(game)
    return GameMatch(table, game)
