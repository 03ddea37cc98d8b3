"""Carries out a plan, in an order that the next run can mend wherever this one stops."""

from tqdm import tqdm

from host_sim.deploy import CODE, Files, disk, manifest
from host_sim.deploy.plan import Plan
from host_sim.errors import InputError

_PARKED_CODE = "plouf-code.part"


def install(plan: Plan) -> None:
    drive = plan.drive
    drive.mkdir(parents=True, exist_ok=True)
    for leftover in (disk.DRAFT, _PARKED_CODE):
        if (drive / leftover).exists():
            disk.discard(drive / leftover)
    if plan.changes_files():
        _replace_files(plan)
    _write_manifest(plan, plan.manifest_after)


def _replace_files(plan: Plan) -> None:
    drive = plan.drive
    # The board may restart at any write. With no code.py it cannot run half of each version.
    if (drive / CODE).is_file() and CODE not in plan.to_back_up:
        disk.move(drive, CODE, _PARKED_CODE)
    for name in sorted(plan.to_back_up, key=lambda name: name != CODE):
        disk.move(drive, name, f"{plan.backup_folder}/{name}")
    _write_manifest(plan, plan.manifest_before | plan.manifest_after)
    for name in plan.to_remove:
        disk.remove(drive, name)
    _copy(plan, {name: content for name, content in plan.to_write.items() if name != CODE})
    _write_manifest(plan, plan.manifest_after)
    if CODE in plan.to_write:
        disk.discard(drive / _PARKED_CODE)
        disk.write(drive, CODE, plan.to_write[CODE])
        _verify(plan, CODE, plan.to_write[CODE])
    else:
        disk.move(drive, _PARKED_CODE, CODE)


def _copy(plan: Plan, files: Files) -> None:
    # The bar shows only on a terminal.
    for name in tqdm(files, "Copying", unit="file", leave=False, disable=None):
        disk.write(plan.drive, name, files[name])
    for name in tqdm(files, "Verifying", unit="file", leave=False, disable=None):
        _verify(plan, name, files[name])


def _write_manifest(plan: Plan, entries: manifest.Manifest) -> None:
    if manifest.read_manifest(plan.drive) != entries:
        disk.write(plan.drive, manifest.NAME, manifest.pack(entries))


def _verify(plan: Plan, name: str, content: bytes) -> None:
    if disk.read_back(plan.drive / name) != content:
        raise InputError(
            "this reads back differently: reset the board and deploy again; if that fails, "
            "see 'Troubleshooting' in docs/building.md",
            plan.drive / name,
        )
