"""Gives the shortest numbers to the names that a large module's functions use most.

The compiler numbers a module's names as it meets them, and each use of one past the 128th takes a
second byte. So a first statement, whose end never runs, mentions those that should come first.
"""

import ast
from collections import Counter

from host_sim.builder.syntax import bindings, walk

_SHORT_NUMBERS = 125  # the file's name, `<module>` and `__name__` have the others


def first_statement(tree: ast.Module) -> list[ast.stmt]:
    """Empty if every name has a short number anyway."""
    uses: Counter[str] = Counter()
    for function in walk(tree, into_functions=False):
        if isinstance(function, ast.FunctionDef):
            nodes = walk(function)
            variables = set(bindings(nodes))
            uses.update(it.attr for it in nodes if isinstance(it, ast.Attribute))
            uses.update(it.arg for it in nodes if isinstance(it, ast.arg))
            uses.update(
                it.id for it in nodes if isinstance(it, ast.Name) and it.id not in variables
            )
    if len(uses) <= _SHORT_NUMBERS:
        return []
    commonest = [name for name, _ in uses.most_common(_SHORT_NUMBERS)]
    return ast.parse("__name__ or __name__." + ".".join(commonest)).body
