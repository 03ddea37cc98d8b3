"""The rows about time on a Pico: the work counted in each frame, at the prices of `costs`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from host_sim.checks.budget import costs
from host_sim.checks.budget.bench import KB
from host_sim.checks.budget.recording import Frame
from host_sim.checks.budget.replay import Replay
from host_sim.checks.budget.table import Row

FIRST_PICTURE = "Start of code.py to a first picture"
TITLE = "Start of code.py to the title"
PAUSE = "Pause"
RESUME = "Resume"
REBUILT = "Resume that builds the screen again"
OTHER_VIEW = "Resume in the other view of the pool"
INTO_A_GAME = "Into a game"
OTHER_SCREEN = "Any other change of screen"
CHOOSING = "Press while choosing a move"
VIEW = "Move of the close-up's view"
ANIMATION = "Frame of an animation"
SPREAD = "Change that is spread over several frames"
_BUDGETS_MS: dict[str, int | None] = {
    FIRST_PICTURE: 1200,
    TITLE: 1700,
    PAUSE: 250,
    RESUME: 250,
    REBUILT: 250,  # after an undo or a side page
    OTHER_VIEW: 250,
    INTO_A_GAME: 900,
    OTHER_SCREEN: 350,
    CHOOSING: 70,
    VIEW: 170,
    ANIMATION: 70,
    SPREAD: None,  # such as a new turn, during which the buttons wait
}
_TITLE_SCENE = "menus.title"
_PAUSE_SCENE = "menus.pause"
_GAME_SCENE = ".play"
_BEFORE_A_GAME = (_TITLE_SCENE, "menus.setup", "menus.fault", "menus.victory")
_OTHERS_LISTED = 4


@dataclass
class Wait:
    """A time for which a person waits on the console."""

    kind: str
    place: str
    frames: range
    parts_ms: dict[str, float]
    collection_ms: float  # more, if the heap happens to fill up during it

    @property
    def ms(self) -> float:
        return sum(self.parts_ms.values())

    @property
    def worst_ms(self) -> float:
        return self.ms + self.collection_ms


def time_rows(replays: list[Replay]) -> Iterator[Row]:
    found = [wait for replay in replays for wait in waits(replay)]
    for kind, budget_ms in _BUDGETS_MS.items():
        if slowest := sorted((it for it in found if it.kind == kind), key=lambda it: -it.worst_ms):
            worst_ms = slowest[0].worst_ms
            yield Row(f"{kind} (estimate)", worst_ms, "ms", budget_ms, _note(slowest), True)
        else:
            yield Row(kind, 0, "ms", budget_ms, "the tour never met this", broken=True)


def waits(replay: Replay) -> Iterator[Wait]:
    recording = replay.recording
    frames, alive_kb = recording.frames, _alive_kb(replay)
    heap_us = _heap_us(replay, alive_kb)

    def wait(kind: str, place: str, span: range, began: costs.Reading, idle_ms: float) -> Wait:
        spent = zip(costs.GROUPS, began, frames[span[-1]].ended, strict=True)
        parts_ms = {group: (end - start) / 1000 for group, start, end in spent}
        parts_ms["heap"] += sum(heap_us[span.start : span.stop]) / 1000
        collection_us = costs.microseconds("KB alive at a collection", alive_kb[span[-1]])
        return Wait(kind, place, span, parts_ms | {"waiting": idle_ms}, collection_us / 1000)

    screen, is_starting = "", True
    for span in _joined(frames, _bursts(frames)):
        burst = [frames[number] for number in span]
        first, last = burst[0], burst[-1]
        if is_starting:
            if not screen:
                opening = range(next(n for n in span if frames[n].pixels) + 1)
                yield wait(FIRST_PICTURE, "", opening, recording.started, first.slept_ms)
            if last.scene == _TITLE_SCENE:
                yield wait(TITLE, "", range(span.stop), recording.started, last.slept_ms)
            is_starting = not last.scene
        elif any(frame.new_scene for frame in burst):
            has_loaded = last.ended[costs.LOADING] > first.began[costs.LOADING]
            kind = _kind_of_change(screen, last.scene, first.returns, has_loaded)
            place = f"{screen} to {last.scene}"
            idle_ms = (first.press_wait_ms or 0) + last.slept_ms - first.slept_ms
            yield wait(kind, place, span, first.began, idle_ms)
        elif any(frame.moves_view for frame in burst):
            yield wait(VIEW, last.scene, span, first.began, first.press_wait_ms or 0)
        elif first.choosing_with:
            yield wait(CHOOSING, first.choosing_with, span, first.began, first.press_wait_ms or 0)
        else:
            for number in span:
                frame = range(number, number + 1)
                yield wait(ANIMATION, last.scene, frame, frames[number].began, 0)
            if len(span) > 1:
                yield wait(SPREAD, last.scene, span, first.began, 0)
        screen = last.scene or "start-up"


def _alive_kb(replay: Replay) -> list[int]:
    """After each frame. Only those that draw are weighed."""
    weighed, sizes_kb, size_bytes = replay.weighed.table("alive"), [], 0
    for number in range(len(replay.recording.frames)):
        size_bytes = weighed.get(number, size_bytes)
        sizes_kb.append(size_bytes // KB)
    return sizes_kb


def _heap_us(replay: Replay, alive_kb: list[int]) -> list[float]:
    """For each frame, the time that depends on what only the replay can tell."""
    allocated, times = replay.weighed.table("grew"), []
    for number, (before_kb, after_kb) in enumerate(pairwise([0, *alive_kb])):
        marked_kb = replay.recording.frames[number].collections * (before_kb + after_kb) // 2
        times.append(
            costs.microseconds("byte allocated", allocated.get(number, 0))
            + costs.microseconds("KB alive at a collection", marked_kb)
        )
    return times


def _bursts(frames: list[Frame]) -> Iterator[range]:
    """From one look at the buttons to the last frame that draws before the next look."""
    first, last = 0, None
    for number, frame in enumerate(frames):
        if frame.read_keys or frame.slept_ms != frames[first].slept_ms:
            if last is not None:
                yield range(first, last + 1)
            first, last = number, None
        if frame.pixels:
            last = number
    if last is not None:
        yield range(first, last + 1)


def _joined(frames: list[Frame], bursts: Iterator[range]) -> list[range]:
    """A screen that no scene drew, and that is replaced at once, only says to wait."""
    spans: list[range] = []
    for span in bursts:
        before = spans[-1] if spans else range(0)
        if before.start and before.stop == span.start and frames[span.start].new_scene:
            earlier, passing = frames[before.start - 1], frames[before.start]
            if passing.new_scene and earlier.scene == passing.scene != frames[span.start].scene:
                span = range(spans.pop().start, span.stop)
        spans.append(span)
    return spans


def _kind_of_change(before: str, after: str, was_kept: bool, has_loaded: bool) -> str:
    if after.endswith(_GAME_SCENE) and before == _PAUSE_SCENE:
        return RESUME if was_kept else OTHER_VIEW if has_loaded else REBUILT
    if after.endswith(_GAME_SCENE) and before in _BEFORE_A_GAME:
        return INTO_A_GAME
    return PAUSE if after == _PAUSE_SCENE and before.endswith(_GAME_SCENE) else OTHER_SCREEN


def _note(slowest: list[Wait]) -> str:
    worst = slowest[0]
    parts = sorted(worst.parts_ms.items(), key=lambda part: -part[1])
    parts.append(("a chance collection", worst.collection_ms))
    note = ", ".join(f"{group} {ms:.0f}" for group, ms in parts if round(ms))
    if not worst.place:
        return note
    by_place = {it.place: it.worst_ms for it in reversed(slowest) if it.place != worst.place}
    others = sorted(by_place.items(), key=lambda item: -item[1])[:_OTHERS_LISTED]
    lines = [
        f"{worst.place}: {note}",
        f"the median of {len(slowest):,} is {median(wait.ms for wait in slowest):.0f}",
    ]
    return "; ".join(lines) + "".join(f"\n    then {place}: {ms:.0f}" for place, ms in others)
