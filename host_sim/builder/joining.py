"""Makes one module of several that come and go together.

Each module costs a board about 200 bytes and each import 25 ms, whatever is in it. The members keep
their own trees and lines: here they only come to share one namespace.
"""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from host_sim.builder.syntax import (
    Import,
    Module,
    Program,
    bindings,
    bound_by,
    imports,
    source_of,
    walk,
)
from host_sim.errors import InputError

# By the name of each joined module, its members in the order in which they run.
Sets = dict[str, list[Module]]


@dataclass(frozen=True)
class _Member:
    """Stands for a whole module that has been joined."""

    name: str


# What a name must become, in the scope at hand.
_Scope = dict[str, str | _Member]


def gather(program: Program, roots_of_sets: Iterable[str], joinable: set[str]) -> Sets:
    """A set is its roots, and whatever they import at their top that no earlier set has."""
    sets: Sets = {}
    free = set(joinable)

    def add(name: str, members: list[Module]) -> None:
        if name in free:
            free.remove(name)
            for statement, alias in imports(walk(program[name].tree, into_functions=False)):
                add(_target(statement, alias, program), members)
            members.append(program[name])

    for number, roots in enumerate(roots_of_sets):
        members: list[Module] = []
        for root in roots.split():
            add(root, members)
        sets |= {f"joined_{number}": members} if members else {}
    return sets


def join(program: Program, sets: Sets, kept: set[str]) -> None:
    """Gives each member's globals names of their own, and leads every import to them.

    Those in `kept`, as `name` or `module.name`, stay as they are.
    """
    layout = _Layout(program, sets, kept)
    for module in program.values():
        _Joiner(layout, module, layout.top_scope(module)).generic_visit(module.tree)
    for members in sets.values():
        _drop_repeated_imports(members)


def _target(statement: Import, alias: ast.alias, program: Program) -> str:
    source = source_of(statement, alias)
    return f"{source}.{alias.name}" if f"{source}.{alias.name}" in program else source


class _Layout:
    def __init__(self, program: Program, sets: Sets, kept: set[str]) -> None:
        self.program = program
        self.set_of = {it.name: name for name, members in sets.items() for it in members}
        self._kept = kept
        self._top_scopes: dict[str, _Scope] = {}
        for module in program.values():  # before any tree changes
            self.top_scope(module)
        self._rebound = {
            self.top_scope(module).get(name)
            for module in program.values()
            for node in walk(module.tree)
            if isinstance(node, ast.Global)
            for name in node.names
        }

    def top_scope(self, module: Module) -> _Scope:
        if module.name not in self._top_scopes:
            scope = self._top_scopes[module.name] = {}
            nodes = _own_nodes(module.tree)
            if module.name in self.set_of:
                defined = bindings([it for it in nodes if not isinstance(it, ast.alias)])
                scope |= {name: self._unique(module, name) for name in defined}
            scope |= self.imported(nodes)
        return self._top_scopes[module.name]

    def imported(self, nodes: list[ast.AST]) -> _Scope:
        found = {bound_by(alias): self.meaning(it, alias) for it, alias in imports(nodes)}
        return {name: meaning for name, meaning in found.items() if meaning}

    def meaning(self, statement: Import, alias: ast.alias) -> str | _Member | None:
        target = _target(statement, alias, self.program)
        if target not in self.set_of:
            return None
        if isinstance(statement, ast.Import) or target != statement.module:
            return _Member(target)
        return self.member(target, alias.name)

    def member(self, module: str, name: str) -> str | _Member:
        return self.top_scope(self.program[module]).get(name, name)

    def is_rebound(self, unique_name: str) -> bool:
        return unique_name in self._rebound

    def _unique(self, module: Module, name: str) -> str:
        is_kept = self._kept & {name, f"{module.name}.{name}"} or name.endswith("Error")
        return name if is_kept else f"{module.name.replace('.', '_')}_{name}"


def _own_nodes(scope: ast.AST) -> list[ast.AST]:
    """Those of a module or a class, but for what is inside its functions and classes."""
    nodes = walk(*getattr(scope, "body", ()), into_functions=False)
    classes = [it for it in nodes if isinstance(it, ast.ClassDef)]
    inside = set(walk(*(step for it in classes for step in it.body), into_functions=False))
    return [node for node in nodes if node not in inside]


