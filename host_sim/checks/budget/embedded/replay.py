"""Runs code.py against a tape, and reports on each frame in the way that was asked."""

import builtins
import json
import sys

import micropython

from . import arena, modules
from .tape import CHECKPOINT, FRAME, MEASURE, Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_native: "Any" = micropython
_WORTH_MEASURING_BYTES = 256


class Watcher:
    def __init__(self, tape: Tape) -> None:
        self.frames = 0
        self._tape = tape
        self._harness_bytes = self._since_bytes = self._unmeasured_bytes = 0

    def begin(self) -> None:
        self._harness_bytes = arena.allocated()
        self._since_bytes = _native.mem_current()

    def end_frame(self) -> None:
        self._tape.answer(FRAME)
        self.frames += 1

    def _report_alive(self) -> None:
        print("@alive", self.frames, arena.used() - self._harness_bytes)


class AllocationWatcher(Watcher):
    """What each frame allocates, and what is alive after those that the tape marks."""

    def end_frame(self) -> None:
        growth = _native.mem_current() - self._since_bytes  # garbage stays in this count
        if growth > 0:
            print("@grew", self.frames, growth)
        self._unmeasured_bytes += max(0, growth)
        if self._tape.answer(FRAME) & MEASURE and self._unmeasured_bytes > _WORTH_MEASURING_BYTES:
            self._unmeasured_bytes = 0
            self._report_alive()
        self.frames += 1
        self._since_bytes = _native.mem_current()


class Checkpoints(Watcher):
    def end_frame(self) -> None:
        if self._tape.answer(FRAME) & CHECKPOINT:
            self._report_alive()
            _native.mem_info()
        self.frames += 1


class Dump(Watcher):
    """Prints the heap at the first checkpoint, for `owners` to read, and stops."""

    def end_frame(self) -> None:
        if self._tape.answer(FRAME) & CHECKPOINT:
            self._report_alive()
            _native.qstr_info()
            _native.mem_info(1)
            arena.dump()
            _print_landmarks()
            self._tape.stop("end")
        self.frames += 1


def _print_landmarks() -> None:
    def generator() -> "Iterator[None]":
        yield

    kinds = (sys, generator(), generator, main)
    print("@types", *[arena.address_of(type(kind)) for kind in kinds])
    for name, module in sys.modules.items():
        print("@module", arena.address_of(module), name)
        for value in module.__dict__.values():
            if isinstance(value, type):
                home = getattr(value, "__module__", "embedded")
                home = "native" if home.split(".")[0] in ("embedded", "host_sim") else home
                print("@class", arena.address_of(value), home, value.__name__)


_WATCHERS = {
    "plain": Watcher,
    "allocations": AllocationWatcher,
    "checkpoints": Checkpoints,
    "dump": Dump,
}


def main(tape_path: str, setup_path: str, heap: str, watching: str) -> None:
    tape = Tape(tape_path)
    watcher = _WATCHERS[watching](tape)
    with open(setup_path) as file:
        setup = json.load(file)
    modules.install(setup, tape, watcher.end_frame)
    del setup
    scope = {"__name__": "__main__"}
    print("@harness", arena.used())
    _native.qstr_info()
    arena.confine(int(heap))
    watcher.begin()
    try:
        builtins.execfile("code.py", scope)  # type: ignore[attr-defined]
    finally:
        print("@frames", watcher.frames)
