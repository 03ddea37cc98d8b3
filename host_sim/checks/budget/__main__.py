"""Prints the table of budgets, and fails if one is exceeded."""

import argparse
import sys
from pathlib import Path

from host_sim.checks.budget import BudgetError, DoesNotFitError, rows
from host_sim.checks.budget.breakdown import breakdown
from host_sim.checks.budget.configs import CONFIGS, REFERENCE
from host_sim.checks.budget.replay import first_failure
from host_sim.checks.budget.runner import KB
from host_sim.checks.budget.table import print_table
from host_sim.errors import InputError

_EXCEEDED = 1
_NOT_MEASURED = 2


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m host_sim.checks.budget", description=__doc__)
    parser.add_argument("--heap", action="store_true", help="only find the smallest heaps")
    parser.add_argument("--fits", type=_positive, metavar="KB", help="only try this heap")
    parser.add_argument("--why", action="store_true", help="only say what takes the heap")
    parser.add_argument(
        "--forms", action="store_true", help="only find the heaps of the source and built .py files"
    )
    parser.add_argument("--console", choices=CONFIGS, help="only this one")
    parser.add_argument("--seed", type=_positive, default=1, help="of the dice and the player")
    parser.add_argument("--games", type=_positive, default=rows.GAMES, help="to find a leak in")
    parser.add_argument("--firmware", type=Path, metavar="DIR", help="a deployed folder")
    given = parser.parse_args(arguments)
    if given.firmware and not (given.firmware / "lib/ui").is_dir():
        parser.error(f"{given.firmware} holds no firmware: `plouf deploy` puts one there")
    try:
        return 0 if _passes(given) else _EXCEEDED
    except (BudgetError, InputError) as error:
        print(f"budget: {error}", file=sys.stderr)
        return _EXCEEDED if isinstance(error, DoesNotFitError) else _NOT_MEASURED


def _passes(given: argparse.Namespace) -> bool:
    options = rows.Options(given.seed, max(given.games, 3), given.firmware)
    name = given.console or REFERENCE
    if given.forms:
        return print_table(rows.form_rows(CONFIGS[given.console or "pico"], given.seed))
    if not (given.heap or given.fits or given.why):
        only_one = given.console or given.firmware
        return print_table(rows.all_rows(options, [name] if only_one else list(CONFIGS)))
    passed = True
    with options.recorded(CONFIGS[name]) as run:
        if given.fits:
            failure = first_failure(run.replays, given.fits * KB)
            print(failure or "It fits.")
            passed = not failure
        if given.heap:
            passed &= print_table(rows.heap_rows(run, CONFIGS[name], given.seed))
        if given.why:
            print(*breakdown(run.replays), sep="\n")
    return passed


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
