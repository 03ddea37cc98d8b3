"""Whole games on the engine alone. This is built like the firmware, and CPython runs it too."""

from __future__ import annotations

from engine import EASY, EXPERT, NORMAL, PERSON
from engine.match import Table
from engine.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.pool.rules import Pool


class Dice:
    """The same on any interpreter, and without large integers."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def roll(self) -> int:
        self._state = (self._state * 75 + 74) % 65537
        return self._state // 7 % 6 + 1


def whole_pool_party(seed: int) -> None:
    """With the most players and every level, saving after each move."""
    from engine.pool.computer import choose
    from engine.pool.match import GameMatch
    from engine.pool.rules import roll_of
    from engine.pool.winning_rolls import winning_rolls

    dice, save, table = Dice(seed), Save(), Table("pool", list(range(6)))
    table.levels = [PERSON, EXPERT, EASY, PERSON, NORMAL, EXPERT]
    match = GameMatch(table)
    print(*match.opening_lines())
    while not match.winners():
        pool, die_a, die_b = match.pool, dice.roll(), dice.roll()
        winning_rolls(pool, pool.turn)
        print(*match.take_roll(roll_of(die_a, die_b)))
        print(*match.play(choose(pool, die_a, die_b, table.levels[pool.turn] or NORMAL)))
        save.game = match.pack()
        save.pack()


def whole_fion(seed: int) -> None:
    from engine.fion.match import GameMatch

    dice, save, match = Dice(seed), Save(), GameMatch(Table("fion", list(range(4))))
    print(*match.opening_lines())
    while not match.winners():
        hands = [[dice.roll() for _ in range(match.game.dice_due(seat))] for seat in range(4)]
        print(*match.play(hands))
        save.game = match.pack()
        save.pack()


def experts_positions(seed: int) -> Iterator[Pool]:
    """Every turn of a game between six Experts."""
    from engine.pool.computer import choose
    from engine.pool.rules import FROGS, NOBODY, Pool

    dice, pool = Dice(seed), Pool(bytes(6 * FROGS))
    while pool.winner == NOBODY:
        yield pool
        pool.make(choose(pool, dice.roll(), dice.roll(), EXPERT))


def try_every_move(pool: Pool) -> int:
    tried = 0
    for roll in range(36):
        for index in range(pool.list_moves(roll // 6 + 1, roll % 6 + 1)):
            move = pool.moves[index]
            pool.unmake(move, pool.make(move))
            tried += 1
    return tried
