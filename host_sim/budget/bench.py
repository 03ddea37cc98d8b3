"""A copy of the firmware laid out as on the drive, and MicroPython to run things beside it."""

import importlib.util
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from host_sim import FIRMWARE_ROOT
from host_sim.budget import BudgetError
from host_sim.budget.install import micropython_command

KB = 1024
_LIBRARIES = ("adafruit_display_text", "adafruit_lis3dh", "adafruit_ticks", "neopixel")
_ROOM_FOR_THE_HARNESS = 80 * KB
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
        """What could not be allocated, and at which line of the firmware's."""
        *lines, error = self.failure.splitlines()
        places = [line.strip() for line in lines if "File" in line and "embedded/" not in line]
        return f"{error.partition('failed, ')[2] or error}; {''.join(places[-1:])}"

    def checked(self) -> "Output":
        if self.failure:
            raise BudgetError(f"on MicroPython:\n{self.failure}")
        return self


class Bench:
    def __init__(self, folder: Path, firmware: Path = FIRMWARE_ROOT) -> None:
        self.folder = folder
        self.drive = folder / "drive"
        self._command = micropython_command(FIRMWARE_ROOT / ".cache/micropython")
        shutil.copytree(Path(__file__).parent / "embedded", folder / "embedded", ignore=_NO_CACHES)
        for name in ("engine", "hardware", "lib", "code.py"):
            _copy(firmware / name, self.drive)
        for name in _LIBRARIES:
            spec = importlib.util.find_spec(name)
            assert spec and spec.origin
            origin = Path(spec.origin)
            _copy(origin.parent if spec.submodule_search_locations else origin, self.drive / "lib")

    def run(self, module: str, *arguments: object, heap: int = 1024 * KB) -> Output:
        """Calls `main` of a module in `embedded`, with room for it beside `heap` bytes."""
        call = f"from embedded.{module} import main; main(*{list(map(str, arguments))})"
        done = subprocess.run(
            [*self._command, "-X", f"heapsize={heap + _ROOM_FOR_THE_HARNESS}", "-c", call],
            cwd=self.drive,
            env={"MICROPYPATH": "..::lib"},
            capture_output=True,
            encoding="utf-8",
        )
        failure = (done.stderr or f"exit status {done.returncode}") if done.returncode else ""
        return Output(done.stdout.splitlines(), failure.strip())


def _copy(source: Path, folder: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, folder / source.name, ignore=_NO_CACHES, dirs_exist_ok=True)
    else:
        shutil.copy(source, folder)
