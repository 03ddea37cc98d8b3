"""Decides what to do to a drive, and does none of it."""

from dataclasses import dataclass, field
from pathlib import Path

from host_sim.deploy import SETTINGS, Files, backups, disk, manifest, original_state, settings_file
from host_sim.deploy.firmware import is_library
from host_sim.deploy.libraries import OUR_LICENCE
from host_sim.deploy.manifest import Manifest
from host_sim.deploy.obstacles import is_within, obstacles
from host_sim.deploy.slots import slot_files_on
from host_sim.virtual.save_slots import BLANK_FILES


@dataclass
class Plan:
    drive: Path
    backup_folder: str
    board_id: str
    is_first: bool = False  # the drive has no Plouf, nor part of one
    earlier_backups: list[str] = field(default_factory=list)  # of an install that is gone
    to_back_up: list[str] = field(default_factory=list)  # theirs, and in our way
    to_remove: list[str] = field(default_factory=list)  # ours, and no longer needed
    to_write: Files = field(default_factory=dict)
    slots: Files = field(default_factory=dict)  # those that are missing; none is ever rewritten
    unchanged: Files = field(default_factory=dict)
    manifest_before: Manifest = field(default_factory=set)
    manifest_after: Manifest = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    def changes_files(self) -> bool:
        return bool(self.to_back_up or self.to_remove or self.to_write or self.slots)


def make_plan(drive: Path, firmware: Files, board_id: str) -> Plan:
    plan = Plan(drive, backups.unused_folder(drive), board_id)
    in_the_way = obstacles(drive, firmware | BLANK_FILES)
    ours = _files_still_ours(plan, in_the_way)
    has_lost_its_list = not ours and (drive / OUR_LICENCE).exists()
    plan.is_first = not has_lost_its_list and manifest.read_manifest(drive) == set()
    plan.earlier_backups = backups.folders_to_restore(drive) if plan.is_first else []
    wanted = {name: content for name, content in firmware.items() if name != SETTINGS}
    # FAT ignores case: a file that was renamed to other capitals is still wanted.
    wanted_folded = {name.casefold() for name in wanted}
    stale = {name for name in ours if name.casefold() not in wanted_folded}
    in_the_way = {name for name in in_the_way if not _goes_with(stale, drive, name)}
    leaving = in_the_way | stale
    plan.to_remove = sorted(stale)
    for name, content in wanted.items():
        present = _read(drive, name, leaving)
        (plan.unchanged if present == content else plan.to_write)[name] = content
        if present not in (None, content) and name not in ours:
            in_the_way.add(name)
        # A library that was there before us stays its owner's, however alike.
        could_be_theirs = is_library(name) and (name.endswith(".py") or not has_lost_its_list)
        if present != content or name in ours or not could_be_theirs:
            plan.manifest_after.add((name, manifest.digest(content)))
    _plan_settings(plan, _read(drive, SETTINGS, in_the_way) or b"", firmware[SETTINGS])
    _plan_slots(plan, in_the_way)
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
    notes = original_state.note_first_deploy(plan.drive) if listed == set() else set()
    plan.manifest_after |= notes | original_state.notes_in(listed or set())
    for name, digest in listed or ():
        present = _read(plan.drive, name, set())
        if present is not None and manifest.digest(present) == digest:
            plan.manifest_before.add((name, digest))
    return {name for name, _ in plan.manifest_before}


def _goes_with(stale: set[str], drive: Path, name: str) -> bool:
    """Whether removing our stale files clears this away: it is one, or a folder of nothing else."""
    if not backups.is_real_folder(drive / name):
        return name in stale
    inside = {f"{name}/{it}" for it in backups.leaves(drive / name) if not disk.is_system_file(it)}
    return bool(inside) and inside <= stale


def _plan_slots(plan: Plan, in_the_way: set[str]) -> None:
    ours = slot_files_on(plan.drive)
    plan.slots = {name: content for name, content in BLANK_FILES.items() if name not in ours}
    in_the_way |= {name for name in plan.slots if _read(plan.drive, name, in_the_way) is not None}


def _plan_settings(plan: Plan, theirs: bytes, template: bytes) -> None:
    """Whoever wrote it first, it belongs to the drive's owner. A new drive has an empty one."""
    if theirs.strip():
        plan.unchanged[SETTINGS] = theirs
        plan.warnings += settings_file.warnings(
            theirs, template, plan.drive / SETTINGS, [plan.board_id]
        )
    else:
        plan.to_write[SETTINGS] = theirs + template
        plan.manifest_after.add(original_state.note_template(theirs, template))


def _read(drive: Path, name: str, leaving: set[str]) -> bytes | None:
    path = drive / name
    return path.read_bytes() if path.is_file() and not is_within(name, leaving) else None
