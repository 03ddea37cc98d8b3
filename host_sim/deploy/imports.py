"""Follows import statements, as the board would."""

import ast
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from host_sim.builder.stripping import stripped
from host_sim.builder.syntax import imports, parse, walk
from host_sim.errors import InputError


def reachable(roots: Iterable[str], locate: Callable[[str], Path | None]) -> dict[str, Path]:
    """The modules that importing `roots` loads, of those whose file `locate` knows."""
    found: dict[str, Path] = {}
    waiting, tried = list(roots), set()
    while waiting:
        name = waiting.pop()
        if name and name not in tried:
            tried.add(name)
            waiting.append(name.rpartition(".")[0])
            if path := locate(name):
                found[name] = path
                waiting += imported_by(name, path)
    return found


def imported_by(module: str, path: Path) -> list[str]:
    """With `a.b` for every `from a import b`, since b may be a module."""
    return _imports(module, path, path.read_bytes())


@lru_cache(maxsize=512)
def _imports(module: str, path: Path, source: bytes) -> list[str]:
    stem = module.replace(".", "/") + ("/__init__" if path.stem == "__init__" else "")
    try:
        tree = stripped(f"{stem}.py", source).tree
    except InputError:
        parse(str(path), source)  # the same error, with the path on this computer
        raise
    return [
        f"{statement.module}.{alias.name}" if isinstance(statement, ast.ImportFrom) else alias.name
        for statement, alias in imports(walk(tree))
    ]
