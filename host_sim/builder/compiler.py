"""Compiles modules to bytecode, with PyPI's mpy-cross or with one of Adafruit's."""

import importlib.util
import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from host_sim.builder import CODE, FOLDER, SAFE_MODE, Files, listing
from host_sim.errors import InputError

# These read one another's files. Of later versions we know only that each reads its own.
ONE_FORMAT = (9, 10)
# For those versions, a file's first byte is all that differs between the two compilers.
CIRCUITPYTHON = b"C"
MICROPYTHON = b"M"

# Which source each line of a moved file came from. `ui.tracebacks` reads it.
LINES = f"{FOLDER}/lines.txt"

_TIMEOUT_SECONDS = 30
_REMEDY = "get Adafruit's build for the board's CircuitPython, as docs/deploying.md explains"


@dataclass(frozen=True)
class Compiler:
    program: str
    writes: bytes  # the first byte of its files


def installed_compiler() -> Compiler | None:
    """PyPI's, where it has a wheel that runs on this computer."""
    package = importlib.util.find_spec("mpy_cross")
    for program in (
        Path(package.origin).parent.glob("mpy-cross*") if package and package.origin else ()
    ):
        try:
            if _run(str(program), "--version").returncode == 0:
                return Compiler(str(program), MICROPYTHON)
        except InputError:
            pass
    return None


def adafruits_compiler(name: str, board_major: int | None) -> Compiler:
    program = _find(name)
    _check_version(program, board_major)
    return Compiler(program, CIRCUITPYTHON)


def compiled(
    files: Files,
    runs_on: bytes = CIRCUITPYTHON,
    compiler: Compiler | None = None,
    places: dict[str, str] | None = None,
) -> Files:
    """With .mpy in place of .py, but for the two that start by name, and with their listing."""
    chosen = compiler or installed_compiler()
    if not chosen:
        raise InputError("PyPI's mpy-cross is not installed, or does not run on this computer")
    names = [name for name in files if name.endswith(".py") and name not in (CODE, SAFE_MODE)]
    layout = _layout({name: files[name] for name in names}, places or {})
    with ThreadPoolExecutor(os.cpu_count()) as workers:
        results = workers.map(lambda path: _compile_parts(chosen, path, layout[path]), layout)
        bytecode = {path: runs_on + code[1:] for path, code in zip(layout, results, strict=True)}
    drive = {name: content for name, content in files.items() if name not in names} | bytecode
    drive[listing.NAME] = listing.pack({bytecode[path]: layout[path] for path in layout})
    moved = [(path, part) for path, parts in layout.items() if _is_moved(path) for part in parts]
    if moved:
        rows = (f"{path} {part.lines_before} {part.source_path}\n" for path, part in moved)
        drive[LINES] = "".join(rows).encode()
    return dict(sorted(drive.items()))


def joined_sources(files: Files, places: dict[str, str]) -> Files:
    """Laid out as `compiled` would, for an interpreter that compiles as it imports."""
    layout = _layout({path: files[path] for path in places}, places)
    return {path: content for path, content in files.items() if path not in places} | {
        path.removesuffix("mpy") + "py": b"".join(part.text for part in parts)
        for path, parts in layout.items()
    }


def _layout(texts: Files, places: dict[str, str]) -> dict[str, list[listing.Part]]:
    """Modules with one place are joined, in the order of `places`."""
    layout: dict[str, list[listing.Part]] = {}
    for name in dict.fromkeys([*places, *texts]):
        parts = layout.setdefault(places.get(name, name.removesuffix(".py")) + ".mpy", [])
        lines_before = sum(part.text.count(b"\n") for part in parts)
        parts.append(listing.Part(name, texts[name], lines_before))
    return layout


def _is_moved(path: str) -> bool:
    return path.startswith(f"{FOLDER}/")


def _compile_parts(compiler: Compiler, path: str, parts: list[listing.Part]) -> bytes:
    # A board keeps this name and the file's path for good, so it pays for them to be the same.
    name = path if _is_moved(path) else parts[0].source_path
    try:
        return _compile(compiler, name, b"".join(part.text for part in parts))
    except InputError:
        for part in parts:  # the one at fault gives its own file and line
            _compile(compiler, part.source_path, part.text)
        raise


def _find(compiler: str) -> str:
    if os.path.isfile(compiler):
        return os.path.abspath(compiler)
    if on_the_path := shutil.which(compiler):
        return on_the_path
    raise InputError(f"there is no such program: {_REMEDY}", compiler)


def _check_version(program: str, board_major: int | None) -> None:
    answer = _run(program, "--version").stdout
    found = re.search(r"CircuitPython (\d+)\.", answer)
    if not found:
        what = (
            "MicroPython's mpy-cross, whose files CircuitPython rejects"
            if "MicroPython" in answer
            else "not CircuitPython's mpy-cross"
        )
        raise InputError(f"this is {what}: {_REMEDY}", program)
    major, wanted = int(found[1]), board_major or max(int(found[1]), ONE_FORMAT[0])
    if major != wanted and not (major in ONE_FORMAT and wanted in ONE_FORMAT):
        raise InputError(f"this is for CircuitPython {major}, not {wanted}: {_REMEDY}", program)


@lru_cache(maxsize=2048)
def _compile(compiler: Compiler, name: str, source: bytes) -> bytes:
    program = compiler.program
    with tempfile.TemporaryDirectory() as folder:
        source_path, result_path = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_path.write_bytes(source)
        run = _run(program, "-o", str(result_path), "-s", name, str(source_path))
        if run.returncode or not result_path.exists():
            raise _failure(name, run.stdout.replace(str(source_path), name))
        result = result_path.read_bytes()
    if not result.startswith(compiler.writes):
        raise InputError(f"CircuitPython would reject this compiler's files: {_REMEDY}", program)
    return result


def _failure(name: str, output: str) -> InputError:
    line = re.search(r", line (\d+)", output)
    why = output.strip().rpartition("\n")[2] or "it gave no reason"
    return InputError(
        f"mpy-cross cannot compile this ({why})", name, int(line[1]) if line else None
    )


def _run(program: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )
    except PermissionError:
        raise InputError("this may not be run: allow it with `chmod +x`", program) from None
    except (OSError, subprocess.TimeoutExpired):
        raise InputError(f"this does not run on this computer: {_REMEDY}", program) from None
