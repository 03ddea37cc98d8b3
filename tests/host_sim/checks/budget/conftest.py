import itertools
import textwrap

import pytest

from host_sim.builder.compiler import compiled
from host_sim.checks.budget.configs import CONFIGS
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.run import record_tour
from host_sim.checks.budget.runner import Runner


@pytest.fixture
def tour(tmp_path):
    """Takes the project's firmware on a tour, with some of its source files changed."""
    numbers = itertools.count()

    def go(route, changed=None, console="pybadge"):
        config = CONFIGS[console]
        firmware = Firmware.of_the_project(config.board_id, changed)
        return record_tour(route, Runner(tmp_path / str(next(numbers)), firmware), config, 1)

    return go


@pytest.fixture
def little_run(tmp_path):
    """Runs that source, compiled, on a virtual board."""
    numbers = itertools.count()

    def go(source, console="pybadge"):
        code = "import lib.ui.little, time\nwhile True: time.sleep(1)\n"
        sources = {"code.py": code.encode(), "lib/ui/little.py": textwrap.dedent(source).encode()}
        runner = Runner(tmp_path / f"little{next(numbers)}", Firmware(compiled(sources), sources))
        return record_tour(lambda player: None, runner, CONFIGS[console], 1)

    return go
