"""The list, kept on the drive, of the files that deploying has put there.

A file is ours only while its content has a digest listed for its name. During an upgrade a name
has two, so that the run after an interruption knows both the old file and the new.
"""

import hashlib
from pathlib import Path

from host_sim.deploy import Files

NAME = "plouf-files.txt"
_HEADING = "# Written by `plouf deploy`, which replaces or removes only these files. Do not edit."
_SEAL = "# seal "

Manifest = set[tuple[str, str]]  # name and digest


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def manifest_of(files: Files) -> Manifest:
    return {(name, digest(content)) for name, content in files.items()}


def pack(manifest: Manifest) -> bytes:
    lines = [f"{content} {name}" for name, content in sorted(manifest)]
    return "\n".join([_HEADING, *lines, _seal(lines), ""]).encode()


def read_manifest(drive: Path) -> Manifest | None:
    """None for one that is damaged or edited, which is trusted with nothing."""
    path = drive / NAME
    if not path.exists():
        return set()
    text = path.read_bytes().decode("utf-8-sig", "replace") if path.is_file() else ""
    lines = [line for line in text.splitlines() if line]
    entries = lines[1:-1]
    if not lines or lines[-1] != _seal(entries):
        return None
    manifest = {(name, content) for content, _, name in (line.partition(" ") for line in entries)}
    return manifest if all(_is_inside(drive, name) for name, _ in manifest) else None


def _seal(lines: list[str]) -> str:
    return _SEAL + digest("\n".join(lines).encode())


def _is_inside(drive: Path, name: str) -> bool:
    return "\0" not in name and drive.resolve() in (drive / name).resolve().parents
