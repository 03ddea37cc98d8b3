import pytest

from host_sim.checks.budget.configs import CONFIGS, HEAP_KB
from host_sim.checks.budget.runner import KB
from host_sim.deploy.firmware import board_module
from host_sim.virtual.boards import BOARDS

MARGIN_KB = 8  # for CircuitPython's own allocator


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_each_board_runs_files_that_are_measured_and_has_the_heap_that_they_may_take(board):
    same_files = [
        config
        for config in CONFIGS.values()
        if board_module(config.board_id) == board_module(board.board_id)
    ]
    assert same_files
    assert board.heap_bytes // KB >= HEAP_KB + MARGIN_KB
