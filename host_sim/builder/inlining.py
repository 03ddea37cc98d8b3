"""Puts constants and one-expression functions where they are used. Pruning then drops them."""

import ast
import copy
from collections import Counter
from dataclasses import dataclass
from typing import Any

from host_sim.builder.syntax import (
    Import,
    Module,
    Program,
    bindings,
    bound_by,
    imports,
    root_name,
    walk,
)

_CALCULATORS: dict[str, Any] = {it.__name__: it for it in (abs, len, max, min, ord, range, sum)}
_ARITHMETIC = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp)
_CHOICES = (ast.Compare, ast.BoolOp, ast.IfExp)
# Past this, the copies of an expression take more heap than its function.
_MOST_NODES_INLINED = 11


@dataclass
class _Accessor:
    """A function that only returns a small expression of its parameters."""

    parameters: list[str]
    result: ast.expr

    def fits(self, arguments: list[ast.expr]) -> bool:
        """Whether the arguments would still be worked out as often, and in the same order."""
        if len(arguments) != len(self.parameters):
            return False
        if all(isinstance(it, ast.Name | ast.Constant) for it in arguments):
            return True
        return (
            all(isinstance(it, _ARITHMETIC) for it in walk(self.result))
            and _names_in_order(self.result) == self.parameters
            and not any(isinstance(it, ast.Starred) for it in arguments)
        )


# What a name stands for, where the build knows it.
_Meaning = ast.expr | _Accessor | Module
_Meanings = dict[str, _Meaning]


def inline(program: Program) -> None:
    definitions = _Definitions(program)
    for module in program.values():
        _Inliner(definitions, definitions.of(module)).visit(module.tree)


