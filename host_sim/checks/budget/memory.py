"""The rows about the firmware's heap."""

import re
from functools import partial

from host_sim.checks.budget import BudgetError
from host_sim.checks.budget.configs import HEAP_KB, Config
from host_sim.checks.budget.heap import smallest_heap
from host_sim.checks.budget.replay import LARGE_HEAP, Replay, first_failure
from host_sim.checks.budget.runner import BLOCK_BYTES, KB
from host_sim.checks.budget.table import Row

_LEAK_BYTES_A_GAME = 20


def firmware_heap(replays: list[Replay], config: Config, budget_kb: int = HEAP_KB) -> Row:
    alive_bytes, replay, frame_number = peak(replays)
    # The run with the peak is the likeliest to fail, which ends an attempt.
    replays = sorted(replays, key=lambda other: other is not replay)
    search = smallest_heap(partial(first_failure, replays), budget_kb, alive_bytes // KB)
    scene = replay.recording.frames[frame_number].scene
    note = f"{alive_bytes / KB:.1f} KB alive in {scene}; {search.summary()}"
    return Row(f"Smallest heap for {config.title}", search.smallest_kb, "KB", budget_kb, note)


def peak(replays: list[Replay]) -> tuple[int, Replay, int]:
    """The most bytes alive after any frame, with the run and the frame's number."""
    weights = (
        (size, replay, number)
        for replay in replays
        for number, size in replay.allocations.table("alive").items()
    )
    return max(weights, key=lambda weight: weight[0])


def idle_allocation(replays: list[Replay], has_sensor: bool = True) -> Row:
    idle = []
    for replay in replays:
        growth = replay.allocations.table("grew")
        frames = enumerate(replay.recording.frames)
        idle += [(growth.get(index, 0), frame) for index, frame in frames if frame.idle]
    polled = sum(frame.polled for _, frame in idle)
    if has_sensor and not polled:
        raise BudgetError("no idle frame polled the accelerometer")
    most = max(size for size, _ in idle)
    scenes = sorted({frame.scene for size, frame in idle if size})
    note = f"{len(idle)} frames, {polled} with the accelerometer polled"
    note += f"; it allocates in {', '.join(scenes)}" if most else ""
    return Row("Allocated in an idle frame", most, "B", 0, note)


def leak(replay: Replay, heap_kb: int) -> Row:
    """`replay` has a checkpoint after each game."""
    output = replay.run(heap_kb * KB, "checkpoints")
    fitted = not output.out_of_memory
    note = "" if fitted else f"; in {heap_kb} KB they stop at {replay.where_it_stopped(output)}"
    if not fitted:
        output = replay.run(4 * LARGE_HEAP, "checkpoints").checked()
    alive = list(output.table("alive").values())
    runs = [int(n) * BLOCK_BYTES for n in re.findall(r"max free sz: (\d+)", "".join(output.lines))]
    if fitted:
        note = f" of {heap_kb} KB; largest free block {runs[1]:,} then {runs[-1]:,} B"
    note = f"alive at the title: {alive[1]:,} then {alive[-1]:,} B" + note
    budget_bytes = _LEAK_BYTES_A_GAME * (len(alive) - 2)
    measure = f"Heap lost from game 2 to game {len(alive)}"
    return Row(measure, max(0, alive[-1] - alive[1]), "B", budget_bytes, note, broken=not fitted)
