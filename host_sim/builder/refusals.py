"""Refuses code whose meaning the build would change."""

import ast
import re

from host_sim import circuitpython_api
from host_sim.builder.syntax import (
    Module,
    Program,
    external_imports,
    imports,
    is_ours,
    root_name,
    source_of,
    walk,
)
from host_sim.errors import InputError

_BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_REFLECTIVE = ("dir", "eval", "exec", "globals", "locals", "vars")
_ATTRIBUTE_IN_TEMPLATE = re.compile(r"\{\w*\.[A-Za-z_]")
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


def refuse_unsafe(module: Module, program: Program, external: set[str]) -> None:
    nodes = walk(module.tree)
    imported = external_imports(nodes, program)
    definitions = {it.name for it in nodes if isinstance(it, ast.FunctionDef | ast.ClassDef)}
    for node in nodes:
        reason = _objection(node, definitions)
        if isinstance(node, ast.Call) and not reason:
            reason = _objection_to_call(node, module, imported, external)
        if reason:
            raise InputError(reason, module.path, getattr(node, "lineno", None))


def refuse_unknown_imports(module: Module, program: Program) -> None:
    for statement, alias in imports(walk(module.tree)):
        name = source_of(statement, alias)
        top = name.partition(".")[0]
        if not (is_ours(name, program) or top in circuitpython_api.MODULES):
            reason = f"the build does not know the names in {top}: see circuitpython_api.py"
            raise InputError(reason, module.path, statement.lineno)


def _objection(node: ast.AST, definitions: set[str]) -> str:
    if isinstance(node, _ASYNC) or (isinstance(node, ast.comprehension) and node.is_async):
        return "CircuitPython compiles async differently from mpy-cross: use a generator"
    match node:
        case ast.Attribute(ast.Subscript(ast.Attribute(ast.Name("sys"), "modules")), "__dict__"):
            return ""  # to unload a module
        case ast.Name("__slots__" as name) | ast.Attribute(attr="__dict__" as name):
            return _unsafe(name)
        case ast.ImportFrom(names=[ast.alias("*")]):
            return _unsafe("import *")
        case ast.Attribute(ast.Name(name), "__name__") if name in definitions:
            return _unsafe(f"{name}.__name__")
        case ast.FunctionDef(args=ast.arguments(kwarg=ast.arg(name))) | ast.Lambda(
            ast.arguments(kwarg=ast.arg(name))
        ):
            return _unsafe(f"**{name}")
        case ast.FunctionDef("__getattr__" as name):
            return _unsafe(name)
        case ast.Match():
            return "CircuitPython has no match statement"
    return ""


def _objection_to_call(
    call: ast.Call, module: Module, imported: set[str], external: set[str]
) -> str:
    if any(not it.arg for it in call.keywords) and root_name(call.func) not in imported:
        return _unsafe("** in a call")
    match call:
        case ast.Call(ast.Name("namedtuple"), arguments) if _names_anything(arguments):
            return _unsafe("a namedtuple whose fields are not written out")
        case ast.Call(ast.Name("dir"), [owner]) if root_name(owner) in imported:
            return ""
        case ast.Call(ast.Name(name)) if name in _REFLECTIVE:
            return _unsafe(f"{name}()")
        case ast.Call(ast.Attribute(ast.Constant(str(template)), "format")) if _has_dot(template):
            return _unsafe("an attribute in a template")
        case ast.Call(ast.Name(name), [owner, attribute, *_]) if name in _BY_NAME:
            is_safe = (
                root_name(owner) in imported
                or getattr(attribute, "value", None) in external
                or (not isinstance(attribute, ast.Constant) and _unloads_modules(call, module))
            )
            return "" if is_safe else _unsafe(f"{name}() on an object of ours")
    return ""


def _names_anything(expressions: list[ast.expr]) -> bool:
    return any(isinstance(node, ast.Name) for node in walk(*expressions))


def _has_dot(template: str) -> bool:
    return bool(_ATTRIBUTE_IN_TEMPLATE.search(template.replace("{{", "")))


def _unloads_modules(call: ast.Call, module: Module) -> bool:
    """Unloading a module takes it out of its package by name, and modules keep their names."""
    functions = [it for it in walk(module.tree) if isinstance(it, ast.FunctionDef)]
    return any("modules" in ast.unparse(it) for it in functions if call in walk(it))


def _unsafe(what: str) -> str:
    return f"the build shortens names, so it cannot allow {what}"
