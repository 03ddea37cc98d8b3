"""What a drive was like before the first deploy: its settings.toml, and whether it had lib/.

The manifest holds a note of each, in place of a digest, so that removing can restore it.
Release 1.0 and the zip never saw what was there: we then go by what a newly formatted drive has.
"""

import os
from pathlib import Path

from host_sim.deploy import CODE, LIBRARIES, SETTINGS
from host_sim.deploy.manifest import Manifest, digest

_FOUND, _MADE = "found", "made"
_RELEASE_1_SETTINGS = "e52c8887fadf1ece"
_FORMATTED_MARK = ".metadata_never_index"
_FORMATTED_CODE = b'print("Hello World!")\n'


def notes_in(manifest: Manifest) -> Manifest:
    return {(name, note) for name, note in manifest if name in (SETTINGS, LIBRARIES)}


def note_first_deploy(drive: Path) -> Manifest:
    return {
        (name, _FOUND if os.path.lexists(drive / name) else _MADE) for name in (SETTINGS, LIBRARIES)
    }


def note_template(blank: bytes, template: bytes) -> tuple[str, str]:
    """The digest of settings.toml with the template after its blank lines, and where that lies."""
    return SETTINGS, f"{digest(blank + template)}:{len(blank)}:{len(blank + template)}"


def settings_before(content: bytes, manifest: Manifest) -> bytes:
    """Whatever the owner has edited since we wrote it stays as it is."""
    notes = [note.split(":") for name, note in manifest if name == SETTINGS]
    added = {
        note[0]: note[1:] for note in notes if len(note) == 3 and "".join(note[1:]).isdecimal()
    }
    while span := added.pop(digest(content), None):
        content = content[: int(span[0] or 0)] + content[int(span[1] or 0) :]
    if digest(content.lstrip().replace(b"\r\n", b"\n")) == _RELEASE_1_SETTINGS:
        return content.removesuffix(content.lstrip())
    return content


def was_there(name: str, drive: Path, manifest: Manifest) -> bool:
    """Of settings.toml or lib/, before the first deploy."""
    if manifest & {(name, _FOUND), (name, _MADE)}:
        return (name, _FOUND) in manifest
    first_code = drive / "plouf-backup-1" / CODE
    is_sample = (
        first_code.is_file() and first_code.read_bytes().replace(b"\r", b"") == _FORMATTED_CODE
    )
    return is_sample or (drive / _FORMATTED_MARK).exists()
