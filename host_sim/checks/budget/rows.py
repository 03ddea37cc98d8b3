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
from host_sim.checks.budget.configs import CONFIGS, HEAP_KB, REFERENCE, Config
from host_sim.checks.budget.dialect import violations
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.redraws import redraws
from host_sim.checks.budget.run import Run, record_tour
from host_sim.checks.budget.runner import Runner, install_interpreter
from host_sim.checks.budget.table import Row
from host_sim.deploy import forms
from host_sim.deploy.firmware import firmware_files
from host_sim.virtual.boards import BOARDS

GAMES = 10


@dataclass(frozen=True)
class Options:
    seed: int
    games: int = GAMES  # played in a row, to find a leak
    deployed: Path | None = None  # a folder to measure in place of the project's firmware

    @property
    def source_folder(self) -> Path:
        if self.deployed and not (self.deployed / listing.NAME).exists():
            return self.deployed
        return FIRMWARE_ROOT

    @contextmanager
    def runner(self, config: Config) -> Iterator[Runner]:
        if self.deployed:
            firmware = Firmware.deployed_in(self.deployed, config.board_id)
        else:
            firmware = Firmware.of_the_project(config.board_id)
        with tempfile.TemporaryDirectory() as folder:
            yield Runner(Path(folder), firmware)

    @contextmanager
    def recorded(self, config: Config) -> Iterator[Run]:
        with self.runner(config) as runner:
            tour = tours.a_few_turns if config.is_brief else tours.everything
            yield record_tour(tour, runner, config, self.seed)


@dataclass
class _Findings:
    heap: Row
    stack: Row
    idle: Row
    redraws: list[Row]
    functions_deployed: set[str]
    functions_run: set[str]


def heap_rows(run: Run, config: Config, seed: int) -> Iterator[Row]:
    yield memory.firmware_heap(run.replays, config)
    yield engine_memory.engine_rows(seed)[0]


def form_rows(config: Config, seed: int) -> Iterator[Row]:
    """Against the figures by which deploying refuses a board."""
    for form in (forms.BUILT, forms.SOURCE):
        firmware = Firmware(form.files([config.board_id]), firmware_files([config.board_id]))
        with tempfile.TemporaryDirectory() as folder:
            run = record_tour(tours.everything, Runner(Path(folder), firmware), config, seed)
            titled = replace(config, title=f"{form.name} on {config.title}")
            yield memory.firmware_heap(run.replays, titled, form.heap_kb)


def all_rows(options: Options, config_names: list[str]) -> Iterator[Row]:
    found = violations(options.source_folder)
    yield Row("Uses of what CircuitPython lacks", len(found), "", 0, "\n    ".join(found))
    install_interpreter()
    with ProcessPoolExecutor() as workers:
        toured = workers.map(partial(_tour, options), config_names)
        leak = workers.submit(
            _leak, options, CONFIGS[config_names[0] if len(config_names) == 1 else REFERENCE]
        )
        other_seeds = [replace(options, seed=options.seed + step) for step in (1, 2)]
        reseeded = workers.map(_reference_heap, other_seeds if len(config_names) > 1 else [])
        engine = workers.submit(engine_memory.engine_rows, options.seed)
        findings = []
        for finding in toured:
            findings.append(finding)
            yield finding.heap
        yield from reseeded
        yield from engine.result()
        yield leak.result()
    for same_rows in zip(*([it.idle, it.stack, *it.redraws] for it in findings), strict=True):
        yield max(same_rows, key=lambda row: row.value)
    if config_names == list(CONFIGS):
        deployed = set().union(*(it.functions_deployed for it in findings))
        run = set().union(*(it.functions_run for it in findings))
        yield coverage.coverage_row(deployed, run, coverage.LIST.read_text(encoding="utf-8"))


def _tour(options: Options, config_name: str) -> _Findings:
    config = CONFIGS[config_name]
    with options.recorded(config) as run:
        replays = run.replays
        return _Findings(
            memory.firmware_heap(replays, config),
            stack.python_stack(run.deepest_chain),
            memory.idle_allocation(replays, bool(BOARDS[config.board].accelerometer_address)),
            redraws([replay.recording for replay in replays]),
            run.functions_deployed,
            run.functions_run,
        )


def _reference_heap(options: Options) -> Row:
    config = CONFIGS[REFERENCE]
    with options.recorded(config) as run:
        titled = replace(config, title=f"{config.title}, with seed {options.seed}")
        return memory.firmware_heap(run.replays, titled)


def _leak(options: Options, config: Config) -> Row:
    with options.runner(config) as runner:
        run = record_tour(
            partial(tours.many_games, count=options.games), runner, config, options.seed
        )
        return memory.leak(run.replays[0], HEAP_KB)