class _Joiner(ast.NodeTransformer):
    """A local variable that hides a global is renamed with it, and so hides it still."""

    def __init__(
        self, layout: _Layout, module: Module, scope: _Scope, outer: _Scope | None = None
    ) -> None:
        self._layout = layout
        self._module = module
        self._scope = scope
        self._outer = scope if outer is None else outer  # a method does not see its class's names
        self._own_set = layout.set_of.get(module.name)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.name = self._renamed(node.name, node)
        node.decorator_list = [self.visit(it) for it in node.decorator_list]
        node.body = self._visit_function(node, node.body)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = self._visit_function(node, [ast.Expr(node.body)])[0].value  # type: ignore[attr-defined]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.name = self._renamed(node.name, node)
        node.bases = [self.visit(it) for it in node.bases]
        members = set(bindings(_own_nodes(node)))
        scope = {name: it for name, it in self._scope.items() if name not in members}
        node.body = self._visit_block(node.body, scope, self._outer)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == "__name__" and self._own_set:
            raise self._refusal("it reads __name__", node)
        node.id = self._renamed(node.id, node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._scope.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if not isinstance(owner, _Member):
            return self.generic_visit(node)
        name = self._layout.member(owner.name, node.attr)
        if isinstance(name, _Member) or not isinstance(node.ctx, ast.Load):
            raise self._refusal(f"{node.attr} is set, or is a module, in {owner.name}", node)
        home = self._layout.set_of[owner.name]
        written = name if home == self._own_set else f"{home}.{name}"
        replacement = ast.parse(written, mode="eval").body
        for part in walk(replacement):
            ast.copy_location(part, node)
        return replacement

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._renamed(node.name, node)
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        node.names = [self._renamed(name, node) for name in node.names]
        return node

    def visit_Import(self, node: Import) -> list[Import]:
        staying: list[ast.alias] = []
        members: list[ast.alias] = []
        sets: dict[str, None] = {}
        for alias in node.names:
            meaning = self._layout.meaning(node, alias)
            if meaning is None:
                staying.append(alias)
            elif isinstance(meaning, _Member):
                sets[self._layout.set_of[meaning.name]] = None
            elif self._layout.is_rebound(meaning):
                raise self._refusal(f"{alias.name} is imported, and later given a new value", node)
            else:
                members.append(ast.alias(meaning))
        home = self._layout.set_of.get(getattr(node, "module", ""))
        node.names = staying
        statements: list[Import] = [
            node,
            ast.ImportFrom(home, [] if home == self._own_set else members, 0),
            ast.Import([ast.alias(name) for name in sets if name != self._own_set]),
        ]
        return [ast.copy_location(it, node) for it in statements if it.names]

    visit_Nonlocal = visit_Global  # noqa: N815
    visit_ImportFrom = visit_Import  # noqa: N815

    def _visit_function(
        self, node: ast.FunctionDef | ast.Lambda, body: list[ast.stmt]
    ) -> list[ast.stmt]:
        self.generic_visit(node.args)
        nodes = walk(*body, into_functions=False)
        variables = set(bindings(nodes))
        hidden = {it.arg for it in walk(node.args) if isinstance(it, ast.arg)}
        hidden |= {bound_by(alias) for _, alias in imports(nodes)}
        scope = {
            name: meaning
            for name, meaning in self._outer.items()
            if name not in hidden and not (name in variables and isinstance(meaning, _Member))
        }
        return self._visit_block(body, scope | self._layout.imported(nodes))

    def _visit_block(
        self, body: list[ast.stmt], scope: _Scope, outer: _Scope | None = None
    ) -> list[ast.stmt]:
        holder = ast.Module(body, [])
        _Joiner(self._layout, self._module, scope, outer).generic_visit(holder)
        return holder.body

    def _renamed(self, name: str, node: ast.AST) -> str:
        meaning = self._scope.get(name, name)
        if isinstance(meaning, _Member):
            raise self._refusal(f"{meaning.name} is used as an object", node)
        return meaning

    def _refusal(self, why: str, node: ast.AST) -> InputError:
        reason = f"the build joins modules, and cannot here: {why}"
        return InputError(reason, self._module.path, getattr(node, "lineno", None))


def _drop_repeated_imports(members: list[Module]) -> None:
    origins: dict[str, tuple[str, str]] = {}
    for module in members:
        for step in module.tree.body:
            if isinstance(step, Import):
                step.names = [it for it in step.names if _is_new(step, it, origins, module)]
        module.tree.body = [it for it in module.tree.body if getattr(it, "names", True)]


def _is_new(
    statement: Import, alias: ast.alias, origins: dict[str, tuple[str, str]], module: Module
) -> bool:
    name, origin = bound_by(alias), (getattr(statement, "module", ""), alias.name)
    is_new = name not in origins
    if origins.setdefault(name, origin) != origin:
        reason = f"the build joins this to a module in which {name} is something else"
        raise InputError(reason, module.path, statement.lineno)
    return is_new
