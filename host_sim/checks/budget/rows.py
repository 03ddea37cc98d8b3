"""Takes every measure. Each console goes on its tour in a process of its own."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from host_sim import FIRMWARE_ROOT
from host_sim.builder import listing
from host_sim.checks.budget import coverage, engine_memory, memory, stack, tours
from host_sim.checks.budget.bench import Bench, install_interpreter
from host_sim.checks.budget.dialect import complaints
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.outfits import HEAP_KB, OUTFITS, REFERENCE, TIMED, Outfit
from host_sim.checks.budget.outing import Outing, go_on
from host_sim.checks.budget.redraws import redraws
from host_sim.checks.budget.speed import time_rows
from host_sim.checks.budget.table import Row
from host_sim.virtual.boards import BOARDS

GAMES = 10


@dataclass(frozen=True)
class Trial:
    seed: int
    games: int = GAMES  # played in a row, to find a leak
    deployed: Path | None = None  # a folder to measure in place of the project's firmware

    @property
    def source_folder(self) -> Path:
        if self.deployed and not (self.deployed / listing.NAME).exists():
            return self.deployed
        return FIRMWARE_ROOT

    @contextmanager
    def bench(self, outfit: Outfit) -> Iterator[Bench]:
        if self.deployed:
            firmware = Firmware.deployed_in(self.deployed, outfit.board_id)
        else:
            firmware = Firmware.of_the_project(outfit.board_id)
        with tempfile.TemporaryDirectory() as folder:
            yield Bench(Path(folder), firmware)

    @contextmanager
    def outing(self, outfit: Outfit, timed: bool = False) -> Iterator[Outing]:
        with self.bench(outfit) as bench:
            yield go_on(
                tours.a_few_turns if outfit.is_brief else tours.everything,
                bench,
                outfit,
                self.seed,
                timed,
            )


@dataclass
class _Findings:
    heap: Row
    stack: Row
    idle: Row
    redraws: list[Row]
    times: list[Row]
    functions_deployed: set[str]
    functions_run: set[str]


def heap_rows(outing: Outing, outfit: Outfit, seed: int) -> Iterator[Row]:
    yield memory.firmware_heap(outing.replays, outfit)
    yield engine_memory.engine_rows(seed)[0]


def all_rows(trial: Trial, outfit_names: list[str]) -> Iterator[Row]:
    found = complaints(trial.source_folder)
    yield Row("Uses of what CircuitPython lacks", len(found), "", 0, "\n    ".join(found))
    install_interpreter()
    with ProcessPoolExecutor() as workers:
        toured = workers.map(partial(_tour, trial), outfit_names)
        leak = workers.submit(
            _leak, trial, OUTFITS[outfit_names[0] if len(outfit_names) == 1 else REFERENCE]
        )
        other_seeds = [replace(trial, seed=trial.seed + step) for step in (1, 2)]
        reseeded = workers.map(_reference_heap, other_seeds if len(outfit_names) > 1 else [])
        engine = workers.submit(engine_memory.engine_rows, trial.seed)
        findings = []
        for finding in toured:
            findings.append(finding)
            yield finding.heap
        yield from reseeded
        yield from engine.result()
        yield leak.result()
    for same_rows in zip(*([it.idle, it.stack, *it.redraws] for it in findings), strict=True):
        yield max(same_rows, key=lambda row: row.value)
    if outfit_names == list(OUTFITS):
        deployed = set().union(*(it.functions_deployed for it in findings))
        run = set().union(*(it.functions_run for it in findings))
        yield coverage.coverage_row(deployed, run, coverage.LIST.read_text(encoding="utf-8"))
    yield from (row for finding in findings for row in finding.times)


def _tour(trial: Trial, outfit_name: str) -> _Findings:
    outfit, is_timed = OUTFITS[outfit_name], outfit_name == TIMED
    with trial.outing(outfit, is_timed) as outing:
        replays = outing.replays
        return _Findings(
            memory.firmware_heap(replays, outfit),
            stack.python_stack(outing.deepest_chain),
            memory.idle_allocation(replays, bool(BOARDS[outfit.board].accelerometer_address)),
            redraws([replay.recording for replay in replays]),
            list(time_rows(replays)) if is_timed else [],
            outing.functions_deployed,
            outing.functions_run,
        )


def _reference_heap(trial: Trial) -> Row:
    outfit = OUTFITS[REFERENCE]
    with trial.outing(outfit) as outing:
        titled = replace(outfit, title=f"{outfit.title}, with seed {trial.seed}")
        return memory.firmware_heap(outing.replays, titled)


def _leak(trial: Trial, outfit: Outfit) -> Row:
    with trial.bench(outfit) as bench:
        outing = go_on(partial(tours.many_games, count=trial.games), bench, outfit, trial.seed)
        return memory.leak(outing.replays[0], HEAP_KB)
