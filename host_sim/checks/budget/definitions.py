"""Finds what a Python text defines. The build keeps every line where it was, so lines match."""

import ast
from collections.abc import Iterator

from host_sim.builder.stripping import stripped


def functions_by_line(text: bytes) -> dict[int, str]:
    """As `Class.method`, without the abstract ones. The line is that of the first decorator."""
    return dict(_functions(stripped("", text).tree, ""))


def classes_by_line(text: bytes) -> dict[int, str]:
    return {it.lineno: it.name for it in ast.parse(text).body if isinstance(it, ast.ClassDef)}


def _functions(scope: ast.AST, prefix: str) -> Iterator[tuple[int, str]]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef):
            yield min([node.lineno, *(it.lineno for it in node.decorator_list)]), prefix + node.name
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _functions(node, f"{prefix}{node.name}.")
        elif isinstance(node, ast.stmt | ast.ExceptHandler):
            yield from _functions(node, prefix)
