"""Takes Plouf off a drive and restores the owner's files. The next run finishes one that stops."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from host_sim.deploy import CODE, LIBRARIES, SETTINGS, backups, disk, manifest, original_state
from host_sim.deploy.backups import is_real_folder
from host_sim.deploy.libraries import OUR_LICENCE
from host_sim.deploy.slots import newest_slot, slot_files_on
from host_sim.errors import InputError
from host_sim.virtual.save_slots import EMPTY_PATH


@dataclass
class Removal:
    drive: Path
    listed: list[str] = field(default_factory=list)  # all that was ever ours, gone or not
    to_remove: list[str] = field(default_factory=list)  # ours, and as we wrote it
    edited: list[str] = field(default_factory=list)  # ours once, and now the owner's
    newest_slot: bytes = b""  # the one to keep a copy of, if any holds a save
    settings: bytes | None = None  # what settings.toml goes back to, if that differs
    keeps_libraries_folder: bool = True
    backup_folders: list[str] = field(default_factory=list)
    # Each of these is a backup folder, and a path in it.
    to_restore: list[tuple[str, str]] = field(default_factory=list)
    duplicates: list[tuple[str, str]] = field(default_factory=list)  # back in place already
    left_over: list[tuple[str, str]] = field(default_factory=list)

    def changes_files(self) -> bool:
        has_list = (self.drive / manifest.NAME).exists()
        return has_list or bool(self.to_remove or self.backup_folders or disk.leftovers(self.drive))


def plan_removal(drive: Path) -> Removal:
    entries = manifest.read_manifest(drive)
    removal = Removal(drive, backup_folders=backups.folders_to_restore(drive))
    if entries is None or _has_lost_its_list(removal, entries):
        raise InputError(
            "this list of Plouf's files is missing, damaged or edited, so nothing is removed: "
            "deploy again, which writes a new one, then remove",
            drive / manifest.NAME,
        )
    removal.listed = sorted({name for name, _ in entries - original_state.notes_in(entries)})
    for name in removal.listed:
        if (drive / name).is_file():
            is_ours = (name, manifest.digest((drive / name).read_bytes())) in entries
            (removal.to_remove if is_ours else removal.edited).append(name)
    removal.to_remove += slot_files_on(drive)
    removal.newest_slot = newest_slot(drive)
    if entries:
        removal.keeps_libraries_folder = original_state.was_there(LIBRARIES, drive, entries)
        _plan_settings(removal, entries)
    for folder in removal.backup_folders:
        _plan_restoring(removal, folder)
    return removal


def remove(removal: Removal) -> None:
    drive = removal.drive
    for path in disk.leftovers(drive):
        disk.discard(path)
    # The board may restart at any write: our code.py goes first, and theirs comes back last.
    for name in sorted(removal.to_remove, key=lambda name: name != CODE):
        disk.remove(drive, name)
    for name in [*removal.listed, EMPTY_PATH]:
        disk.remove_empty_folders(drive, name)
    if not removal.keeps_libraries_folder:
        disk.remove_if_empty(drive / LIBRARIES)
    if removal.settings is not None:
        disk.write(drive, SETTINGS, removal.settings)
    # Before any file comes back, or a second run might take one for ours.
    disk.discard(drive / manifest.NAME)
    for folder, name in sorted(removal.to_restore, key=lambda item: item[1] == CODE):
        if os.path.lexists(drive / folder / name):  # macOS moves a file's sidecar along with it
            _clear_away(drive / name)
            disk.move(drive, f"{folder}/{name}", name)
    for folder, name in removal.duplicates:
        if not is_real_folder(drive / folder / name):
            disk.discard(drive / folder / name)
    for folder in removal.backup_folders:
        _clear_away(drive / folder)
        if (drive / folder).exists():
            backups.leave_to_the_owner(drive, folder)


def _has_lost_its_list(removal: Removal, entries: manifest.Manifest) -> bool:
    drive = removal.drive
    return not entries and (drive / OUR_LICENCE).exists() and (drive / "lib/ui").is_dir()


def _plan_settings(removal: Removal, entries: manifest.Manifest) -> None:
    path = removal.drive / SETTINGS
    if path.is_file() and not path.is_symlink():
        now = path.read_bytes()
        before = original_state.settings_before(now, entries)
        if not before and not original_state.was_there(SETTINGS, removal.drive, entries):
            removal.to_remove.append(SETTINGS)
        elif before != now:
            removal.settings = before


def _plan_restoring(removal: Removal, folder: str) -> None:
    drive = removal.drive
    names = backups.leaves(drive / folder)
    if manifest.NAME in names:  # made when the list was damaged: these may be an older Plouf's
        removal.left_over += [(folder, name) for name in names]
        return
    # Where each path's content is now, of those that will be on the drive by this folder's turn.
    restored = {name: drive / earlier / name for earlier, name in removal.to_restore}

    def occupant(name: str) -> Path | None:
        return restored.get(name) or (drive / name if _stays(removal, name) else None)

    # What hides a module goes back before it, so that a second run comes to the same answer.
    for name in sorted(names, key=lambda name: (-name.count("/"), name.endswith(".mpy"))):
        folders = [parent.as_posix() for parent in PurePosixPath(name).parents[:-1]]
        hidden = [f"{it}{end}" for it in folders if not occupant(it) for end in (".py", ".mpy")]
        hidden += [name.removesuffix(".py") + ".mpy"] if name.endswith(".py") else []
        hidden += [CODE] if name == "code.txt" else []
        files_in_the_way = [it for it in map(occupant, folders) if it and not is_real_folder(it)]
        if present := occupant(name):
            is_duplicate = disk.is_system_file(name) or _are_alike(present, drive / folder / name)
            (removal.duplicates if is_duplicate else removal.left_over).append((folder, name))
        elif files_in_the_way or any(map(occupant, hidden)):
            removal.left_over.append((folder, name))
        else:
            removal.to_restore.append((folder, name))


def _stays(removal: Removal, name: str) -> bool:
    path = removal.drive / name
    if not is_real_folder(path):
        return os.path.lexists(path) and name not in removal.to_remove
    inside = [f"{name}/{child}" for child in os.listdir(path) if not disk.is_system_file(child)]
    return any(_stays(removal, child) for child in inside)


def _are_alike(one: Path, other: Path) -> bool:
    if one.is_file() and other.is_file():
        return one.read_bytes() == other.read_bytes()
    return is_real_folder(one) and is_real_folder(other)


def _clear_away(folder: Path) -> None:
    """It and the folders in it, as far as they hold no file."""
    if is_real_folder(folder):
        for child in list(folder.iterdir()):
            _clear_away(child)
        disk.remove_if_empty(folder)
