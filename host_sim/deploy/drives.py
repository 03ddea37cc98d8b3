"""Finds the board's drive by its boot_out.txt, whatever its name."""

import os
import re
import shutil
import sys
from pathlib import Path

from host_sim.deploy import LARGEST_BOARD_BYTES, boot_out, windows
from host_sim.errors import InputError

# The system numbers a second drive of the same name: CIRCUITPY1, or "CIRCUITPY 1".
_NAME = re.compile(r"CIRCUITPY[ _]?\d*", re.IGNORECASE)
# Plouf's boards have 4 MB at most. A card or a stick with a copy of a board's files is far larger.
# FAT, and the ways in which a virtual machine sees it. A network drive could keep us waiting.
_LINUX_KINDS = {"vfat", "msdos", "exfat", "fuseblk", "9p", "drvfs", "vboxsf", "virtiofs"}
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
    system: str = sys.platform
    if system == "win32":
        return windows.local_drives()
    if system == "darwin":
        return macos_drives(Path("/Volumes"))
    return linux_drives(Path("/proc/mounts"), Path("/mnt/chromeos/removable"))


def macos_drives(volumes: Path) -> list[Path]:
    # A drive that was pulled out can leave its folder behind.
    return [path for path in sorted(volumes.glob("*")) if os.path.ismount(path)]


def linux_drives(mount_table: Path, chromeos_drives: Path) -> list[Path]:
    """ChromeOS shows each drive as a plain folder, inside one mount."""
    by_device: dict[str, Path] = {}  # a drive may be mounted twice
    for line in mount_table.read_bytes().splitlines() if os.path.isfile(mount_table) else ():
        device, place, kind = (_unescaped(field) for field in line.split(b" ")[:3])
        if kind in _LINUX_KINDS or _NAME.fullmatch(Path(place).name):
            by_device.setdefault(device if os.path.isabs(device) else place, Path(place))
    return sorted({*by_device.values(), *chromeos_drives.glob("*")})


def _unescaped(field: bytes) -> str:
    return os.fsdecode(re.sub(rb"\\([0-3][0-7]{2})", lambda code: bytes([int(code[1], 8)]), field))
