"""Decides what to do to a drive, and does none of it."""

import itertools
import os
from dataclasses import dataclass, field
from pathlib import Path

from host_sim.deploy import SETTINGS, Files, manifest, settings_file
from host_sim.deploy.firmware import is_library
from host_sim.deploy.manifest import Manifest
from host_sim.deploy.obstacles import is_within, obstacles


@dataclass
class Plan:
    drive: Path
    backup_folder: str
    to_back_up: list[str] = field(default_factory=list)  # theirs, and in our way
    to_remove: list[str] = field(default_factory=list)  # ours, and no longer needed
    to_write: Files = field(default_factory=dict)
    unchanged: Files = field(default_factory=dict)
    manifest_before: Manifest = field(default_factory=set)
    manifest_after: Manifest = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    def changes_files(self) -> bool:
        return bool(self.to_back_up or self.to_remove or self.to_write)


def make_plan(drive: Path, firmware: Files) -> Plan:
    plan = Plan(drive, _unused_backup_folder(drive))
    in_the_way = obstacles(drive, firmware)
    ours = _files_still_ours(plan, in_the_way)
    wanted = {name: content for name, content in firmware.items() if name != SETTINGS}
    # FAT ignores case: a file that was renamed to other capitals is still wanted.
    wanted_folded = {name.casefold() for name in wanted}
    stale = {name for name in ours if name.casefold() not in wanted_folded}
    in_the_way -= stale
    plan.to_remove = sorted(stale)
    for name, content in wanted.items():
        present = _read(drive, name, in_the_way)
        (plan.unchanged if present == content else plan.to_write)[name] = content
        if present not in (None, content) and name not in ours:
            in_the_way.add(name)
        # A library that was there before us stays its owner's, however alike.
        if present != content or name in ours or not is_library(name):
            plan.manifest_after.add((name, manifest.digest(content)))
    _plan_settings(plan, _read(drive, SETTINGS, in_the_way), firmware[SETTINGS])
    plan.to_back_up = sorted(in_the_way)
    if (drive / "boot.py").exists() or (drive / "boot.txt").exists():
        plan.warnings.append(f"{drive}: your boot file still runs first; Plouf does not need it")
    return plan


def _files_still_ours(plan: Plan, in_the_way: set[str]) -> set[str]:
    listed = manifest.read_manifest(plan.drive)
    if listed is None:
        in_the_way.add(manifest.NAME)
        plan.warnings.append(
            f"{plan.drive / manifest.NAME}: this list is damaged or edited, so nothing is removed "
            "and whatever is replaced is backed up"
        )
    folders_in_the_way = {name for name in in_the_way if (plan.drive / name).is_dir()}
    for name, digest in listed or ():
        present = _read(plan.drive, name, folders_in_the_way)
        if present is not None and manifest.digest(present) == digest:
            plan.manifest_before.add((name, digest))
    return {name for name, _ in plan.manifest_before}


def _plan_settings(plan: Plan, theirs: bytes | None, ours: bytes) -> None:
    """It is in no manifest: whoever wrote it first, it belongs to the drive's owner."""
    path = plan.drive / SETTINGS
    content = settings_file.merged(theirs or b"", ours, path)
    (plan.unchanged if content == theirs else plan.to_write)[SETTINGS] = content
    plan.warnings += settings_file.warnings(content, ours, path)


def _read(drive: Path, name: str, leaving: set[str]) -> bytes | None:
    path = drive / name
    return path.read_bytes() if path.is_file() and not is_within(name, leaving) else None


def _unused_backup_folder(drive: Path) -> str:
    names = (f"plouf-backup-{number}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(drive / name))
