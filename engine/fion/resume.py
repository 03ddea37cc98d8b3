"""Unpacks a saved game of Le Fion de Poule, finished or not, and refuses an impossible one."""

from __future__ import annotations

from engine import OWN_THROWS, SHORT, check_die
from engine.fion.match import GameMatch
from engine.fion.referee import check_position
from engine.fion.rules import OVER, ROLL_OFF, Fion
from engine.match import Table
from engine.resume import require

_HEAD_BYTES = 5


def unpack(table: Table, state: bytes) -> GameMatch:
    require(not table.first and not table.options & ~(SHORT | OWN_THROWS))
    match = GameMatch(table)
    game = match.game
    stones_start = _HEAD_BYTES + game.seats
    dice_start = stones_start + game.seats
    require(len(state) >= dice_start)
    game.phase, game.roller, game.fion, game.throws_left, tied = state[:_HEAD_BYTES]
    game.eggs = list(state[_HEAD_BYTES:stones_start])
    game.stones = list(state[stones_start:dice_start])
    game.tied = [seat for seat in range(game.seats) if tied >> seat & 1]
    require(game.phase == ROLL_OFF or not tied)
    if game.phase == OVER:
        require(game.stones_left() == 0)
    else:
        check_position(game)
    match.shown = list(game.stones)
    match.hands = _hands_thrown(game, list(state[dice_start:]))
    return match


def _hands_thrown(game: Fion, dice: list[int]) -> list[list[int]]:
    for die in dice:
        check_die(die)
    hands: list[list[int]] = []
    while dice:
        require(len(hands) < game.seats)
        due = game.dice_due(len(hands))
        require(len(dice) >= due)
        hands.append(dice[:due])
        dice = dice[due:]
    return hands
