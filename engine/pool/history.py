"""Writes the history of a game as it is played, in chances to win. `history_reader` reads it.

Judging a move takes several frames. Until that is done the move is kept, and saved, as it was.
"""

from __future__ import annotations

from struct import pack, unpack_from

from engine import OWN_LINE, PERSON
from engine.pool.chances import CERTAIN, chances, chances_after
from engine.pool.computer import UNDECIDED
from engine.pool.rules import Pool, first_die, first_step, second_die, second_step
from engine.pool.tips import tip_in_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.match import Table

    # The turns judged, the totals and the mistakes: all that taking back moves needs.
    Bookmark = tuple[int, bytes, list[bytes]]

# A turn is the seat, its roll, its move and the tip, then the cells before the move.
TURN_HEAD = ">BBhh"
TURN_HEAD_BYTES = 6
# A mistake is the chance that it lost, its turn's number, then the turn: so mistakes sort by cost.
MISTAKE_HEAD = ">HH"
MISTAKE_HEAD_BYTES = 4
# A seat's totals: what its dice gave, its choices lost, and pushes took.
SEAT_TOTALS = ">hhh"
SEAT_TOTALS_BYTES = 6
# A packed history starts with its counts: turns judged, halvings, mistakes and unjudged turns.
# Then come the totals, the graph, the mistakes and the unjudged turn.
HISTORY_HEAD = ">HBBB"
HISTORY_HEAD_BYTES = 5

LEAST_LOSS = CERTAIN // 100  # a move that loses less makes no mistake
MOST_TOTAL = 32767
_MOST_TURNS = 65535
_MOST_MISTAKES = 3  # for each person, where they fit in:
MISTAKES_BYTES = 240
_MOST_POINTS = 64  # in the graph, where they fit in:
GRAPH_BYTES = 180
_PIECE_BYTES = 60


class History:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.turns = 0
        self.totals = bytes(SEAT_TOTALS_BYTES * len(table.colours))
        # A point is each seat's percentage before a turn. A full graph drops every other point.
        # It is kept in pieces, since a crowded heap may have no block for a copy of the whole.
        self.graph_pieces = [b""]
        self.halvings = 0
        self.mistakes: list[bytes] = []  # the costliest first; replaced, never changed in place
        self.unjudged = b""
        self._judging: Iterator[None] | None = None

    def note(self, pool: Pool, roll: int, move: int, tip: int) -> None:
        """Call before each move is made. It is judged beside the tip, which may be UNDECIDED."""
        self.catch_up()
        self.unjudged = pack(TURN_HEAD, pool.turn, roll, move, tip) + bytes(pool.cells)

    def think(self) -> bool:
        """Do one step of judging the last move. False if there was none to do."""
        if not self.unjudged:
            return False
        self._judging = self._judging or self._judge()
        for _ in self._judging:
            return True
        self.unjudged, self._judging = b"", None
        return True

    def catch_up(self) -> None:
        while self.think():
            pass

    def bookmark(self) -> Bookmark:
        self.catch_up()
        return self.turns, self.totals, self.mistakes

    def go_back(self, bookmark: Bookmark) -> None:
        self.turns, self.totals, self.mistakes = bookmark
        pieces = self.graph_pieces
        while (excess := sum(map(len, pieces)) - self.points() * len(self._table.colours)) > 0:
            if last := pieces.pop():
                pieces.append(last[:-excess])
        self.unjudged, self._judging = b"", None

    def points(self) -> int:
        """How many the graph has for the turns judged."""
        return ((self.turns - 1) >> self.halvings) + 1

    def pieces(self) -> list[bytes]:
        """The packed history, in parts."""
        unjudged_turns = 1 if self.unjudged else 0
        head = pack(HISTORY_HEAD, self.turns, self.halvings, len(self.mistakes), unjudged_turns)
        return [head, self.totals] + self.graph_pieces + self.mistakes + [self.unjudged]

    def _judge(self) -> Iterator[None]:
        """The history changes only in the last step, so a save between steps is always right."""
        seat, roll, move, tip = unpack_from(TURN_HEAD, self.unjudged)
        cells = self.unjudged[TURN_HEAD_BYTES:]
        pool = Pool(cells, seat, self._table.has(OWN_LINE))
        yield
        before = chances(pool)
        yield
        steps = tip_in_steps(pool, first_die(roll), second_die(roll))
        while tip == UNDECIDED:
            tip = next(steps)
            yield
        after = chances_after(pool, move)
        with_tip = after[seat]
        if move != tip:
            yield
            with_tip = chances_after(pool, tip)[seat]
        yield

        lost = max(0, with_tip - after[seat])
        self._add_to_totals(seat, luck=with_tip - before[seat], lost=lost)
        for rival in _pushed_rivals(pool, move):
            self._add_to_totals(rival, pushed=before[rival] - after[rival])
        if lost >= LEAST_LOSS and self._table.levels[seat] == PERSON:
            head = pack(MISTAKE_HEAD, lost, self.turns) + pack(TURN_HEAD, seat, roll, move, tip)
            self._add_mistake(head + cells)
        if self.turns < _MOST_TURNS:
            self._plot(before)
            self.turns += 1

    def _add_to_totals(self, seat: int, luck: int = 0, lost: int = 0, pushed: int = 0) -> None:
        start = seat * SEAT_TOTALS_BYTES
        changes = zip(unpack_from(SEAT_TOTALS, self.totals, start), (luck, lost, pushed))
        sums = [max(-MOST_TOTAL, min(total + change, MOST_TOTAL)) for total, change in changes]
        end = start + SEAT_TOTALS_BYTES
        self.totals = self.totals[:start] + pack(SEAT_TOTALS, *sums) + self.totals[end:]

    def _add_mistake(self, mistake: bytes) -> None:
        """Each person has an equal share of the room, and keeps their costliest."""
        bytes_each = MISTAKES_BYTES // self._table.levels.count(PERSON)
        room = min(_MOST_MISTAKES, bytes_each // len(mistake))
        mistakes = sorted(self.mistakes + [mistake], reverse=True)
        own = [kept for kept in mistakes if seat_of(kept) == seat_of(mistake)]
        if len(own) > room:
            mistakes.remove(own[-1])
        self.mistakes = mistakes

    def _plot(self, by_seat: list[int]) -> None:
        if self.turns % (1 << self.halvings):
            return
        pieces, seats = self.graph_pieces, len(by_seat)
        if len(pieces[-1]) >= _PIECE_BYTES:
            pieces.append(b"")
        pieces[-1] += bytes(map(percent, by_seat))
        if sum(map(len, pieces)) > min(_MOST_POINTS * seats, GRAPH_BYTES):
            halved, is_kept = b"", True
            for piece in pieces:
                for at in range(0, len(piece), seats):
                    halved += piece[at : at + seats] if is_kept else b""
                    is_kept = not is_kept
            self.graph_pieces = [halved]
            self.halvings += 1


def seat_of(mistake: bytes) -> int:
    return mistake[MISTAKE_HEAD_BYTES]


def percent(chance: int) -> int:
    return (100 * chance + CERTAIN // 2) // CERTAIN


def _pushed_rivals(pool: Pool, move: int) -> set[int]:
    return set(pool.pushed_by(first_step(move)) + pool.pushed_by(second_step(move)))
