"""A game of Pool Party as it is played: the position, the dice on the table, and undo."""

from __future__ import annotations

from engine import COLOURS, PERSON
from engine.match import Match, Table
from engine.pool.notation import move_text, position_text
from engine.pool.review import Review
from engine.pool.rules import FROGS, NOBODY, Pool

MOST_UNDOS = 6


class GameMatch(Match):
    """A roll is both dice in one byte, `first << 4 | second`, and 0 is no roll."""

    def __init__(self, table: Table, pool: Pool | None = None) -> None:
        super().__init__(table)
        self.pool = pool or Pool(bytes(FROGS * len(table.colours)), table.first)
        self.review = Review(self.pool.seats)
        self.roll = 0
        self.given_back = b""  # the rolls of undone turns, which must come again in order
        # Before each person's move: the cells, the turn, the review, and the rolls played since.
        self.undos: list[tuple[bytes, int, bytes, bytearray]] = []

    def open_record(self) -> None:
        super().open_record()
        if any(self.pool.cells):
            print("position", position_text(self.pool))
        if any(self.pool.cells) or self.pool.turn:
            print("turn", COLOURS[self.table.colours[self.pool.turn]])
        if self.roll:
            self._lay(self.roll)

    def winners(self) -> list[int]:
        return [] if self.pool.winner == NOBODY else [self.pool.winner]

    def state(self) -> bytes:
        position = bytes((self.pool.turn, self.roll)) + bytes(self.pool.cells)
        return position + bytes(self.review.data) + self.given_back

    def take_roll(self, roll: int) -> None:
        if not self.roll:  # otherwise someone is correcting real dice
            self.given_back = self.given_back[1:]
        self._lay(roll)

    def play(self, move: int) -> None:
        pool, undos = self.pool, self.undos
        die_a, die_b = self.roll >> 4, self.roll & 15
        is_person = self.table.levels[pool.turn] == PERSON
        if is_person:
            undos.append((bytes(pool.cells), pool.turn, bytes(self.review.data), bytearray()))
            if len(undos) > MOST_UNDOS:
                undos.pop(0)
        if undos:
            undos[-1][3].append(self.roll)
        self.review.note(pool, die_a, die_b, move, is_person)
        pool.make(move)
        self.roll = 0
        print(f"{die_a} {die_b}: {move_text(move)}")

    def can_undo(self) -> bool:
        return bool(self.undos)

    def undo(self) -> None:
        """Take back the last person's move, and the computer's since."""
        cells, turn, review, rolls = self.undos.pop()
        for _ in rolls:
            print("undo")
        if self.roll:
            rolls.append(self.roll)
        self.pool = Pool(cells, turn)
        self.review = Review(self.pool.seats, review)
        self.given_back = bytes(rolls[1:]) + self.given_back
        self._lay(rolls[0])

    def _lay(self, roll: int) -> None:
        self.roll = roll
        print("# rolled", roll >> 4, roll & 15)
