"""The rows about time: processor time here, scaled to the board by work timed on both."""

from statistics import geometric_mean, median

from host_sim.budget.bench import KB, Bench
from host_sim.budget.recording import Frame
from host_sim.budget.replay import Replay
from host_sim.budget.table import Row

# On a Pico's CircuitPython 10.2.1, under emulation.
_PICO_LOOPS_MS = {"loop": 311, "index": 78, "call": 108}
_PICO_IMPORTS_MS = 569
_PIXEL_MS = 126 / (160 * 128)
_TRIES = 3
_EXPERT_GAMES = 4


def speed(bench: Bench, replays: list[Replay], heap_kb: int, seed: int) -> list[Row]:
    """Yardsticks and work take turns, so that both meet the computer in the same moods."""
    yardsticks, timings = [], []
    for _ in range(_TRIES):
        yardsticks.append(bench.run("yardsticks").checked())
        timings.append([it.run(heap_kb * KB, "timer").checked().table("took") for it in replays])
    expert = bench.run("expert", *range(seed, seed + _EXPERT_GAMES)).checked()
    yardsticks.append(bench.run("yardsticks").checked())

    def fastest_us(name: str) -> int:
        return min(output.number(name) for output in yardsticks)

    scales = [ms / fastest_us(name) for name, ms in _PICO_LOOPS_MS.items()]
    ms_per_us = geometric_mean(scales)
    answers, boots = [], []
    for replay, *tries in zip(replays, *timings, strict=True):
        frames = replay.recording.frames
        costs = [
            min(took[index] for took in tries) * ms_per_us + frame.pixels * _PIXEL_MS
            for index, frame in enumerate(frames)
        ]
        answers += [
            (cost + (frame.press_wait_ms or 0), frame)
            for cost, frame in zip(costs, frames, strict=True)
            if frame.choosing_with
        ]
        title = [frame.scene for frame in frames].index("menus.title")
        boots.append(sum(costs[: title + 1]) + frames[title].slept_ms)

    slowest = max(ms for ms, _ in answers)
    press_note = f"the slowest of {len(answers)}. Median and slowest: {_by_button(answers)}"
    boot_note = (
        f"the loops make the board {1000 * min(scales):.0f} to {1000 * max(scales):.0f} times "
        f"slower, and imports that take a Pico {_PICO_IMPORTS_MS} ms come out at "
        f"{fastest_us('imports') * ms_per_us:.0f} ms"
    )
    expert_ms = expert.number("slowest") * ms_per_us
    expert_note = f"of {expert.number('decisions'):,} decisions"
    return [
        _estimate("Press to redraw while choosing a move", slowest, 80, 40, press_note),
        _estimate("Start of code.py to the title", max(boots), 4000, 2000, boot_note),
        _estimate("Expert's slowest decision, six players", expert_ms, 150, 60, expert_note),
    ]


def _estimate(measure: str, ms: float, budget: int, aim: int, note: str) -> Row:
    return Row(f"{measure} (estimate)", ms, "ms", budget, aim, note, is_time=True)


def _by_button(answers: list[tuple[float, Frame]]) -> str:
    times: dict[str, list[float]] = {}
    for ms, frame in answers:
        times.setdefault(frame.choosing_with, []).append(ms)
    return ", ".join(f"{name} {median(it):.0f}/{max(it):.0f}" for name, it in sorted(times.items()))
