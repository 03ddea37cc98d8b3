"""Gives a large module's most used names the shortest numbers, which saves 0.8 KB of bytecode.

The compiler numbers names as it meets them, and a number above 127 takes a second byte wherever
it is used. So the module starts with a statement that has those names, and never evaluates them.
"""

import ast
from collections import Counter

from host_sim.builder.syntax import walk

_SHORT_NUMBERS = 124  # the file, the module and the statement itself take the others


def put_common_names_first(parts: list[ast.Module]) -> None:
    """`parts` are compiled as one module, in this order."""
    uses: Counter[str] = Counter()
    for function in walk(*parts, into_functions=False):
        if isinstance(function, ast.FunctionDef):
            uses.update(_names_kept(function))
    if len(uses) > _SHORT_NUMBERS:
        names = ".".join(name for name, _ in uses.most_common(_SHORT_NUMBERS))
        parts[0].body[:0] = ast.parse(f"__name__ or __name__.{names}").body


def _names_kept(function: ast.FunctionDef) -> list[str]:
    """Those in its bytecode, which has only a number for a local variable."""
    nodes = walk(function.args, *function.body)
    parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
    variables = [node for node in nodes if isinstance(node, ast.Name)]
    local = {*parameters, *(it.id for it in variables if isinstance(it.ctx, ast.Store))}
    attributes = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    return [
        function.name,
        *parameters,
        *attributes,
        *(it.id for it in variables if it.id not in local),
    ]
