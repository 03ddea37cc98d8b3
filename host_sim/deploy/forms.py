"""The forms of the firmware that a board has to compile for itself, and the heap that they need."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from host_sim.deploy import Files
from host_sim.deploy.firmware import built_firmware, firmware_files
from host_sim.virtual.boards import BOARDS


class Form(NamedTuple):
    name: str
    files: Callable[[Iterable[str]], Files]
    heap_kb: int


# Each figure is the smallest heap for the budget's tour of a Pico, on 32-bit MicroPython.
# A PyBadge needs more, but has less than either.
# `make budget OPTIONS=--forms` measures them again, and fails if one has grown.
SOURCE = Form("the source", firmware_files, heap_kb=222)
BUILT = Form("built .py files", lambda boards: built_firmware(boards).files, heap_kb=151)
MARGIN_KB = 8  # that real CircuitPython may need beyond those: see docs/budgets.md


def boards_too_small(form: Form, board_ids: Iterable[str]) -> dict[str, int]:
    """With the KB that each has free."""
    free_kb = {board.board_id: board.heap_bytes // 1024 for board in BOARDS.values()}
    return {it: free_kb[it] for it in board_ids if free_kb[it] < form.heap_kb + MARGIN_KB}
