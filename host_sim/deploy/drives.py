"""Finds the CIRCUITPY drive."""

import os
import re
import sys
from pathlib import Path

from host_sim.deploy import windows
from host_sim.errors import InputError

# The system numbers a second drive of the same name: CIRCUITPY1, or "CIRCUITPY 1".
_NAME = re.compile(r"CIRCUITPY[ _]?\d*", re.IGNORECASE)


def find_drive() -> Path:
    drives = _mounted_drives()
    if not drives:
        raise InputError(
            "found no CIRCUITPY drive: install CircuitPython, switch the board on and plug it in "
            "with a data cable, or give its path, as in `plouf deploy DRIVE`"
        )
    if len(drives) > 1:
        raise InputError(
            f"found several CIRCUITPY drives ({', '.join(map(str, drives))}): "
            "choose one, as in `plouf deploy DRIVE`"
        )
    return drives[0]


def _mounted_drives() -> list[Path]:
    system: str = sys.platform
    if system == "win32":
        return [root for root, label in windows.volume_labels() if _NAME.fullmatch(label)]
    if system == "darwin":
        return macos_drives(Path("/Volumes"))
    return linux_drives(Path("/proc/mounts"), Path("/dev/disk/by-label"))


def macos_drives(volumes: Path) -> list[Path]:
    # A drive that was pulled out can leave its folder behind.
    named = [path for path in sorted(volumes.glob("*")) if _NAME.fullmatch(path.name)]
    return [path for path in named if os.path.ismount(path)]


def linux_drives(mount_table: Path, labels: Path) -> list[Path]:
    """Those mounted under that name, and those with that label wherever they are mounted."""
    labelled = {os.path.realpath(link) for link in labels.glob("*") if _NAME.fullmatch(link.name)}
    try:
        table = mount_table.read_bytes()
    except OSError:
        return []
    by_device: dict[str, Path] = {}  # a drive may be mounted twice
    for line in table.splitlines():
        device, place = (_unescaped(field) for field in line.split(b" ")[:2])
        if _NAME.fullmatch(Path(place).name) or device in labelled:
            by_device.setdefault(device if os.path.isabs(device) else place, Path(place))
    return sorted(by_device.values())


def _unescaped(field: bytes) -> str:
    return os.fsdecode(re.sub(rb"\\([0-3][0-7]{2})", lambda code: bytes([int(code[1], 8)]), field))
