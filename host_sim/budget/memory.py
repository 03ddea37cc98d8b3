"""The rows about the firmware's heap."""

from host_sim.budget.heap import smallest_heap
from host_sim.budget.replay import Replay, first_failure
from host_sim.budget.table import Row

HEAP_KB = 112


def firmware_heap(replays: list[Replay]) -> Row:
    search = smallest_heap(lambda heap: first_failure(replays, heap), HEAP_KB)
    measure = "Smallest heap for every game and screen"
    return Row(measure, search.smallest_kb, "KB", HEAP_KB, 80, search.summary())
