"""`plouf hint`: prints the coach's tip, or the computer's move, in a Pool Party position."""

import argparse
import io
import json
import re
import sys

from engine import RuleError, check_die
from engine.pool.chances import CERTAIN, chances_after
from engine.pool.notation import move_text
from engine.pool.record import read_position
from engine.pool.referee import checked_pool
from engine.records import number
from host_sim.arena.players import LEVELS
from host_sim.errors import InputError
from host_sim.formats.text_files import clean_line

_SEPARATOR = re.compile(r" ?([,/]) ?")
_EXAMPLE = "8,8,8,3,6/9,12,12,11,12 1 5 2"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] [--level L] [--own-line] [--json] (POSITION SEAT DIE DIE | -)"
    parser.add_argument(
        "question",
        nargs="+",
        metavar="POSITION SEAT DIE DIE",
        help=f"as in {_EXAMPLE}; with - instead, such lines are read from standard input",
    )
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=list(LEVELS),
        default="coach",
        metavar="L",
        help="coach (the default) for the tip, or the computer's easy, normal or expert",
    )
    parser.add_argument("--own-line", action="store_true", help="play by that house rule")
    parser.add_argument(
        "--json", action="store_true", help="add every legal move, with the chance to win after it"
    )


def run(args: argparse.Namespace) -> int:
    if args.question == ["-"]:
        _answer_lines(args)
        return 0
    try:
        print(_answer(clean_line(" ".join(args.question)), args))
    except RuleError as error:
        raise InputError(str(error)) from None
    return 0


def _answer_lines(args: argparse.Namespace) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")
    for line_number, raw in enumerate(sys.stdin or (), start=1):
        if question := clean_line(raw):
            try:
                print(_answer(question, args), flush=True)
            except RuleError as error:
                raise InputError(str(error), "<stdin>", line_number) from None


def _answer(question: str, args: argparse.Namespace) -> str:
    words = _SEPARATOR.sub(r"\1", question).split()
    if len(words) != 4:
        raise RuleError(f"expected a position, a seat and two dice, as in '{_EXAMPLE}'")
    rows, seat = read_position(words[0]), number(words[1], "a seat's number") - 1
    pool = checked_pool(rows, seat, args.own_line)
    die_a, die_b = (number(word, "a die") for word in words[2:])
    check_die(die_a)
    check_die(die_b)
    chosen = LEVELS[args.level](pool, die_a, die_b)
    if not args.json:
        return move_text(chosen)
    moves = pool.moves[: pool.list_moves(die_a, die_b)]
    chances = {move: chances_after(pool, move)[seat] / CERTAIN for move in moves}
    best_first = sorted(moves, key=lambda move: (-chances[move], move != chosen, move))
    listed = [{"move": move_text(move), "chance": chances[move]} for move in best_first]
    return json.dumps({"move": move_text(chosen), "moves": listed})
