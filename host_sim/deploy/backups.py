"""The numbered folders to which deploying moves the owner's files."""

import itertools
import os
import re
from pathlib import Path

from host_sim.deploy import CODE, disk

# Marks a folder that is the owner's now: no later removal uses it.
LEFT_OVER = "left-over.txt"
_LEFT_OVER_TEXT = b"`plouf deploy --remove` will not put these files back. They are yours.\n"
_NAME = re.compile(r"plouf-backup-([0-9]+)")
_OUR_PROGRAM = re.compile(rb"""Plouf starts here|path\.insert\(0, ['"]plouf|from ui\.app import""")


def unused_folder(drive: Path) -> str:
    """Numbered after every other."""
    numbers = itertools.count(max(map(_number, _names(drive)), default=0) + 1)
    names = (f"plouf-backup-{number}" for number in numbers)
    return next(name for name in names if not os.path.lexists(drive / name))


def folders_to_restore(drive: Path) -> list[str]:
    """First the one with the owner's latest program, or else the earliest.

    Those after it hold only their edits of our files. Those before it come last, newest first.
    """
    names = [name for name in sorted(_names(drive), key=_number) if is_real_folder(drive / name)]
    names = [name for name in names if not (drive / name / LEFT_OVER).exists()]
    first = max((at for at, name in enumerate(names) if _holds_a_program(drive / name)), default=0)
    return names[first:] + names[:first][::-1]


def leave_to_the_owner(drive: Path, folder: str) -> None:
    disk.write(drive, f"{folder}/{LEFT_OVER}", _LEFT_OVER_TEXT)


def leaves(folder: Path) -> list[str]:
    """The files, links and empty folders in it."""
    found = []
    for child in sorted(folder.iterdir()):
        inside = leaves(child) if is_real_folder(child) else []
        found += [f"{child.name}/{name}" for name in inside] or [child.name]
    return found


def is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _holds_a_program(folder: Path) -> bool:
    """One of the owner's, and not our code.py with their edits."""
    paths = [folder / name for name in (CODE, "code.txt") if (folder / name).is_file()]
    return any(not _OUR_PROGRAM.search(path.read_bytes()) for path in paths)


def _names(drive: Path) -> list[str]:
    return [path.name for path in drive.glob("plouf-backup-*") if _NAME.fullmatch(path.name)]


def _number(name: str) -> int:
    return int(name.rpartition("-")[2])
