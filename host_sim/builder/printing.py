"""Writes a tree out with everything on the line that it came from, so tracebacks stay true."""

import ast
import re

from host_sim.builder.syntax import walk

# `ast.unparse` knows nothing of lines, so their numbers ride through it inside names.
_STATEMENT_MARK = "\1"
_NAME_MARK = re.compile("\0([0-9]+)\0")


def printed(tree: ast.Module) -> str:
    """Destroys the tree."""
    nodes = walk(tree)
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = f"\0{node.lineno}\0{node.id}"
        elif hasattr(node, "body") and not isinstance(node, ast.expr):
            _mark_blocks(node)
    for node in nodes:
        if isinstance(node, ast.Assign):
            node.targets, node.value = [*map(_bare, node.targets)], _bare(node.value)
    lines: list[str] = []
    line_number = 0
    for text in filter(None, ast.unparse(tree).split("\n")):
        if _STATEMENT_MARK in text:
            line_number = int(text.partition(_STATEMENT_MARK)[2])
        else:
            _append(lines, text, line_number)
            line_number = 0
    return "\n".join([*lines, ""])


def _bare(node: ast.expr) -> ast.expr:
    """mpy-cross allocates no tuple for `a, b = x, y`, but does if either side has parentheses."""
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return ast.Name(", ".join(map(ast.unparse, node.elts)))
    return node


def _mark_blocks(node: ast.AST) -> None:
    for field in ("body", "orelse", "finalbody"):
        block: list[ast.stmt] = getattr(node, field, [])
        if field == "orelse" and _is_elif(node, block):
            continue
        block[:] = [it for statement in block for it in (_mark(statement), statement)]
        is_needed = field == "body" or (field == "finalbody" and not getattr(node, "handlers", 1))
        if is_needed and not block and not isinstance(node, ast.Module):
            block += [ast.Expr(ast.Name(f"{_STATEMENT_MARK}1")), ast.Pass()]


def _is_elif(node: ast.AST, block: list[ast.stmt]) -> bool:
    return isinstance(node, ast.If) and len(block) == 1 and isinstance(block[0], ast.If)


def _mark(statement: ast.stmt) -> ast.stmt:
    first = [*getattr(statement, "decorator_list", ()), statement][0]
    return ast.Expr(ast.Name(f"{_STATEMENT_MARK}{first.lineno}"))


def _append(lines: list[str], text: str, line_number: int) -> None:
    """A clause such as `else` comes with no number, and takes that of its first name if any."""
    start, *rest = _NAME_MARK.split(text)
    if 0 < line_number <= len(lines) and not text.endswith(":"):  # it shares a line
        lines[-1] += (" " if lines[-1].endswith(":") else "; ") + start.lstrip()
    else:
        line_number = line_number or (int(rest[0]) if rest else 0)
        lines += [""] * (line_number - len(lines) - 1) + [start]
    for number, piece in zip(rest[::2], rest[1::2], strict=True):
        while len(lines) < int(number):
            lines[-1] += "\\"
            lines.append(" ")
        lines[-1] += piece
