"""The files of the CIRCUITPY drive. What the board changes stays in memory, never in a folder."""

import errno
import importlib.util
import os
import posixpath
from functools import cache
from pathlib import Path

from hardware.slot_layout import SLOTS_FOLDER
from host_sim import FIRMWARE_ROOT
from host_sim.errors import InputError
from host_sim.virtual.save_slots import BLANK_FILES

# Where the project keeps what deploying puts at the drive's root.
_PROJECT_FILES = {
    "code.py": "code.py",
    "engine": "engine",
    "hardware": "hardware",
    "lib": "lib",
    "safemode.py": "hardware/safemode.py",
    "settings.toml": "hardware/settings.toml",
}
_ONLY_ON_A_PC = ("adafruit_blinka", "adafruit_platformdetect")


class Drive:
    """A deployed `folder`, or else the project's own firmware with libraries and save slots."""

    def __init__(self, folder: Path | str | None) -> None:
        self._folder = None if folder is None else Path(folder).resolve()
        self._places: dict[str, str | None] = {}
        self.replaced: dict[str, bytes | None] = {}  # None for a file that is lost
        self.files_read: dict[str, None] = {}  # paths on the drive, the latest last
        if self._folder is None:
            self.replaced.update(BLANK_FILES)
            return
        if not os.path.isdir(self._folder):
            raise InputError("there is no such folder", folder)
        if not self.has_file("code.py"):
            raise InputError("there is no code.py here: `plouf deploy` puts one there", folder)

    def locate(self, path: str) -> str | None:
        """Where a file or folder of the drive is on this computer, if it exists."""
        if path not in self._places:
            self._places[path] = self._search(path)
        return self._places[path]

    def mount(self) -> None:
        """Looks afresh, since a computer may have written to the drive."""
        self._places.clear()

    def replace(self, path: str, content: bytes | None) -> None:
        self.replaced[path] = content

    def has_file(self, path: str) -> bool:
        if on_drive(path) in self.replaced:
            return self.replaced[on_drive(path)] is not None
        place = self.locate(path)
        return place is not None and os.path.isfile(place)

    def read_bytes(self, path: str) -> bytes:
        """Nothing, if there is no such file."""
        if on_drive(path) in self.replaced:
            return self.replaced[on_drive(path)] or b""
        return Path(self._existing(path)).read_bytes() if self.has_file(path) else b""

    def read_text(self, path: str) -> str:
        return self.read_bytes(path).decode("utf-8", "replace")

    def read(self, path: str) -> bytes:
        """For the firmware."""
        if not self.has_file(path):
            raise OSError(errno.ENOENT, "No such file/directory", path)
        self.files_read.pop(path, None)
        self.files_read[path] = None
        return self.read_bytes(path)

    def stat(self, path: str) -> tuple[int, ...]:
        if self.has_file(path):
            return (0x8000, 0, 0, 0, 0, 0, len(self.read_bytes(path)), 0, 0, 0)
        self.listdir(path)
        return (0x4000, *[0] * 9)

    def listdir(self, path: str = "/") -> list[str]:
        if self._folder is None and not on_drive(path):
            return [name for name in _PROJECT_FILES if self.locate(name)] + [SLOTS_FOLDER]
        if self._folder is None and on_drive(path) == SLOTS_FOLDER:
            return [posixpath.basename(name) for name in BLANK_FILES]
        return sorted(set(os.listdir(self._existing(path))) - {"__pycache__"})

    def sizes(self) -> dict[str, int]:
        """Of every file, but for the libraries of a drive that has no folder."""
        if self._folder:
            return _sizes_under(self._folder, self._folder)
        return _sizes_in_project() | {path: len(data) for path, data in BLANK_FILES.items()}

    def _search(self, path: str) -> str | None:
        inside = on_drive(path)
        if "\\" in inside or ":" in inside:
            return None
        place = os.path.join(self._folder, inside) if self._folder else _in_project(inside)
        return place if place and os.path.exists(place) else None

    def _existing(self, path: str) -> str:
        place = self.locate(path)
        if place is None:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return place


@cache
def on_drive(path: str) -> str:
    """From the drive's root, in its one spelling."""
    return posixpath.normpath("/" + path.lstrip("/"))[1:]


def _sizes_under(folder: Path, root: Path) -> dict[str, int]:
    paths = sorted(path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {it.relative_to(root).as_posix(): it.stat().st_size for it in paths if it.is_file()}


@cache
def _sizes_in_project() -> dict[str, int]:
    folders = (FIRMWARE_ROOT / name for name in _PROJECT_FILES)
    return {path: size for it in folders for path, size in _sizes_under(it, FIRMWARE_ROOT).items()}


def _in_project(inside: str) -> str | None:
    top, _, rest = inside.partition("/")
    if top == "lib" and (libraries := _installed_in(rest.partition("/")[0].removesuffix(".py"))):
        return os.path.join(libraries, rest)
    if top in _PROJECT_FILES:
        return os.path.normpath(os.path.join(FIRMWARE_ROOT, _PROJECT_FILES[top], rest))
    return None


@cache
def _installed_in(library: str) -> Path | None:
    is_adafruits = library == "neopixel" or library.startswith("adafruit_")
    if not (is_adafruits and library.isidentifier()) or library in _ONLY_ON_A_PC:
        return None
    spec = importlib.util.find_spec(library)
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parents[1 if spec.submodule_search_locations else 0]
