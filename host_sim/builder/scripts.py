"""Keeps code.py and safemode.py as they were written, since owners open them on the drive.

Only the module in each `from module import name` changes. The names that they use stay.
"""

import ast
import textwrap

from host_sim.builder import FOLDER
from host_sim.builder.syntax import Program, imports, source_of, walk

_SEARCH_PATH = f"""import sys

sys.path.insert(0, "{FOLDER}")  # the folder of Plouf's compiled modules

"""


def imported_names(scripts: Program) -> list[tuple[str, str]]:
    """Each with its module."""
    nodes = walk(*(script.tree for script in scripts.values()))
    return [(source_of(statement, alias), alias.name) for statement, alias in imports(nodes)]


def attributes_used(scripts: Program) -> set[str]:
    nodes = walk(*(script.tree for script in scripts.values()))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def script_text(source: bytes, flat_names: dict[str, str]) -> bytes:
    """`flat_names` has the new name of each module that the build has moved."""
    text = _main_branch(source.decode())
    lines = text.splitlines(keepends=True)
    moved = [
        (statement.lineno - 1, module)
        for statement, alias in imports(walk(ast.parse(text)))
        if (module := source_of(statement, alias)) in flat_names
    ]
    for index, module in moved:
        lines[index] = lines[index].replace(f"from {module} ", f"from {flat_names[module]} ")
    if moved:
        lines.insert(min(moved)[0], _SEARCH_PATH)
    return "".join(lines).encode()


def _main_branch(text: str) -> str:
    """Without a last `if __name__ == "__main__":` and its `else`, which are for a PC."""
    lines = text.splitlines(keepends=True)
    match ast.parse(text).body:
        case [*_, ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), body) as guard]:
            branch = "".join(lines[guard.lineno : body[-1].end_lineno])
            return "".join(lines[: guard.lineno - 1]) + textwrap.dedent(branch)
    return text
