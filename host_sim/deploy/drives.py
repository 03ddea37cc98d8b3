"""Finds the board's drive by its boot_out.txt, whatever its name."""

import os
import re
import shutil
from pathlib import Path

import psutil

from host_sim.deploy import LARGEST_BOARD_BYTES, boot_out
from host_sim.errors import InputError

# The system numbers a second drive of the same name: CIRCUITPY1, or "CIRCUITPY 1".
_NAME = re.compile(r"CIRCUITPY[ _]?\d*", re.IGNORECASE)
# FAT under each system's names, then as a virtual machine sees it. A network drive could hang.
_FILE_SYSTEMS = {"fat", "fat32", "vfat", "msdos", "exfat", "lifs", "fuseblk"}
_FILE_SYSTEMS |= {"9p", "drvfs", "vboxsf", "virtiofs"}
_CHROMEOS_DRIVES = Path("/mnt/chromeos/removable")  # plain folders, inside one mount
_CHOOSE = "as in `plouf deploy DRIVE`"


def find_drive() -> Path:
    """Never one that is only a guess."""
    mounted = _mounted_drives()
    written_by_a_board = [drive for drive in mounted if boot_out.is_on(drive)]
    boards = [drive for drive in written_by_a_board if _could_be_a_board(drive)]
    if len(boards) == 1:
        return boards[0]
    if boards:
        places = ", ".join(map(str, boards))
        raise InputError(f"found several CIRCUITPY drives ({places}): choose one, {_CHOOSE}")
    if named := [drive for drive in mounted if _NAME.fullmatch(drive.name)]:
        raise InputError(
            f"this has no {boot_out.NAME} from CircuitPython: reset the board, which writes it",
            named[0],
        )
    if written_by_a_board:
        raise InputError(
            f"this is too large for a board, and may hold a copy of one: if it is the board, "
            f"give its path, {_CHOOSE}",
            written_by_a_board[0],
        )
    raise InputError(
        "found no CIRCUITPY drive: install CircuitPython, switch the board on and plug it in with "
        f"a data cable (on ChromeOS, share it with Linux), or give its path, {_CHOOSE}"
    )


def _could_be_a_board(drive: Path) -> bool:
    return (
        bool(_NAME.fullmatch(drive.name)) or shutil.disk_usage(drive).total <= LARGEST_BOARD_BYTES
    )


def _mounted_drives() -> list[Path]:
    by_device: dict[str, Path] = {}  # a drive may be mounted twice
    for it in psutil.disk_partitions(all=True):
        place = Path(it.mountpoint)
        if it.fstype.lower() in _FILE_SYSTEMS or _NAME.fullmatch(place.name):
            by_device.setdefault(it.device if os.path.isabs(it.device) else it.mountpoint, place)
    return sorted({*by_device.values(), *_CHROMEOS_DRIVES.glob("*")})
