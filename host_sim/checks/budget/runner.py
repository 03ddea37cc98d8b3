"""The firmware as it is deployed, and MicroPython to run things beside it."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from host_sim import FIRMWARE_ROOT, stand_ins
from host_sim.builder import Files
from host_sim.builder.compiler import MICROPYTHON
from host_sim.checks.budget import BudgetError
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.install import micropython_command
from host_sim.deploy.firmware import write_folder
from host_sim.virtual.save_slots import BLANK_FILES

KB = 1024
BLOCK_BYTES = 16  # what the heap allocates in
_ROOM_FOR_THE_HARNESS = 256 * KB
_NO_CACHES = shutil.ignore_patterns("__pycache__")


@dataclass
class Output:
    lines: list[str]
    failure: str  # the traceback, if it ended with one

    def reports(self, kind: str) -> list[list[str]]:
        return [line.split()[1:] for line in self.lines if line.startswith(f"@{kind} ")]

    def number(self, kind: str) -> int:
        return int(self.reports(kind)[0][0])

    def table(self, kind: str) -> dict[int, int]:
        return {int(key): int(value) for key, value in self.reports(kind)}

    @property
    def out_of_memory(self) -> bool:
        return "MemoryError" in self.failure

    def shortage(self) -> str:
        """What could not be allocated, and at which line of the firmware (the harness is `..`)."""
        *lines, error = self.failure.splitlines()
        places = [line.strip() for line in lines if '.py"' in line and '"../' not in line]
        return "; ".join([error.partition("failed, ")[2] or error, *places[-1:]])

    def checked(self) -> "Output":
        if self.failure:
            raise BudgetError(f"on MicroPython:\n{self.failure}")
        return self


class Runner:
    def __init__(self, folder: Path, firmware: Firmware) -> None:
        self.folder = folder
        self.firmware = firmware
        self.drive = write_folder(BLANK_FILES | firmware.files, folder / "drive")
        self._embedded_drive = write_folder(
            _for_micropython(firmware.files), folder / "embedded-drive"
        )
        self._command = install_interpreter()
        shutil.copytree(Path(__file__).parent / "embedded", folder / "embedded", ignore=_NO_CACHES)
        write_folder({"host_sim/stand_ins.py": Path(stand_ins.__file__).read_bytes()}, folder)

    def run(self, module: str, *arguments: object, heap: int = 1024 * KB) -> Output:
        """Calls `main` of a module in `embedded`, with room for it beside `heap` bytes."""
        call = f"from embedded.{module} import main; main(*{list(map(str, arguments))})"
        done = subprocess.run(
            [*self._command, "-X", f"heapsize={heap + _ROOM_FOR_THE_HARNESS}", "-c", call],
            cwd=self._embedded_drive,
            env={"MICROPYPATH": "..::lib"},
            capture_output=True,
            encoding="utf-8",
        )
        failure = (done.stderr or f"exit status {done.returncode}") if done.returncode else ""
        return Output(done.stdout.splitlines(), self.firmware.source_traceback(failure.strip()))


def install_interpreter() -> list[str]:
    """If it is missing. Returns the command that starts it."""
    return micropython_command(FIRMWARE_ROOT / ".cache/micropython")


def _for_micropython(files: Files) -> Files:
    """The first byte of bytecode says whose it is, and nothing else differs."""
    return {
        path: MICROPYTHON + content[1:] if path.endswith(".mpy") else content
        for path, content in files.items()
    }