class _Definitions:
    """What the names at the top of each module stand for."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._meanings: dict[str, _Meanings] = {}
        self._reassigned: set[str] = set()
        for node in walk(*(module.tree for module in program.values())):
            if isinstance(node, ast.Global):
                self._reassigned.update(node.names)
            elif isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                self._reassigned.update([node.attr] if root_name(node) != "self" else [])

    def of(self, module: Module) -> _Meanings:
        if module.name not in self._meanings:
            known = self._meanings[module.name] = {}
            counts = Counter(bindings(walk(module.tree, into_functions=False)))
            calculators = _CALCULATORS.keys() - counts.keys()
            assigned_once = {
                name for name, count in counts.items() if count == 1
            } - self._reassigned
            size = -1
            while len(known) > size:  # a definition may rest on a later one
                size = len(known)
                for statement in module.tree.body:
                    found = self._defined_by(statement, known, calculators)
                    known.update({name: it for name, it in found.items() if name in assigned_once})
        return self._meanings[module.name]

    def member(self, module: Module, name: str) -> _Meaning | None:
        return self._program.get(f"{module.name}.{name}") or self.of(module).get(name)

    def imported(self, statement: Import, alias: ast.alias) -> _Meaning | None:
        if isinstance(statement, ast.Import):
            return self._program.get(alias.name if alias.asname else bound_by(alias))
        source = self._program.get(statement.module or "")
        return source and self.member(source, alias.name)

    def _defined_by(
        self, statement: ast.stmt, known: _Meanings, calculators: set[str]
    ) -> _Meanings:
        match statement:
            case ast.Import() | ast.ImportFrom():
                found = {bound_by(it): self.imported(statement, it) for it in statement.names}
                return {name: meaning for name, meaning in found.items() if meaning}
            case ast.Assign([target]):
                statement.value = _Inliner(self, known).visit(statement.value)
                return _constants(target, _calculated(statement.value, calculators))
            case ast.FunctionDef(name, body=[ast.Return(ast.expr())], decorator_list=[]):
                _Inliner(self, known).visit(statement)
                accessor = _accessor(statement)
                return {name: accessor} if accessor else {}
        return {}


class _Inliner(ast.NodeTransformer):
    def __init__(self, definitions: _Definitions, known: _Meanings) -> None:
        self._definitions = definitions
        self._known = known

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return self._visit_scope(node, walk(node.args, *node.body))

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return self._visit_scope(node, walk(node))

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._value(node) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self._value(node) or self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "const":
            return node.args[0]
        callee = self._meaning(node.func)
        if not isinstance(callee, _Accessor) or node.keywords or not callee.fits(node.args):
            return node
        arguments: _Meanings = dict(zip(callee.parameters, node.args, strict=True))
        result: ast.AST = _Inliner(self._definitions, arguments).visit(_placed(callee.result, node))
        return result

    def _visit_scope(self, scope: ast.AST, nodes: list[ast.AST]) -> ast.AST:
        counts = Counter(bindings(nodes))
        known = {name: meaning for name, meaning in self._known.items() if name not in counts}
        for statement, alias in imports(nodes):
            meaning, name = self._definitions.imported(statement, alias), bound_by(alias)
            if meaning and counts[name] == 1 and name not in self._known:
                known[name] = meaning
        return _Inliner(self._definitions, known).generic_visit(scope)

    def _value(self, node: ast.Name | ast.Attribute) -> ast.expr | None:
        meaning = self._meaning(node) if isinstance(node.ctx, ast.Load) else None
        return _placed(meaning, node) if isinstance(meaning, ast.expr) else None

    def _meaning(self, node: ast.expr) -> _Meaning | None:
        if isinstance(node, ast.Name):
            return self._known.get(node.id)
        if isinstance(node, ast.Attribute) and isinstance(
            owner := self._meaning(node.value), Module
        ):
            return self._definitions.member(owner, node.attr)
        return None


def _calculated(expression: ast.expr, calculators: set[str]) -> object:
    """None unless it is made of literals alone."""
    for node in walk(expression):
        is_literal = isinstance(node, (*_ARITHMETIC, *_CHOICES, ast.Tuple, ast.Call))
        if not is_literal or (isinstance(node, ast.Name) and node.id not in calculators):
            return None
    try:
        return eval(ast.unparse(expression), {"__builtins__": _CALCULATORS})
    except (ArithmeticError, TypeError, ValueError):
        return None  # the board will report it, with its line


def _constants(target: ast.expr, value: object) -> _Meanings:
    match target, value:
        case ast.Tuple(targets), tuple(values) | (range() as values) if len(targets) == len(values):
            pairs = zip(targets, values, strict=True)
            return {name: it for pair in pairs for name, it in _constants(*pair).items()}
        case ast.Name(name), int() if name.isupper():
            return {name: ast.parse(repr(value), mode="eval").body}
        # Each module that used a public one would hold its own copy.
        case ast.Name(name), str(text) | bytes(text) if name.isupper() and name.startswith("_"):
            return {name: ast.Constant(text)}
    return {}


def _accessor(function: ast.FunctionDef) -> _Accessor | None:
    (statement,) = function.body
    assert isinstance(statement, ast.Return) and statement.value
    parameters = [parameter.arg for parameter in function.args.args]
    nodes = walk(statement.value)
    is_plain = len(walk(function.args)) == 1 + len(parameters)
    is_small = len(nodes) <= _MOST_NODES_INLINED and all(
        isinstance(it, (*_ARITHMETIC, *_CHOICES, ast.Attribute, ast.Subscript)) for it in nodes
    )
    is_closed = all(it.id in parameters for it in nodes if isinstance(it, ast.Name))
    return _Accessor(parameters, statement.value) if is_plain and is_small and is_closed else None


def _names_in_order(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [node.id]
    return [name for child in ast.iter_child_nodes(node) for name in _names_in_order(child)]


def _placed(expression: ast.expr, place: ast.expr) -> ast.expr:
    placed = copy.deepcopy(expression)
    for node in walk(placed):
        ast.copy_location(node, place)
    return placed
