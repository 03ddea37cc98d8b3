"""Writes the board's tables: `python -m host_sim.generators.strategy.tables [NAME...]`."""

import argparse
import json
from collections.abc import Iterator
from hashlib import sha256
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.pool.rules import CELLS
from engine.pool.solitaire import DIVING_CELLS, FEWEST_TURNS, TURN
from host_sim.generators.strategy import forecaster, trainer
from host_sim.generators.strategy.self_play import FOLDER
from host_sim.generators.strategy.solver import shapes, solve

SOLVED = "solitaire.bin"
# The chances come last: they are learned from games that Expert plays with the others.
RECIPES: dict[str, trainer.Recipe | forecaster.Recipe] = {
    **trainer.RECIPES,
    "chances.bin": forecaster.Recipe(),
}
# Training takes minutes. With these digests a test can repeat only its first rounds.
DIGESTS = Path(__file__).with_name("trained.json")
CHECKED_ROUNDS = 2


def solved_table() -> bytes:
    """The turns left, in the order that `engine.pool.solitaire` looks positions up."""
    first_dives = [(*cells, 0, 0, 0) for cells in _by_largest(range(CELLS + 1), 2)]
    second_dives = [(*cells, 0) for cells in _by_largest(range(1, DIVING_CELLS + 1), 4)]
    return _encode((shapes() + 1).tolist() + first_dives + second_dives)


def training(name: str) -> Iterator[bytes]:
    """A learned file after each round."""
    recipe = RECIPES[name]
    return trainer.train(recipe) if isinstance(recipe, trainer.Recipe) else forecaster.train(recipe)


def digests(name: str, first_rounds: list[bytes], table: bytes) -> dict[str, str]:
    parts = {
        "recipe": repr(RECIPES[name]).encode(),
        "first rounds": b"".join(first_rounds),
        "table": table,
    }
    return {part: sha256(contents).hexdigest()[:16] for part, contents in parts.items()}


def main() -> None:
    known = [SOLVED, *RECIPES]
    parser = argparse.ArgumentParser(prog="python -m host_sim.generators.strategy.tables")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {' '.join(known)}")
    names = parser.parse_args().names or known
    if not set(names) <= set(known):
        parser.error(f"the tables are {', '.join(known)}")
    for name in names:
        contents = solved_table() if name == SOLVED else _train(name)
        (FOLDER / name).write_bytes(contents)
        print(f"{FOLDER / name}: {len(contents)} bytes")


def _train(name: str) -> bytes:
    rounds = list(tqdm(training(name), name, unit="round", disable=None))
    recorded = json.loads(DIGESTS.read_text())
    recorded[name] = digests(name, rounds[:CHECKED_ROUNDS], rounds[-1])
    DIGESTS.write_text(json.dumps(recorded, indent=2, sort_keys=True) + "\n")
    return rounds[-1]


def _by_largest(cells: range, frogs: int) -> list[tuple[int, ...]]:
    return sorted(combinations_with_replacement(cells, frogs), key=lambda row: row[::-1])


def _encode(rows: list[tuple[int, ...]]) -> bytes:
    # The line, and rows that no game reaches, become 0: the board never reads them.
    turns = np.nan_to_num(solve()[tuple(np.array(rows).T)])
    return bytes([round(value * TURN) - FEWEST_TURNS if value else 0 for value in turns.tolist()])


if __name__ == "__main__":
    main()
