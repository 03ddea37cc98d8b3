"""A module's syntax tree, and the questions that several passes ask of it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from host_sim.errors import InputError

Import = ast.Import | ast.ImportFrom


@dataclass
class Module:
    path: str  # on the drive
    tree: ast.Module
    names_in_source: frozenset[str]
    is_library: bool = False

    @property
    def name(self) -> str:
        return module_name(self.path)


Program = dict[str, Module]  # our own modules, by name


def parse(path: str, source: bytes) -> Module:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise InputError(f"{error.msg}: fix it, then deploy again", path, error.lineno) from None
    return Module(path, tree, frozenset(it.id for it in walk(tree) if isinstance(it, ast.Name)))


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def walk(*roots: ast.AST, into_functions: bool = True) -> list[ast.AST]:
    """As `ast.walk`, at three times its speed. A function left unentered is still listed."""
    nodes = list(roots)
    for node in nodes:
        if type(node) is ast.Name or type(node) is ast.Constant:
            continue
        if not into_functions and type(node) is ast.FunctionDef:
            defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
            nodes += [*node.decorator_list, *defaults]
            continue
        for field in node._fields:
            child = getattr(node, field, None)
            if type(child) is list:
                nodes += [item for item in child if isinstance(item, ast.AST)]
            elif isinstance(child, ast.AST) and child._fields:
                nodes.append(child)
    return nodes


def bindings(nodes: list[ast.AST]) -> Iterator[str]:
    """A name comes once for each place that gives it a value."""
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            yield bound_by(node)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name


def bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def imports(nodes: list[ast.AST]) -> Iterator[tuple[Import, ast.alias]]:
    for node in nodes:
        if isinstance(node, Import):
            yield from ((node, alias) for alias in node.names)


def source_of(statement: Import, alias: ast.alias) -> str:
    """The module that the statement names."""
    return statement.module or "" if isinstance(statement, ast.ImportFrom) else alias.name


def is_ours(module: str, program: Program) -> bool:
    return module in program or module.partition(".")[0] in program


def external_imports(nodes: list[ast.AST], program: Program) -> set[str]:
    """The names that stand for a library, a part of CircuitPython, or something out of one."""
    return {
        bound_by(alias)
        for statement, alias in imports(nodes)
        if not is_ours(source_of(statement, alias), program)
    }


def root_name(node: ast.AST) -> str:
    """The `a` of `a.b.c`, or nothing."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.AST) -> str:
    """The `c` of `a.b.c`, or nothing."""
    return getattr(node, "attr", getattr(node, "id", ""))


def is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
