"""Moves our modules out of their packages into one folder, under names that the ROM has.

A board keeps four strings for good for each module in a package, but only the path of one of these.
It also loads no package on the way. Only bytecode is moved: `compiler.LINES` leads to its source.
"""

import ast
from collections.abc import Iterable

from host_sim.builder import FOLDER
from host_sim.builder.spare_names import spare_module_names
from host_sim.builder.syntax import Import, Module, Program, bound_by, imports, walk
from host_sim.errors import InputError

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.Assign, ast.FunctionDef, ast.ClassDef)


def named_in_strings(program: Program, modules: Iterable[str]) -> set[str]:
    """The modules that code finds by how their names start, since it names them in a string."""
    starts = tuple(str(text.value).rstrip(".") for text in _strings_naming(program, modules))
    return {name for name in modules if name.startswith(starts)}


def flatten(
    program: Program, moving: list[str], entries: set[str], readable: dict[str, str]
) -> dict[str, str]:
    """Returns the new name of each of `moving`. Those in `readable` are named after its values."""
    spare = (name for name in spare_module_names() if name not in program)
    readable = readable | {name: name for name in named_in_strings(program, moving)}
    flat_names = {it: readable.get(it, "").replace(".", "_") or next(spare) for it in moving}
    for text in _strings_naming(program, moving):
        text.value = str(text.value).replace(".", "_")
    for module in program.values():
        is_moved = module.path not in entries and not module.is_library
        _Redirector(flat_names, module.path if is_moved else "").visit(module.tree)
        if module.path in entries:
            prologue = f"import sys; sys.path.insert(0, {FOLDER!r})"
            module.tree.body[:0] = ast.parse(prologue).body
    return flat_names


class _Redirector(ast.NodeTransformer):
    def __init__(self, flat_names: dict[str, str], source_path: str) -> None:
        self._flat_names = flat_names
        self._source_path = source_path

    def visit_Name(self, node: ast.Name) -> ast.expr:
        """Tables, pictures and texts stay where they were beside the source."""
        is_moved = node.id == "__file__" and self._source_path
        return ast.copy_location(ast.Constant(self._source_path), node) if is_moved else node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        for alias in node.names:
            if flat := self._flat_names.get(alias.name):
                alias.name, alias.asname = flat, bound_by(alias)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[Import]:
        modules, members = [], []
        for alias in node.names:
            if flat := self._flat_names.get(f"{node.module}.{alias.name}"):
                modules.append(ast.alias(flat, bound_by(alias)))
            else:
                members.append(alias)
        source = self._flat_names.get(node.module or "", node.module)
        statements: list[Import] = [ast.ImportFrom(source, members, 0), ast.Import(modules)]
        return [ast.copy_location(statement, node) for statement in statements if statement.names]


def _strings_naming(program: Program, modules: Iterable[str]) -> list[ast.Constant]:
    names = {name.rsplit(".", cut)[0] for name in modules for cut in range(name.count(".") + 1)}
    nodes = walk(*(module.tree for module in program.values()))
    texts = [it for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)]
    return [it for it in texts if "." in str(it.value) and str(it.value).rstrip(".") in names]


def refuse_what_needs_packages(module: Module, ours: Program) -> None:
    nodes = walk(module.tree)
    packages = {}
    for statement, alias in imports(nodes):
        if isinstance(statement, ast.ImportFrom):
            packages[bound_by(alias)] = f"{statement.module}.{alias.name}"
        else:
            packages[bound_by(alias)] = alias.name if alias.asname else bound_by(alias)
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), child) if name in packages:
                if any(f"{it}.".startswith(f"{packages[name]}.{child}.") for it in ours):
                    reason = (
                        f"the build has no packages: write `from {packages[name]} import {child}`"
                    )
                    raise InputError(reason, module.path, node.lineno)
    if module.path.endswith("/__init__.py"):
        for step in module.tree.body:
            if not isinstance(step, _DEFINITIONS):
                reason = "the build runs no package before its modules: keep this to definitions"
                raise InputError(reason, module.path, step.lineno)
