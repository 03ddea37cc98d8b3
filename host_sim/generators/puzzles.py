"""Writes Pool Party's puzzles: `python -m host_sim.generators.puzzles`.

They are turns of seeded games between the computer's levels, with the dice as they fell.
"""

import struct
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from engine import EASY, EXPERT, NORMAL
from engine.pool.coach import distance_to_gather, frogs_in_line, rolls_in_36
from engine.pool.computer import choose
from engine.pool.puzzles import BEST, BLOCK, GRADES, MOST_ANSWERS, ROW_FORMAT, WIN
from engine.pool.rules import (
    FROGS,
    NOBODY,
    Pool,
    distance_of,
    first_step,
    frog_of,
    roll_of,
    second_step,
)
from host_sim.generators.strategy.self_play import FOLDER
from host_sim.generators.strategy.solver import solve

FILE = FOLDER / "puzzles.bin"

_SEED = 1
# How many puzzles of each kind a grade has.
_WANTED = {
    1: {WIN: 20, BEST: 8, BLOCK: 8},
    2: {WIN: 14, BEST: 11, BLOCK: 11},
    3: {WIN: 10, BEST: 13, BLOCK: 13},
    4: {WIN: 4, BEST: 16, BLOCK: 16},
    5: {WIN: 0, BEST: 20, BLOCK: 16},
}
_TABLE_SIZES = (2, 2, 2, 3, 3, 4, 4, 5, 6)
_LEVELS = (EASY, NORMAL, NORMAL, EXPERT)
_TURNS_APART = 6  # of each player, between two puzzles of one game, so that they differ
_CLEAR_MARGIN_TURNS = 0.55  # half a turn, and the rounding of the board's table
_WIDE_MARGIN_TURNS = 0.8


@dataclass(frozen=True)
class _Turn:
    pool: Pool
    dice: tuple[int, int]
    after: dict[int, Pool]  # by legal move


@dataclass(frozen=True)
class _Puzzle:
    kind: int
    snags: int  # things that hide the answer; each adds a grade
    answers: list[int]


def rows_as_found() -> Iterator[tuple[float, bytes]]:
    """The file's rows, each after its place in the order."""
    still_wanted = Counter(
        {(grade, kind): _WANTED[grade][kind] for grade in _WANTED for kind in (WIN, BEST, BLOCK)}
    )
    for game in count():
        next_usable = 0
        for number, turn in enumerate(_turns(Random(f"puzzles {_SEED} {game}"))):
            if number < next_usable:
                continue
            puzzle = _win(turn) if _can_win(turn) else _block(turn) or _best(turn)
            if not puzzle or len(puzzle.answers) > MOST_ANSWERS:
                continue
            grade = min(1 + puzzle.snags + _crowding(turn.pool), GRADES)
            if still_wanted[grade, puzzle.kind]:
                # Within a grade the kinds are spread evenly, and the commonest comes first.
                share_left = still_wanted[grade, puzzle.kind] / (_WANTED[grade][puzzle.kind] + 1)
                yield grade + 1 - share_left, _row(turn, puzzle, grade)
                still_wanted[grade, puzzle.kind] -= 1
                next_usable = number + _TURNS_APART * turn.pool.seats
        if not still_wanted.total():
            return


def main() -> None:
    written = FILE.write_bytes(b"".join(row for _, row in sorted(rows_as_found())))
    print(f"{FILE}: {written} bytes")


def _turns(chance: Random) -> Iterator[_Turn]:
    """Those of one game in which every frog is swimming."""

    def pick(choices: tuple[int, ...] | range) -> int:
        return choices[int(chance.random() * len(choices))]  # only `random` is stable for good

    levels = [pick(_LEVELS) for _ in range(pick(_TABLE_SIZES))]
    pool = Pool(bytes(FROGS * len(levels)))
    while pool.winner == NOBODY:
        dice = pick(range(1, 7)), pick(range(1, 7))
        if all(pool.cells):
            moves = pool.moves[: pool.list_moves(*dice)]
            after = {move: Pool(pool.cells, pool.turn) for move in moves}
            for move, position in after.items():
                position.make(move)
            yield _Turn(pool, dice, after)
        pool.make(choose(pool, *dice, levels[pool.turn]))


def _can_win(turn: _Turn) -> bool:
    return any(after.winner == turn.pool.turn for after in turn.after.values())


def _win(turn: _Turn) -> _Puzzle:
    answers = [move for move, after in turn.after.items() if after.winner == turn.pool.turn]
    move = answers[0]
    return _Puzzle(WIN, _uses_difference(turn, move) + _crosses_footbridge(turn, move), answers)


def _block(turn: _Turn) -> _Puzzle | None:
    rival = (turn.pool.turn + 1) % turn.pool.seats
    threat = rolls_in_36(turn.pool, rival)
    if not threat:
        return None
    left = {move: rolls_in_36(it, rival) for move, it in turn.after.items() if it.winner == NOBODY}
    least = min(left.values(), default=threat)
    if least >= threat:
        return None
    answers = [move for move in left if left[move] == least]
    move = answers[0]
    pushes = [turn.pool.pushed_by(step) for step in (first_step(move), second_step(move)) if step]
    snags = (
        _uses_difference(turn, move),
        _crosses_footbridge(turn, move),
        any(rival in pushed[1:] for pushed in pushes),  # it is pushed through another frog
        len(pushes) == 2,  # both dice have their part
        least > 0,
        any(least < rolls < threat for rolls in left.values()),  # a lesser block tempts
    )
    return _Puzzle(BLOCK, sum(snags), answers)


def _best(turn: _Turn) -> _Puzzle | None:
    seat = turn.pool.turn
    left = {
        move: float(solve()[tuple(after.cells[seat * FROGS : (seat + 1) * FROGS])])
        for move, after in turn.after.items()
    }
    least = min(left.values())
    answers = [move for move in left if left[move] == least]
    margin = min((turns - least for turns in left.values() if turns > least), default=0)
    if margin < _CLEAR_MARGIN_TURNS or any(turn.after[it].winner != NOBODY for it in answers):
        return None
    solved = turn.after[answers[0]]
    in_line = frogs_in_line(solved, seat)
    others = [after for move, after in turn.after.items() if move not in answers]
    snags = (
        _uses_difference(turn, answers[0]),
        margin < _WIDE_MARGIN_TURNS,
        in_line <= frogs_in_line(turn.pool, seat),  # it adds no frog to the line
        any(frogs_in_line(other, seat) >= in_line for other in others),
        any(distance_to_gather(it, seat) < distance_to_gather(solved, seat) for it in others),
    )
    return _Puzzle(BEST, sum(snags), answers)


def _crowding(pool: Pool) -> int:
    return (pool.seats > 2) + (pool.seats > 4)


def _uses_difference(turn: _Turn, move: int) -> bool:
    return not second_step(move) and distance_of(first_step(move)) != sum(turn.dice)


def _crosses_footbridge(turn: _Turn, move: int) -> bool:
    seat = turn.pool.turn
    frogs = [frog_of(step) for step in (first_step(move), second_step(move)) if step]
    return any(turn.after[move].cell(seat, frog) < turn.pool.cell(seat, frog) for frog in frogs)


def _row(turn: _Turn, puzzle: _Puzzle, grade: int) -> bytes:
    pool, answers = turn.pool, puzzle.answers
    head = puzzle.kind, grade, pool.seats, pool.turn, roll_of(*turn.dice), len(answers)
    unused = [0] * (MOST_ANSWERS - len(answers))
    return struct.pack(ROW_FORMAT, *head, *answers, *unused, bytes(pool.cells))


if __name__ == "__main__":
    main()
