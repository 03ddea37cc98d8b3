"""Carries out a plan, in an order that the next run can finish wherever this one stops."""

from host_sim.deploy import CODE, Files, backups, disk, manifest, original_state, root_folder
from host_sim.deploy.plan import Plan
from host_sim.deploy.slots import make_slots
from host_sim.errors import InputError
from host_sim.process import with_progress


def install(plan: Plan) -> None:
    drive = plan.drive
    drive.mkdir(parents=True, exist_ok=True)
    for path in disk.leftovers(drive):
        disk.discard(path)
    if plan.changes_files():
        root_folder.check_by_trying(plan)
        _replace_files(plan)
    _write_manifest(plan, plan.manifest_after)


def _replace_files(plan: Plan) -> None:
    drive = plan.drive
    for folder in plan.earlier_backups:
        backups.leave_to_the_owner(drive, folder)
    if plan.is_first:  # or the run after an interruption would take our backup for an earlier one
        _write_manifest(plan, original_state.notes_in(plan.manifest_after))
    # The board may restart at any write. With no code.py it cannot run half of each version.
    if CODE in plan.to_back_up:
        disk.move(drive, CODE, f"{plan.backup_folder}/{CODE}")
    elif (drive / CODE).is_file():
        disk.move(drive, CODE, disk.PARKED_CODE)
    # First, so that a folder which is backed up holds none of ours.
    for name in plan.to_remove:
        disk.remove(drive, name)
    for name in plan.to_back_up:
        if name != CODE:
            disk.move(drive, name, f"{plan.backup_folder}/{name}")
    _write_manifest(plan, plan.manifest_before | plan.manifest_after)
    _copy(plan, {name: content for name, content in plan.to_write.items() if name != CODE})
    _write_manifest(plan, plan.manifest_after)
    make_slots(drive, plan.slots)
    for name, content in plan.slots.items():
        _verify(plan, name, content)
    if CODE in plan.to_write:
        disk.discard(drive / disk.PARKED_CODE)
        disk.write(drive, CODE, plan.to_write[CODE])
        _verify(plan, CODE, plan.to_write[CODE])
    else:
        disk.move(drive, disk.PARKED_CODE, CODE)


def _copy(plan: Plan, files: Files) -> None:
    for name in with_progress(files, " written", len(files)):
        disk.write(plan.drive, name, files[name])
    for name in with_progress(files, " read back", len(files)):
        _verify(plan, name, files[name])


def _write_manifest(plan: Plan, entries: manifest.Manifest) -> None:
    if manifest.read_manifest(plan.drive) != entries:
        disk.write(plan.drive, manifest.NAME, manifest.pack(entries))


def _verify(plan: Plan, name: str, content: bytes) -> None:
    if disk.read_back(plan.drive / name) != content:
        disk.discard(plan.drive / name)  # or the next run would back it up as the owner's
        raise InputError(
            "this reads back differently: reset the board and deploy again; if that fails, "
            "see 'Troubleshooting' in docs/building.md",
            plan.drive / name,
        )
