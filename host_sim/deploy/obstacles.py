"""What on a drive would keep one of our files from being written, or from being the one to run."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from host_sim.deploy import CODE, SAFE_MODE, Files


def obstacles(drive: Path, files: Files) -> set[str]:
    folders = {parent.as_posix() for name in files for parent in PurePosixPath(name).parents[:-1]}
    found = {name for name in folders if _exists_but_not_as(drive / name, folder=True)}
    found |= {name for name in files if _exists_but_not_as(drive / name, folder=False)}
    for name in files:
        for rival, is_folder in _rivals(name):
            path = drive / rival
            is_there = path.is_dir() if is_folder else path.is_file()
            if is_there and rival not in files and rival not in folders:
                found.add(rival)
    return {name for name in found if not is_within(name, found - {name})}


def is_within(name: str, others: set[str]) -> bool:
    return any(name == other or name.startswith(other + "/") for other in others)


def _exists_but_not_as(path: Path, folder: bool) -> bool:
    """A link counts as neither: writing through it would change something elsewhere."""
    return os.path.lexists(path) and (path.is_symlink() or path.is_dir() != folder)


def _rivals(name: str) -> Iterator[tuple[str, bool]]:
    """CircuitPython searches the root and then lib/, for a folder, then a .py, then a .mpy."""
    stem, extension = os.path.splitext(name)
    if name == CODE:
        yield "code.txt", False  # runs in preference to code.py; main.py does not
    elif name != SAFE_MODE and extension in (".py", ".mpy"):
        # Their .mpy loses to our .py, but it is a differing library all the same.
        yield from _spellings(stem)
        if stem.startswith("lib/"):
            yield from _spellings(stem.split("/")[1])


def _spellings(stem: str) -> list[tuple[str, bool]]:
    return [(stem, True), (stem + ".py", False), (stem + ".mpy", False)]
