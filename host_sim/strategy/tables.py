"""Writes the solver's tables for the board: `python -m host_sim.strategy.tables`."""

from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from engine.pool import table_files
from engine.pool.rules import CELLS
from engine.pool.solitaire import DIVING_CELLS, FEWEST_TURNS, TURN
from host_sim.strategy.solver import shapes, solve

FOLDER = Path(table_files.__file__).parent


def solved_tables() -> dict[str, bytes]:
    """Each file's contents, in the order that `engine.pool.solitaire` looks positions up."""
    first_dives = [(*cells, 0, 0, 0) for cells in _by_largest(range(CELLS + 1), 2)]
    second_dives = [(*cells, 0) for cells in _by_largest(range(1, DIVING_CELLS + 1), 4)]
    return {
        "swimming.bin": _encode((shapes() + 1).tolist()),
        "diving.bin": _encode(first_dives + second_dives),
    }


def _by_largest(cells: range, frogs: int) -> list[tuple[int, ...]]:
    return sorted(combinations_with_replacement(cells, frogs), key=lambda row: row[::-1])


def _encode(rows: list[tuple[int, ...]]) -> bytes:
    # The line, and rows that no game reaches, become 0: the board never reads them.
    turns = np.nan_to_num(solve()[tuple(np.array(rows).T)])
    return bytes([round(value * TURN) - FEWEST_TURNS if value else 0 for value in turns.tolist()])


if __name__ == "__main__":
    for name, contents in solved_tables().items():
        (FOLDER / name).write_bytes(contents)
        print(f"{FOLDER / name}: {len(contents)} bytes")
