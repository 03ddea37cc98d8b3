"""Unpacks a saved game of Pool Party, finished or not, and refuses an impossible one."""

from __future__ import annotations

from struct import pack, unpack_from

from engine import OWN_LINE, REAL_DICE, check_die
from engine.match import Table
from engine.pool.chances import CERTAIN, chances_after
from engine.pool.computer import UNDECIDED
from engine.pool.history import (
    GRAPH_BYTES,
    HISTORY_HEAD,
    HISTORY_HEAD_BYTES,
    LEAST_LOSS,
    MISTAKE_HEAD,
    MISTAKE_HEAD_BYTES,
    MISTAKES_BYTES,
    MOST_TOTAL,
    SEAT_TOTALS,
    TURN_HEAD,
    TURN_HEAD_BYTES,
    History,
)
from engine.pool.match import STATE_HEAD_BYTES, STATE_LAYOUT, GameMatch
from engine.pool.referee import checked_pool
from engine.pool.rules import FROGS, NOBODY, Pool, first_die, roll_of, second_die
from engine.pool.solitaire import TURN
from engine.pool.tips import tip
from engine.resume import require

_MOST_HALVINGS = 16
_RELEASE_1_1_LAYOUT = 0x82  # today's, but its moves were judged beside Expert's
# Release 1.0 kept the seat to move, its roll, the cells, a review and the rolls given back.
_OLD_HEAD_BYTES = 2
_OLD_REVIEW = "<hhhHBBHH5s"  # a seat's three totals, then its costliest move
_OLD_REVIEW_BYTES = 19
_CHANCE_A_TURN = 50  # roughly what a turn is worth between two players


def unpack(table: Table, state: bytes) -> GameMatch:
    require(len(state) > 0 and not table.options & ~(REAL_DICE | OWN_LINE))
    is_old = state[0] != STATE_LAYOUT
    if is_old and state[0] != _RELEASE_1_1_LAYOUT:
        state = _from_release_1(len(table.colours), state)
    history_start = STATE_HEAD_BYTES + len(table.colours) * FROGS
    require(len(state) >= history_start + HISTORY_HEAD_BYTES)
    _, winner_from_1, helped, turn, roll = state[:STATE_HEAD_BYTES]
    winner = winner_from_1 - 1
    cells = state[STATE_HEAD_BYTES:history_start]
    pool = _checked_cells(cells, turn, table.has(OWN_LINE) or winner != NOBODY)
    require(winner == NOBODY or (winner < pool.seats and pool.aligned(winner) and not roll))
    require(helped < 2)
    pool.winner = winner
    match = GameMatch(table, pool)
    match.roll = roll
    match.helped = bool(helped)
    match.given_back = _read_history(match, state[history_start:])
    for roll_to_come in list(match.given_back) + ([roll] if roll else []):
        _check_roll(roll_to_come)
    if is_old:
        _judge_again(match.history, pool.own_line)
    return match


def _read_history(match: GameMatch, packed: bytes) -> bytes:
    """Returns what follows the history."""
    history, seats = match.history, match.pool.seats
    history.turns, history.halvings, mistakes, unjudged_turns = unpack_from(HISTORY_HEAD, packed)
    require(history.halvings <= _MOST_HALVINGS and unjudged_turns < 2)
    turn_bytes = TURN_HEAD_BYTES + seats * FROGS
    mistake_bytes = MISTAKE_HEAD_BYTES + turn_bytes
    graph_start = HISTORY_HEAD_BYTES + len(history.totals)
    mistakes_start = graph_start + history.points() * seats
    unjudged_start = mistakes_start + mistakes * mistake_bytes
    end = unjudged_start + unjudged_turns * turn_bytes
    require(len(packed) >= end and mistakes * mistake_bytes <= MISTAKES_BYTES)

    history.totals = packed[HISTORY_HEAD_BYTES:graph_start]
    graph = packed[graph_start:mistakes_start]
    require(len(graph) <= GRAPH_BYTES and max(graph or b"\0") <= 100)
    history.graph_pieces = [graph]
    for start in range(mistakes_start, unjudged_start, mistake_bytes):
        lost, turns_before = unpack_from(MISTAKE_HEAD, packed, start)
        require(lost <= CERTAIN and turns_before <= history.turns)
        _check_turn(packed[start + MISTAKE_HEAD_BYTES : start + mistake_bytes], match, True)
        history.mistakes.append(packed[start : start + mistake_bytes])
    history.unjudged = packed[unjudged_start:end]
    if history.unjudged:
        _check_turn(history.unjudged, match, False)
    return packed[end:]


