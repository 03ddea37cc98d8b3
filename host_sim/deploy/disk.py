"""Changes files on the drive so that each change has reached it before the next begins."""

import contextlib
import os
import re
import sys
from pathlib import Path

from host_sim.deploy import LIBRARIES

DRAFT = "plouf.part"
PARKED_CODE = "plouf-code.part"
SPACER = "plouf-gap.part"
_LEFTOVER = re.compile(r"plouf(-code|-gap|-[0-9]+-*)?\.part")
_SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


def trial_name(number: int, length: int) -> str:
    return f"plouf-{number}".ljust(length - len(".part"), "-") + ".part"


def leftovers(drive: Path) -> list[Path]:
    """Of a run that was interrupted."""
    return [path for path in drive.glob("plouf*.part") if _LEFTOVER.fullmatch(path.name)]


def is_system_file(name: str) -> bool:
    """What a file manager leaves in any folder that it shows."""
    last = name.rpartition("/")[2]
    return last in _SYSTEM_FILES or last.startswith("._")


def write(drive: Path, name: str, content: bytes) -> None:
    """An interruption leaves the old file or the new one, and at most a draft."""
    discard(drive / DRAFT)
    with (drive / DRAFT).open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    move(drive, DRAFT, name)


def move(drive: Path, name: str, new_name: str) -> None:
    source, target = drive / name, drive / new_name
    for folder in reversed(Path(new_name).parents[:-1]):
        if not (drive / folder).is_dir():
            (drive / folder).mkdir()
            _sidecar(drive / folder).unlink(missing_ok=True)
    os.replace(source, target)
    _flush_folder(target.parent)
    if name == DRAFT:
        _sidecar(target).unlink(missing_ok=True)


def remove(drive: Path, name: str) -> None:
    """And the folders that this leaves empty."""
    discard(drive / name)
    remove_empty_folders(drive, name)


def remove_empty_folders(drive: Path, name: str) -> None:
    """Those on the way to a file, but for lib/, which may have been there before us."""
    for folder in Path(name).parents[:-1]:
        if folder != Path(LIBRARIES):
            remove_if_empty(drive / folder)


def remove_if_empty(folder: Path) -> None:
    if folder.is_dir() and not folder.is_symlink() and all(map(is_system_file, os.listdir(folder))):
        for path in list(folder.iterdir()):
            path.unlink(missing_ok=True)
        folder.rmdir()
        _sidecar(folder).unlink(missing_ok=True)


def discard(path: Path) -> None:
    path.unlink(missing_ok=True)
    _sidecar(path).unlink(missing_ok=True)


def read_back(path: Path) -> bytes:
    """From the drive and not the computer's cache, where the system lets us ask for that."""
    with path.open("rb") as file:
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return file.read()


def _sidecar(path: Path) -> Path:
    """macOS adds one of 4 KB to each file on a FAT drive: together they would fill a Pico."""
    return path.with_name("._" + path.name)


def _flush_folder(folder: Path) -> None:
    # Windows, and some file systems elsewhere, cannot flush a folder.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
