"""Makes the save slots, each in one piece, and finds the save that they hold."""

import shutil
from pathlib import Path

from hardware.slot_layout import SLOT_BYTES, SLOT_MARK
from host_sim.deploy import LARGEST_BOARD_BYTES, Files, disk
from host_sim.formats.saves import save_in
from host_sim.virtual.save_slots import BLANK_FILES, EMPTY_PATH, SLOT_PATHS


def slot_files_on(drive: Path) -> list[str]:
    """Those that are ours. A power cut can corrupt a slot's last mark, and never its first."""
    return [name for name in BLANK_FILES if _is_ours(drive, name)]


def make_slots(drive: Path, files: Files) -> None:
    """Behind a spacer, which fills the holes that would split a slot.

    It takes half of the room to spare. A larger one could leave only holes, on a system that goes
    on from the last cluster that it used.
    """
    slots = {name: content for name, content in files.items() if name != EMPTY_PATH}
    if EMPTY_PATH in files:
        disk.write(drive, EMPTY_PATH, b"")
    usage = shutil.disk_usage(drive)
    spare_bytes = usage.free - sum(map(len, slots.values()))
    if slots and usage.total <= LARGEST_BOARD_BYTES:
        disk.write(drive, disk.SPACER, bytes(max(0, spare_bytes // 2)))
    for name, content in slots.items():
        disk.write(drive, name, content)
    disk.discard(drive / disk.SPACER)


def newest_slot(drive: Path) -> bytes:
    """The whole file that holds the newest save, or nothing if none holds one."""
    slots = [(drive / name).read_bytes() for name in SLOT_PATHS if _is_ours(drive, name)]
    number, slot = max(((save_in(slots=it)[0].number, it) for it in slots), default=(0, b""))
    return slot if number else b""


def _is_ours(drive: Path, name: str) -> bool:
    path = drive / name
    if path.is_symlink() or path.parent.is_symlink() or not path.is_file():
        return False
    if name == EMPTY_PATH:
        return not path.stat().st_size
    return path.stat().st_size == SLOT_BYTES and path.read_bytes().startswith(SLOT_MARK)
