"""MicroPython's own WebAssembly package, which npm fetches once."""

import base64
import contextlib
import hashlib
import io
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

import platformdirs

from host_sim.errors import InputError, cause
from host_sim.formats.output_files import write_whole

# Exact: it reads the bytecode of our mpy-cross, and licences.txt lists what it is made of.
VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
# npm's `integrity` for that version.
_SHA_512 = (
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
)
_TIMEOUT_SECONDS = 120


class Interpreter(NamedTuple):
    script: str
    wasm: bytes


def interpreter() -> Interpreter:
    kept = platformdirs.user_cache_path("plouf") / f"micropython-webassembly-{VERSION}.tgz"
    try:
        archive = kept.read_bytes()
    except OSError:
        archive = b""
    if not _has_our_checksum(archive):
        archive = _fetch()
        with contextlib.suppress(InputError):  # it can be fetched again
            write_whole(kept, archive)
    return Interpreter(_member(archive, "mjs").decode(), _member(archive, "wasm"))


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise InputError(
            "the page needs npm, to fetch MicroPython: install Node.js, from nodejs.org or with"
            " `sudo apt install npm`"
        )
    with tempfile.TemporaryDirectory() as folder:
        try:
            run = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--fetch-retries=1", PACKAGE],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise _failure(f"no answer in {_TIMEOUT_SECONDS} s") from None
        except OSError as error:
            raise _failure(cause(error)) from None
        archives = [path.read_bytes() for path in Path(folder).glob("*.tgz")]
    if not archives:
        code = re.search(r"\bcode (\w+)", run.stderr)
        raise _failure(code[1] if code else f"exit status {run.returncode}")
    if not _has_our_checksum(archives[0]):
        raise _failure("what came has the wrong checksum")
    return archives[0]


def _failure(why: str) -> InputError:
    return InputError(f"npm cannot fetch MicroPython ({why}): try `npm pack {PACKAGE}`")


def _has_our_checksum(archive: bytes) -> bool:
    return hashlib.sha512(archive).digest() == base64.b64decode(_SHA_512)


def _member(archive: bytes, extension: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        file = files.extractfile(f"package/micropython.{extension}")
        assert file
        return file.read()
