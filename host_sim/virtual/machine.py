"""CircuitPython's supervisor: starts the program, and restarts it after a reset or a reload."""

import random
import traceback
from collections import deque
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Any, NoReturn

from host_sim.virtual import clock as clock_module
from host_sim.virtual.boards import Board
from host_sim.virtual.circuit import Circuit
from host_sim.virtual.clock import Clock, Halt
from host_sim.virtual.console import Console
from host_sim.virtual.drive import Drive
from host_sim.virtual.file_system import FileSystem
from host_sim.virtual.importer import Importer
from host_sim.virtual.native.display import prepare_display
from host_sim.virtual.parts.flash import Steps
from host_sim.virtual.parts.fram import Fram
from host_sim.virtual.probe import Members, Probe
from host_sim.virtual.reasons import ResetReason, RunMode, SafeModeReason
from host_sim.virtual.settings import Settings
from host_sim.virtual.volume import Layout, Volume

# Restarting takes time, so that a program that does nothing else cannot stop the clock.
_RESTART_SECONDS = 0.1
_SAFE_MODE_MESSAGE = "Running in safe mode: {}\nPress reset to exit safe mode."
_SIMULATOR = str(Path(__file__).parent)


class _Restart(BaseException):
    """Unwinds a program that has asked for a reset or a reload."""


class Machine:
    def __init__(
        self,
        board: Board,
        drive: Drive,
        settings: Settings,
        *,
        version: tuple[int, ...],
        nvm: bytes | None,
        fram: bytes | None,
        layout: Layout,
        seed: int | None,
        accelerometer: bool,
        native: Callable[[str, "Machine"], Members | None],
        probe: Probe,
    ) -> None:
        self._native = native
        self.board = board
        self.drive = drive
        self.settings = settings
        self.version = version
        self.clock = Clock(self._report_stall)
        self.fram = Fram(fram, self._lose_power_now)
        self.circuit = Circuit(board, settings, self.clock, accelerometer, self.fram, probe)
        self.console = Console()
        self.flash_steps = Steps(self._lose_power_now)
        self.flash = board.flash(nvm, self.flash_steps)
        volume = Volume(drive, self.flash_steps, layout)
        self.files = FileSystem(drive, volume, version, lambda: self.circuit.processor_stopped)
        self.random = random.Random(seed)
        self.noise = random.Random(seed)  # apart from the dice, so that using it changes no game
        self.dice: deque[int] = deque()
        self.crash: str | None = None
        self.powered = False
        self.starts = 0
        self.reset_reason: Enum = ResetReason.POWER_ON
        self.safe_mode_reason: Enum = SafeModeReason.NONE
        self.next_run_mode: Enum = RunMode.NORMAL
        self.autoreload = True
        self.importer = self._new_importer()

    # What happens to the board.

    def power_on(self) -> None:
        self.power_off()
        self.powered = True
        self._reset(ResetReason.POWER_ON, SafeModeReason.NONE)
        self.clock.start(self._supervise)

    def power_off(self) -> None:
        self.clock.halt()
        self.powered = False
        self.console.end_program()
        self.circuit.lose_power()
        self.files.reset()

    def brown_out(self) -> None:
        self.clock.halt()
        self.powered = True
        self._reset(ResetReason.BROWNOUT, SafeModeReason.BROWNOUT)
        self.clock.start(self._supervise)

    def touch_drive(self) -> None:
        if self.powered and self.autoreload and self.safe_mode_reason is SafeModeReason.NONE:
            self.clock.start(self._supervise)

    # What the program asks for.

    def reset(self) -> NoReturn:
        if self.clock.halting:  # from a `finally` block, which a board without power never runs
            raise Halt
        self.files.sync()
        safe = self.next_run_mode is RunMode.SAFE_MODE
        self._reset(ResetReason.SOFTWARE, SafeModeReason["PROGRAMMATIC" if safe else "NONE"])
        self.circuit.resetting = True
        raise _Restart

    def reload(self) -> NoReturn:
        raise _Restart

    def print(self, *values: object, sep: str = " ", end: str = "\n", **_: object) -> None:
        if not self.circuit.processor_stopped:
            self.console.write(sep.join(map(str, values)) + end)

    def report_exception(self, error: BaseException) -> None:
        stack = traceback.extract_tb(error.__traceback__)
        self._report(stack, "".join(traceback.format_exception_only(error)))

    def _supervise(self) -> None:
        while True:
            try:
                self._run_program()
                while True:
                    self.clock.sleep(3600)
            except _Restart:
                self.clock.cancel_timers()
                self.clock.sleep(_RESTART_SECONDS)

    def _run_program(self) -> None:
        self._clean_up()
        self.starts += 1
        self.drive.mount()
        self.importer = self._new_importer()
        self.circuit.probe.program_starts(self.flash.bytes, self.drive)
        safe = self.safe_mode_reason is not SafeModeReason.NONE
        try:
            if not safe or self.drive.has_file("safemode.py"):
                self.importer.run_main("safemode.py" if safe else "code.py")
        except SystemExit:
            pass
        except Exception as error:
            self.report_exception(error)
        if self.clock.halting:
            raise Halt
        self._clean_up()
        reason = self.safe_mode_reason.name
        self.console.report(_SAFE_MODE_MESSAGE.format(reason) if safe else "Code done running.")

    def _clean_up(self) -> None:
        self.autoreload = True
        self.circuit.resetting = False
        self.files.end_program()
        self.console.end_program()
        self.circuit.end_program()
        prepare_display(self.circuit)

    def _new_importer(self) -> Importer:
        return Importer(self.drive, self._native_members, self.print, self._open)

    def _open(self, file: str, *arguments: Any, **options: Any) -> Any:
        return self.circuit.probe.opened(file, self.files.open(file, *arguments, **options))

    def _native_members(self, module: str) -> Members | None:
        members = self._native(module, self)
        return None if members is None else self.circuit.probe.adapt(module, members)

    def _reset(self, reason: Enum, safe_mode_reason: Enum) -> None:
        self.reset_reason, self.safe_mode_reason = reason, safe_mode_reason
        self.next_run_mode = RunMode.NORMAL
        self.circuit.reset_at_us = self.clock.now_us
        self.circuit.reset()
        self.files.reset()

    def _lose_power_now(self) -> NoReturn:
        self.clock.halting = True
        self.powered = False
        raise Halt

    def _report_stall(self, stack: traceback.StackSummary) -> None:
        seconds = clock_module.STALL_CPU_SECONDS
        inside = [frame for frame in stack if not frame.filename.endswith("threading.py")]
        self._report(inside, f"Stopped: the firmware ran for {seconds:g} s without sleeping\n")

    def _report(self, stack: list[traceback.FrameSummary], message: str) -> None:
        if self.circuit.processor_stopped:
            return
        frames = [frame for frame in stack if not frame.filename.startswith(_SIMULATOR)]
        text = "".join(["Traceback (most recent call last):\n", *map(_format_frame, frames)])
        self.crash = self.crash or text + message
        self.console.report(text + message)


def _format_frame(frame: traceback.FrameSummary) -> str:
    """A built module has no text on the drive, and its functions' names are not the source's."""
    if frame.line:
        return traceback.format_list([frame])[0]
    return f'  File "{frame.filename}", line {frame.lineno}\n'
