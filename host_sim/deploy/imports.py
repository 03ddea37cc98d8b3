"""Follows import statements, as the board would."""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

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
    package = module.split(".") if path.stem == "__init__" else module.split(".")[:-1]
    names = []
    for node in _running_nodes(parse(path)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else []
            source = start + ([node.module] if node.module else [])
            names += [".".join([*source, alias.name]) for alias in node.names]
    return names


def parse(path: Path) -> ast.Module:
    return _parse(path, path.read_bytes())


@lru_cache(maxsize=512)
def _parse(path: Path, source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise InputError(f"{error.msg}: fix it, then deploy again", path, error.lineno) from None


def _running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        children = node.orelse
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _running_nodes(child)
