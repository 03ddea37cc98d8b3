"""Lets a module's short strings go when it does.

A board interns a literal of up to ten bytes for good, but not one in a constant tuple. So `"ok"`
becomes `("ok",)[0]`, which allocates nothing. Without this, a long session passes 300 interned
names, where their table doubles, and a PyBadge needs 12 KB more.
"""

import ast

from host_sim.builder.spare_names import IN_ROM
from host_sim.builder.syntax import Module

_LONGEST_INTERNED_BYTES = 10


def box_literals(module: Module) -> None:
    _Boxer().visit(module.tree)


class _Boxer(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or text in IN_ROM:
            return node
        if not 1 < len(text.encode()) <= _LONGEST_INTERNED_BYTES:
            return node
        return ast.copy_location(ast.Subscript(ast.Tuple([node]), ast.Constant(0)), node)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_constant = all(isinstance(item, ast.Constant) for item in node.elts)
        return node if is_constant else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node
