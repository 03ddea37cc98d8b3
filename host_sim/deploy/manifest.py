"""The list, kept on the drive, of the files that deploying has put there.

A file is ours only while its content has a digest listed for its name. During an upgrade a name
has two, so that the run after an interruption knows both the old file and the new. The entries
for settings.toml and lib are no digests: see `original_state`.
"""

import hashlib
import re
from pathlib import Path

import webencodings

from host_sim.builder import FOLDER
from host_sim.deploy import CODE, LIBRARIES, SAFE_MODE, SETTINGS, Files

NAME = "plouf-files.txt"
_HEADING = "# Written by `plouf deploy`, which replaces or removes only these files. Do not edit."
_SEAL = "# seal "
_OUR_FOLDERS = ("engine/", "hardware/", "lib/", f"{FOLDER}/")
_DIGEST = re.compile("[0-9a-f]{16}")
# The ways to spell a file's name that reach another's on some system: `./a`, `a//b`, `a/../b`,
# `a/`, `a.`, `a `, `a\b`, `a:b`, and FAT's own `NEOPIX~1.PY`.
_OTHER_SPELLING = re.compile(r"[./ ](/|$)|/ |[\\:\0]|~[0-9]")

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
    text = webencodings.decode(path.read_bytes(), "utf-8")[0] if path.is_file() else ""
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    entries = lines[1:-1]
    if not lines or lines[-1] != _seal(entries):
        return None
    manifest = {(name, content) for content, _, name in (line.partition(" ") for line in entries)}
    if not all(_could_be_ours(name, content) for name, content in manifest):
        return None
    # Behind a link that the owner has made since, a file is no longer where we put it.
    return {(name, content) for name, content in manifest if not _is_linked(drive, name)}


def _seal(lines: list[str]) -> str:
    return _SEAL + digest("\n".join(lines).encode())


def _could_be_ours(name: str, content: str) -> bool:
    if name in (SETTINGS, LIBRARIES):
        return not _DIGEST.fullmatch(content)
    is_in_our_place = name in (CODE, SAFE_MODE) or name.startswith(_OUR_FOLDERS)
    return is_in_our_place and not _OTHER_SPELLING.search(name)


def _is_linked(drive: Path, name: str) -> bool:
    return any((drive / path).is_symlink() for path in (Path(name), *Path(name).parents[:-1]))
