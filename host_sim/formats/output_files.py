"""Writes the simulator's files, with one-line errors."""

import contextlib
import errno
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import filelock
from PIL import Image

from host_sim.errors import InputError, cause

_HEAD_BYTES = 4 << 20  # a page's interpreter starts well within this
_SCREENSHOT_BACKGROUND = (13, 27, 42)


class FileKind(NamedTuple):
    """Something that a command writes under a name that the user gives."""

    name: str
    recognises: Callable[[Path], bool]  # whichever release wrote it


def starts_like(pattern: bytes) -> Callable[[Path], bool]:
    def recognises(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.match(pattern, file.read(_HEAD_BYTES), re.DOTALL))

    return recognises


def _is_screenshot(path: Path) -> bool:
    """A square of a few hundred pixels, with our background in its corner."""
    if not starts_like(rb"\x89PNG.{8}IHDR(\0\0[\1-\7].)\1")(path):
        return False
    with contextlib.suppress(OSError, SyntaxError), Image.open(path) as image:
        return image.getpixel((0, 0)) == _SCREENSHOT_BACKGROUND
    return False


PAGE = FileKind("page", starts_like(rb'<!doctype html>.{,2000}?<title>Plouf<.*"wasm":"'))
# Square, and with no palette but its frames' own.
GIF = FileKind("GIF", starts_like(rb"GIF89a(..)\1\x70\0\0!\xff\x0bNETSCAPE"))
SCREENSHOT = FileKind("screenshot", _is_screenshot)


@contextlib.contextmanager
def explained(action: str, path: Path | str) -> Iterator[None]:
    """Turns the system's refusal into `path: cannot <action>: <why>`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(f"cannot {action}: {cause(error)}", path) from None


def make_folder(folder: Path) -> None:
    with explained("make this folder", folder):
        if folder.exists() and not folder.is_dir():
            raise InputError("this is a file, not a folder", folder)
        folder.mkdir(parents=True, exist_ok=True)


def check_replaceable(path: Path, kind: FileKind) -> None:
    """Refuses unless `path` is free, an empty file, or one of that kind."""
    with explained("write it", path):
        if path.is_dir():
            raise InputError("cannot write it: this is a folder", path)
        if path.exists() and not (
            path.is_file() and (not path.stat().st_size or kind.recognises(path))
        ):
            reason = f"this is not a {kind.name} that Plouf wrote, so it is not replaced"
            raise InputError(f"{reason}: give another name, or delete it first", path)


def write_output(path: Path, content: bytes, kind: FileKind) -> None:
    """For any file that the user names: a slip of the keyboard must not cost them another."""
    check_replaceable(path, kind)
    write_whole(path, content)


def write_whole(path: Path, content: bytes) -> None:
    """Leaves the old file or the new one, never a part of either."""
    make_folder(path.parent)
    draft = path.parent / f".plouf-{os.getpid()}.part"
    with explained("write it", path):
        try:
            draft.write_bytes(content)
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


@contextlib.contextmanager
def claimed(folder: Path, what: str, refusal: str) -> Iterator[None]:
    """Meanwhile, anyone else who claims `what` in this folder gets the refusal.

    The system lets go of the lock however its holder ends, so a crash leaves nothing to clear.
    """
    make_folder(folder)
    path = folder / f".plouf-{what}.lock"
    lock = filelock.FileLock(path, timeout=0)
    with explained("write in this folder", folder):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InputError(refusal, folder) from None
        except (NotImplementedError, OSError) as error:
            # Some network drives have no locks. One player must still be able to use them.
            if isinstance(error, OSError) and error.errno not in (errno.ENOLCK, errno.ENOTSUP):
                raise
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            path.unlink()
        lock.release()
