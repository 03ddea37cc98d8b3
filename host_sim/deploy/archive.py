"""Packs the drive's files into a zip, for drag and drop."""

import io
import zipfile
from pathlib import Path

from host_sim.deploy import CODE, SETTINGS, Files, manifest, original_state
from host_sim.formats.output_files import FileKind

_READABLE_FILE = 0o100644 << 16


def zipped(files: Files) -> bytes:
    """The same files always give the same bytes. The manifest lets a later deploy upgrade them."""
    ours = {name: content for name, content in files.items() if name != SETTINGS}
    entries = manifest.manifest_of(ours) | {original_state.note_template(b"", files[SETTINGS])}
    members = files | {manifest.NAME: manifest.pack(entries)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members, key=lambda name: (name == CODE, name)):
            member = zipfile.ZipInfo(name)
            member.external_attr = _READABLE_FILE
            archive.writestr(member, members[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _is_ours(path: Path) -> bool:
    """Our members bear no date, unlike those of a zipped drive, or one that was added since."""
    try:
        with zipfile.ZipFile(path) as archive:
            dates = {member.date_time for member in archive.infolist()}
            return manifest.NAME in archive.namelist() and dates == {zipfile.ZipInfo().date_time}
    except (zipfile.BadZipFile, NotImplementedError):
        return False


ZIP = FileKind("zip", _is_ours)
