"""Prints the table of budgets, and fails if one is exceeded."""

import argparse
import sys
import tempfile
from pathlib import Path

from host_sim.budget import BudgetError, memory, tours
from host_sim.budget.bench import KB, Bench
from host_sim.budget.breakdown import breakdown
from host_sim.budget.replay import Replay, first_failure
from host_sim.budget.table import HEADING


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m host_sim.budget", description=__doc__)
    parser.add_argument("--heap", action="store_true", help="only find the smallest heap")
    parser.add_argument("--why", action="store_true", help="only say what takes the heap")
    parser.add_argument("--fits", type=int, metavar="KB", help="only try this heap")
    parser.add_argument("--seed", type=int, default=1, help="of the dice and the player")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder))
            recordings = tours.record(bench.drive, tours.everything, options.seed)
            replays = [Replay(bench, recording) for recording in recordings]
            if options.why:
                print(*breakdown(bench, replays), sep="\n")
                return 0
            if options.fits:
                failure = first_failure(replays, options.fits * KB)
                print(failure or "It fits.")
                return bool(failure)
            row = memory.firmware_heap(replays)
            print(HEADING, row, sep="\n")
            return row.fails
    except BudgetError as error:
        print(f"budget: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
