"""What the review shows of a match's history. Chances are in 1/CERTAIN unless said otherwise."""

from __future__ import annotations

from struct import unpack_from

from engine.pool.chances import chances, chances_after
from engine.pool.faults import fault
from engine.pool.history import (
    MISTAKE_HEAD,
    MISTAKE_HEAD_BYTES,
    SEAT_TOTALS,
    SEAT_TOTALS_BYTES,
    TURN_HEAD,
    TURN_HEAD_BYTES,
    percent,
    seat_of,
)
from engine.pool.rules import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch

# A verdict on a seat's dice, and one on its choices.
UNLUCKY = 0
EVEN = 1
LUCKY = 2
FLAWLESS = 0
GOOD = 1
CARELESS = 2

_NOTABLE_LUCK = 200
_FLAWLESS_LOSS = 20  # in the whole game
_CARELESS_LOSS_A_TURN = 50  # divided by the seats, as the chances are
_BLUNDER = 200


class Mistake:
    """A costly move. `pool` is the position before it, and is the caller's to play on."""

    def __init__(self, packed: bytes, own_line: bool, halvings: int) -> None:
        self.lost, self.turns_before = unpack_from(MISTAKE_HEAD, packed)
        self.point = self.turns_before >> halvings  # the graph's last before the move
        seat, self.roll, self.move, self.better = unpack_from(TURN_HEAD, packed, MISTAKE_HEAD_BYTES)
        self._cells = packed[MISTAKE_HEAD_BYTES + TURN_HEAD_BYTES :]
        self._seat = seat
        self.pool = Pool(self._cells, seat, own_line)

    def gained_by(self, move: int) -> int:
        """What another try gains on the move that was played. The tip gains all that was lost."""
        if move == self.move:
            return 0
        pool = self._position()
        seat = pool.turn
        return chances_after(pool, move)[seat] - chances_after(pool, self.move)[seat]

    def fault(self, move: int) -> tuple[int, int]:
        """Of a move that is worse than the tip, as `faults.fault` tells it."""
        return fault(self._position(), move, self.better)

    def _position(self) -> Pool:
        return Pool(self._cells, self._seat, self.pool.own_line)


def graph(match: GameMatch) -> list[bytes]:
    """For each seat, its percentages at evenly spaced turns, and then its present one."""
    match.history.catch_up()
    points, seats = b"".join(match.history.graph_pieces), match.pool.seats
    return [
        bytes([points[index] for index in range(seat, len(points), seats)] + [percent(chance)])
        for seat, chance in enumerate(chances(match.pool))
    ]


def totals(match: GameMatch, seat: int) -> tuple[int, int, int]:
    """What its dice gave, its choices lost, and pushes took beyond what they gave back."""
    match.history.catch_up()
    luck, lost, pushed = unpack_from(SEAT_TOTALS, match.history.totals, seat * SEAT_TOTALS_BYTES)
    return luck, lost, max(0, pushed)


def verdict(match: GameMatch, seat: int) -> tuple[int, int]:
    """On the seat's dice, and on its choices."""
    luck, lost, _ = totals(match, seat)
    dice = EVEN
    if abs(luck) >= _NOTABLE_LUCK:
        dice = LUCKY if luck > 0 else UNLUCKY
    own_mistakes = [mistake for mistake in match.history.mistakes if seat_of(mistake) == seat]
    if not own_mistakes:
        return dice, FLAWLESS if lost < _FLAWLESS_LOSS else GOOD
    own_turns = match.history.turns // match.pool.seats + 1
    worst = unpack_from(MISTAKE_HEAD, own_mistakes[0])[0]
    if worst >= _BLUNDER or lost >= own_turns * _CARELESS_LOSS_A_TURN // match.pool.seats:
        return dice, CARELESS
    return dice, GOOD


def mistakes(match: GameMatch, seat: int) -> list[Mistake]:
    """A person's costliest moves, the worst first."""
    history = match.history
    history.catch_up()
    return [
        Mistake(packed, match.pool.own_line, history.halvings)
        for packed in history.mistakes
        if seat_of(packed) == seat
    ]
