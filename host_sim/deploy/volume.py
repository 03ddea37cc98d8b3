"""Checks, before anything is written, that the drive can take it."""

import os
import shutil
import sys
from pathlib import Path, PurePosixPath

from host_sim.deploy import disk, manifest, root_folder, windows
from host_sim.deploy.plan import Plan
from host_sim.errors import InputError

READ_ONLY = (
    "the drive is read-only: if a boot.py calls storage.remount, remove it in safe mode; "
    "otherwise eject the drive, reset the board and try again"
)
_ENTRY_BYTES = 128  # what a long name takes in its FAT folder
_COMMON_CLUSTER_BYTES = 4096


def check_volume(plan: Plan) -> None:
    # The folder itself may be yet to make.
    folder = next(path for path in (plan.drive, *plan.drive.absolute().parents) if path.exists())
    check_writable(folder)
    needed, free = bytes_needed(plan, cluster_bytes(folder)), shutil.disk_usage(folder).free
    free += sum(path.stat().st_size for path in disk.leftovers(plan.drive))
    if needed > free:
        raise InputError(
            f"the drive is too small: Plouf needs {-(-needed // 1024)} KB and {free // 1024} KB "
            "are free. Move some files off it, and empty its trash",
            plan.drive,
        )
    root_folder.check_by_counting(plan)


def check_writable(folder: Path) -> None:
    if _is_read_only(folder):
        raise InputError(READ_ONLY, folder)


def bytes_needed(plan: Plan, cluster: int) -> int:
    """The most that the drive's use rises by. A backup is a move, and frees nothing."""

    def taken(size: int) -> int:
        return -(-size // cluster) * cluster

    def taken_now(name: str) -> int:
        path = plan.drive / name
        return taken(path.stat().st_size) if path.is_file() and name not in plan.to_back_up else 0

    written = plan.to_write | plan.slots
    sizes = [(taken(len(new)), taken_now(name)) for name, new in written.items()]
    growth = sum(max(0, new - old) for new, old in sizes) - sum(map(taken_now, plan.to_remove))
    # A file is written beside the one that it replaces, and so is the manifest.
    overlap = max((min(new, old) for new, old in sizes), default=0)
    manifests = 2 * taken(len(manifest.pack(plan.manifest_before | plan.manifest_after)))
    made = [name for name in written if not (plan.drive / name).exists()]
    made += [f"{plan.backup_folder}/{name}" for name in plan.to_back_up]
    folders = {parent for name in made for parent in PurePosixPath(name).parents}
    return max(0, growth + overlap) + manifests + len(folders) * cluster + len(made) * _ENTRY_BYTES


def cluster_bytes(folder: Path) -> int:
    if sys.platform == "win32":
        return windows.cluster_bytes(folder) or _COMMON_CLUSTER_BYTES
    return os.statvfs(folder).f_frsize or _COMMON_CLUSTER_BYTES


def _is_read_only(folder: Path) -> bool:
    if sys.platform == "win32":
        return windows.is_read_only(folder)
    return not (os.access(folder, os.W_OK) and folder.stat().st_mode & 0o222)
