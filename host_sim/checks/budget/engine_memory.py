"""The rows about the engine on its own."""

import io
import json
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from host_sim.builder import Files
from host_sim.checks.budget import engine_games
from host_sim.checks.budget.configs import CONFIGS, REFERENCE
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.heap import smallest_heap
from host_sim.checks.budget.names import names_in_rom
from host_sim.checks.budget.replay import LARGE_HEAP, compare_consoles
from host_sim.checks.budget.runner import Output, Runner
from host_sim.checks.budget.table import Row

_HEAP_KB = 32
_GAMES = (engine_games.whole_pool_party, engine_games.whole_fion)
_CALLED = (*_GAMES, engine_games.experts_positions, engine_games.try_every_move)

_RunTask = Callable[[str, int], Output]  # takes a task of `embedded.engine_alone`, and a heap


def engine_rows(seed: int, changed: Files | None = None) -> list[Row]:
    """Its heap, and what its moves allocate."""
    sources = {"engine_games.py": Path(engine_games.__file__).read_bytes()} | (changed or {})
    kept = [function.__name__ for function in _CALLED]
    firmware = Firmware.of_the_project(CONFIGS[REFERENCE].board_id, sources, kept)
    with tempfile.TemporaryDirectory() as folder:
        runner, names = Runner(Path(folder), firmware), Path(folder, "names.json")
        names.write_text(json.dumps(sorted(names_in_rom(firmware))))

        def run(task: str, heap: int) -> Output:
            return runner.run("engine_alone", task, names, heap, seed, heap=heap)

        return [_heap(run, seed), _move_allocation(run)]


def _heap(run: _RunTask, seed: int) -> Row:
    records = {}
    for game in _GAMES:
        with redirect_stdout(io.StringIO()) as console:
            game(seed)
        records[game.__name__] = console.getvalue().splitlines()

    def attempt(heap: int) -> str:
        for game, record in records.items():
            output = run(game, heap)
            if output.out_of_memory:
                return output.shortage()
            compare_consoles(record, output.checked().lines)
        return ""

    search = smallest_heap(attempt, _HEAP_KB)
    measure = "Smallest heap for the engine, with its tables"
    return Row(measure, search.smallest_kb, "KB", _HEAP_KB, search.summary())


def _move_allocation(run: _RunTask) -> Row:
    output = run("moves", LARGE_HEAP).checked()
    note = f"{output.number('tried'):,} moves under heap_lock"
    return Row("Allocated to list, make and unmake moves", output.number("allocated"), "B", 0, note)
