"""A game of Pool Party as it is played: the position, the dice on the table, advice and undo."""

from __future__ import annotations

from engine import COLOURS, OWN_LINE, PERSON
from engine.match import Match, Table
from engine.pool.computer import UNDECIDED
from engine.pool.history import History
from engine.pool.notation import move_text, position_text
from engine.pool.rules import FROGS, NOBODY, Pool, first_die, second_die
from engine.pool.tips import tip_in_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.pool.history import Bookmark

MOST_UNDOS = 6
_LAST_FROG_OF_TURN_2 = 4
# A state starts with its layout's number, the winner + 1, `helped`, the seat to move and its roll.
# Then come the cells, the history, and the rolls given back.
STATE_LAYOUT = 0x83  # `resume` knows the earlier ones
STATE_HEAD_BYTES = 5


class GameMatch(Match):
    """A roll is as `rules.roll_of` packs it, and 0 is no roll."""

    def __init__(self, table: Table, pool: Pool | None = None) -> None:
        super().__init__(table)
        self.pool = pool or Pool(bytes(FROGS * len(table.colours)), table.first)
        self.pool.own_line = table.has(OWN_LINE)
        self.history = History(table)
        self.roll = 0
        self.given_back = b""  # the rolls of undone turns, which must come again in order
        self.helped = False  # by a hint or an undo
        # For each person's move: the seat, the cells, its roll and the computer's rolls since.
        self._undos: list[tuple[bytes, Bookmark]] = []
        self._advice = UNDECIDED
        self._advising: Iterator[int] | None = None

    def opening_lines(self) -> list[str]:
        lines, pool = super().opening_lines(), self.pool
        if any(pool.cells):
            lines.append("position " + position_text(pool))
        if any(pool.cells) or pool.turn:
            lines.append("turn " + COLOURS[self.table.colours[pool.turn]])
        return lines + ([_rolled_line(self.roll)] if self.roll else [])

    def winners(self) -> list[int]:
        return [] if self.pool.winner == NOBODY else [self.pool.winner]

    def is_under_way(self) -> bool:
        """Each player has had two turns."""
        return all([self.pool.cell(seat, _LAST_FROG_OF_TURN_2) for seat in range(self.pool.seats)])

    def pieces(self) -> list[bytes]:
        pool = self.pool
        head = bytes((STATE_LAYOUT, pool.winner + 1, int(self.helped), pool.turn, self.roll))
        return [self.table.pack() + head + pool.cells] + self.history.pieces() + [self.given_back]

    def take_roll(self, roll: int) -> list[str]:
        if not self.roll:  # otherwise someone is correcting real dice
            self.given_back = self.given_back[1:]
        self._set_roll(roll)
        return [_rolled_line(roll)]

    def take_back_roll(self) -> None:
        """Real dice are to be corrected: the roll is offered again."""
        if self.roll:
            self.given_back = bytes((self.roll,)) + self.given_back
            self._set_roll(0)

    def think(self) -> bool:
        """Do one step of judging the last move, or else of finding the advice.

        False, without allocating, when both are done. Overwrites `pool.moves`.
        """
        return self.history.think() or self._advise()

    def advice(self) -> int:
        """For the roll on the table: the coach's tip for a person, or the computer's move."""
        while self._advise():
            pass
        return self._advice

    def play(self, move: int) -> list[str]:
        pool, undos = self.pool, self._undos
        is_person = self.table.levels[pool.turn] == PERSON
        if is_person:
            turn = bytes((pool.turn,)) + bytes(pool.cells) + bytes((self.roll,))
            undos.append((turn, self.history.bookmark()))
            if len(undos) > MOST_UNDOS:
                undos.pop(0)
        elif undos:
            turn, bookmark = undos[-1]
            undos[-1] = turn + bytes((self.roll,)), bookmark
        # Only people are reviewed, so the computer is spared a tip.
        self.history.note(pool, self.roll, move, self._advice if is_person else move)
        pool.make(move)
        line = f"{first_die(self.roll)} {second_die(self.roll)}: {move_text(move)}"
        self._set_roll(0)
        return [line]

    def can_undo(self) -> bool:
        return bool(self._undos)

    def undo(self) -> list[str]:
        """Take back the last person's move, and the computer's since."""
        turn, bookmark = self._undos.pop()
        rolls_start = 1 + len(self.pool.cells)
        rolls = turn[rolls_start:]
        self.pool = Pool(turn[1:rolls_start], turn[0], self.pool.own_line)
        self.history.go_back(bookmark)
        self.take_back_roll()
        self.given_back = rolls[1:] + self.given_back
        self.helped = True
        self._set_roll(rolls[0])
        return ["undo"] * len(rolls) + [_rolled_line(self.roll)]

    def _advise(self) -> bool:
        if not self.roll or self._advice != UNDECIDED:
            return False
        steps = self._advising or self._advice_in_steps()
        self._advice = next(steps)
        self._advising = steps if self._advice == UNDECIDED else None
        return True

    def _advice_in_steps(self) -> Iterator[int]:
        level = self.table.levels[self.pool.turn]
        die_a, die_b = first_die(self.roll), second_die(self.roll)
        if level == PERSON:
            return tip_in_steps(self.pool, die_a, die_b)
        from engine.pool.computer import choose_in_steps  # so that the review has its room

        return choose_in_steps(self.pool, die_a, die_b, level)

    def _set_roll(self, roll: int) -> None:
        self.roll = roll
        self._advice, self._advising = UNDECIDED, None


def _rolled_line(roll: int) -> str:
    return f"# rolled {first_die(roll)} {second_die(roll)}"