def _check_turn(turn: bytes, match: GameMatch, is_judged: bool) -> None:
    seat, roll, move, better = unpack_from(TURN_HEAD, turn)
    _check_roll(roll)
    pool = _checked_cells(turn[TURN_HEAD_BYTES:], seat, match.pool.own_line)
    legal = list(pool.moves[: pool.list_moves(first_die(roll), second_die(roll))])
    require(move in legal and (better in legal or (better == UNDECIDED and not is_judged)))


def _checked_cells(cells: bytes, turn: int, may_be_in_line: bool) -> Pool:
    rows = [list(cells[start : start + FROGS]) for start in range(0, len(cells), FROGS)]
    return checked_pool(rows, turn, may_be_in_line)


def _check_roll(roll: int) -> None:
    check_die(first_die(roll))
    check_die(second_die(roll))


def _judge_again(history: History, own_line: bool) -> None:
    """Beside today's tip, which finds no fault with some of the moves."""
    mistakes = []
    for mistake in history.mistakes:
        _, turns_before = unpack_from(MISTAKE_HEAD, mistake)
        seat, roll, move, _ = unpack_from(TURN_HEAD, mistake, MISTAKE_HEAD_BYTES)
        cells = mistake[MISTAKE_HEAD_BYTES + TURN_HEAD_BYTES :]
        pool = Pool(cells, seat, own_line)
        better = tip(pool, first_die(roll), second_die(roll))
        lost = chances_after(pool, better)[seat] - chances_after(pool, move)[seat]
        if lost >= LEAST_LOSS:
            turn = pack(TURN_HEAD, seat, roll, move, better) + cells
            mistakes.append(pack(MISTAKE_HEAD, lost, turns_before) + turn)
    history.mistakes = sorted(mistakes, reverse=True)
    if turn := history.unjudged:
        seat, roll, move, _ = unpack_from(TURN_HEAD, turn)
        history.unjudged = pack(TURN_HEAD, seat, roll, move, UNDECIDED) + turn[TURN_HEAD_BYTES:]


def _from_release_1(seats: int, state: bytes) -> bytes:
    """The same game in today's layout. Its review goes from turns to chances."""
    review_start = _OLD_HEAD_BYTES + seats * FROGS
    end = review_start + seats * _OLD_REVIEW_BYTES
    require(len(state) >= end)
    totals, mistakes = b"", []
    for seat in range(seats):
        review = unpack_from(_OLD_REVIEW, state, review_start + seat * _OLD_REVIEW_BYTES)
        choices, dice, pushes, cost, die_a, die_b, move, better, own_cells = review
        totals += pack(SEAT_TOTALS, _as_chance(dice), _as_chance(choices), _as_chance(pushes))
        if cost:
            check_die(die_a)
            check_die(die_b)
            require(max(move, better) <= MOST_TOTAL)
            # It did not keep the rivals' frogs, which are shown on their towers.
            cells = bytes(seat * FROGS) + own_cells + bytes((seats - 1 - seat) * FROGS)
            turn = pack(TURN_HEAD, seat, roll_of(die_a, die_b), move, better) + cells
            mistakes.append(pack(MISTAKE_HEAD, 0, 0) + turn)  # its cost is worked out later
    helped = 1  # it did not keep that either, so a win is not counted as unaided
    head = bytes((STATE_LAYOUT, NOBODY + 1, helped))
    history = pack(HISTORY_HEAD, 0, 0, len(mistakes), 0) + totals + b"".join(mistakes)
    return head + state[:review_start] + history + state[end:]


def _as_chance(turns: int) -> int:
    return max(-MOST_TOTAL, min(turns * _CHANCE_A_TURN // TURN, MOST_TOTAL))
