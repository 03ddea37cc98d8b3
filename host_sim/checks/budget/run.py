"""Takes one console on a tour in the simulator, and makes ready to replay it on MicroPython."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass

from host_sim.checks.budget import BudgetError
from host_sim.checks.budget.configs import Config
from host_sim.checks.budget.player import Player
from host_sim.checks.budget.recorder import Recorder
from host_sim.checks.budget.replay import Replay
from host_sim.checks.budget.runner import Runner
from host_sim.checks.budget.tracer import Function, Tracer
from host_sim.checks.driving import StuckError
from host_sim.device import Device

Tour = Callable[[Player], None]


@dataclass
class Run:
    replays: list[Replay]  # one for each power-on
    functions_deployed: set[str]
    functions_run: set[str]
    deepest_chain: list[Function]


def record_tour(tour: Tour, runner: Runner, config: Config, seed: int) -> Run:
    tracer = Tracer(runner.firmware, runner.drive)
    recorder = Recorder(tracer)
    with Device(
        config.board,
        firmware=runner.drive,
        settings=config.settings,
        fram=config.has_fram,
        seed=seed,
        on_console=recorder.note_console,
        probe=recorder,
    ) as device:
        recorder.flash = device.flash
        try:
            tour(Player(device, recorder, seed))
        except StuckError as error:
            steps = [it.name for it in traceback.extract_tb(error.__traceback__)[1:]]
            raise BudgetError(
                f"on {config.title}, the tour is stuck at {' > '.join(steps)}: {error}"
            ) from error
    replays = [Replay(runner, device.board, recording) for recording in recorder.recordings]
    deployed = {f"{path}:{name}" for (path, _), name in runner.firmware.function_names.items()}
    return Run(replays, deployed, tracer.functions_run(), tracer.deepest_chain)
