"""Plays a recording on MicroPython, and checks that the firmware did the same there."""

import json
import tempfile
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from host_sim import circuitpython_api
from host_sim.checks.budget import BudgetError, DoesNotFitError
from host_sim.checks.budget.names import names_in_rom
from host_sim.checks.budget.recording import Recording
from host_sim.checks.budget.runner import BLOCK_BYTES, KB, Output, Runner
from host_sim.deploy.firmware import write_folder
from host_sim.virtual.boards import Board
from host_sim.virtual.chips import SAMD51

LARGE_HEAP = 256 * KB

# The harness's reports, MicroPython's own, and the self-test's lines about the interpreter.
_NOT_COMPARED = ("@", "qstr pool:", "mem:", "stack:", "GC:", " No. of", "# free heap", "# Plouf")


class Replay:
    def __init__(self, runner: Runner, board: Board, recording: Recording) -> None:
        self.recording = recording
        self.firmware = runner.firmware
        self._runner = runner
        folder = Path(tempfile.mkdtemp(dir=runner.folder))
        self._tape, self._setup = folder / "tape", folder / "setup.json"
        self._tape.write_bytes(recording.tape.tobytes())
        write_folder(recording.slots, folder)
        setup = {
            "board_id": board.board_id,
            "modules": [
                it
                for it in circuitpython_api.MODULES
                if circuitpython_api.has_module(board.chip.family, it)
            ],
            "pins": board.pins,
            "opens display": board.opens_display,
            "settings": recording.settings,
            "nvm": recording.nvm.hex(),
            "slots": {"/" + path: str(folder / path) for path in recording.slots},
            "has flash cache": board.chip is SAMD51,
            "release": recording.release,
            "uid": recording.uid.hex(),
            "names in ROM": sorted(names_in_rom(runner.firmware)),
        }
        self._setup.write_text(json.dumps(setup, ensure_ascii=False), encoding="utf-8")

    @cached_property
    def allocations(self) -> Output:
        """With what each frame allocates, and what is alive after each one that draws."""
        output = self.run(LARGE_HEAP, "allocations")
        if output.out_of_memory:
            raise DoesNotFitError(
                f"it does not even fit in {LARGE_HEAP // KB} KB: {self.where_it_stopped(output)}"
            )
        return output

    def mark(self, frame_number: int, mark: int) -> None:
        self.recording.mark(self.recording.frames[frame_number], mark)
        self._tape.write_bytes(self.recording.tape.tobytes())

    def run(self, heap: int, watching: str = "plain") -> Output:
        """Running out of memory is a result. Any other failure is an error."""
        output = self.run_unchecked(heap, watching)
        if not output.reports("free"):
            raise BudgetError(f"the harness did not start:\n{output.failure}")
        if abs(output.number("free") - heap) > 4 * BLOCK_BYTES:
            raise BudgetError(f"the firmware was given {output.number('free')} bytes, not {heap}")
        if not output.out_of_memory:
            self._compare(output.checked())
        return output

    def run_unchecked(self, heap: int, watching: str) -> Output:
        return self._runner.run("replay", self._tape, self._setup, heap, watching, heap=heap)

    def where_it_stopped(self, output: Output) -> str:
        """The scene is the next one to be drawn."""
        frames = self.recording.frames
        scene = frames[min(output.number("frames"), len(frames) - 1)].scene
        return f"{scene}: {output.shortage()}"

    def _compare(self, output: Output) -> None:
        compare_consoles(self.recording.console, output.lines)
        if output.reports("stop")[:1] != [["end"]]:
            frame = output.number("frames")
            raise BudgetError(f"MicroPython read other inputs than CPython, in frame {frame}")


def first_failure(replays: list[Replay], heap: int) -> str:
    """Where the first run that does not fit stops, or nothing if they all fit."""
    for replay in replays:
        if (output := replay.run(heap)).out_of_memory:
            return replay.where_it_stopped(output)
    return ""


def compare_consoles(cpython: list[str], micropython: list[str]) -> None:
    for expected, got in zip_longest(_comparable(cpython), _comparable(micropython)):
        if expected != got:
            raise BudgetError(f"CPython printed {expected!r} where MicroPython printed {got!r}")


def _comparable(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith(_NOT_COMPARED)]
