"""Refuses, in code for the board, what CircuitPython 9.0 to 10.2 lacks. Needs no MicroPython."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path

from host_sim import circuitpython_api
from host_sim.builder.stripping import stripped
from host_sim.builder.syntax import bindings, walk

_OUR_PACKAGES = ("engine", "hardware", "ui")
_LIBRARIES = (
    "adafruit_lis3dh",
    "adafruit_st7735r",
    "adafruit_ticks",
    "neopixel",
)
_BUILT_IN_TYPES = [getattr(builtins, name) for name in circuitpython_api.METHODS]


def violations(firmware: Path) -> list[str]:
    files = sorted(firmware.glob("*.py"))
    for folder in ("engine", "hardware", "lib/ui"):
        files += sorted((firmware / folder).rglob("*.py"))
    paths = [file.relative_to(firmware).as_posix() for file in files]
    trees = {path: walk(stripped(path, (firmware / path).read_bytes()).tree) for path in paths}
    our_attributes = {name for nodes in trees.values() for name in _attributes(nodes)}
    missing_methods = {name for kind in _BUILT_IN_TYPES for name in dir(kind) if name[0] != "_"}
    missing_methods = missing_methods.difference(
        *circuitpython_api.METHODS.values(), our_attributes
    )
    return [
        f"{path}:{line}: CircuitPython lacks {what}"
        for path, nodes in trees.items()
        for line, what in sorted(_lacking(nodes, missing_methods))
    ]


def _attributes(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


def _lacking(nodes: list[ast.AST], missing_methods: set[str]) -> Iterator[tuple[int, str]]:
    aliases = [it for node in nodes if isinstance(node, ast.Import) for it in node.names]
    modules = {alias.asname or alias.name: alias.name for alias in aliases}
    missing_builtins = (
        (set(dir(builtins)) | {"execfile"}) - circuitpython_api.BUILTINS - set(bindings(nodes))
    )
    for node in nodes:
        found = []
        match node:
            case ast.Import(names):
                found = [_lacking_member(alias.name) for alias in names]
            case ast.ImportFrom(str(module), names):
                found = [_lacking_member(module, alias.name) for alias in names]
            case ast.Attribute(ast.Name(name), member) if name in modules:
                found = [_lacking_member(modules[name], member)]
            case ast.Name(name) if name in missing_builtins:
                found = [name]
            case ast.Call(ast.Attribute(_, method)) if method in missing_methods:
                found = [f"the method {method}"]
            case _:
                found = [_lacking_syntax(node)]
        yield from ((getattr(node, "lineno", 0), what) for what in found if what)


def _lacking_member(module: str, member: str = "") -> str:
    package = module.partition(".")[0]
    if package in _OUR_PACKAGES or package in _LIBRARIES or module == "board":
        return ""
    if module not in circuitpython_api.MODULES:
        return f"the module {module}"
    return (
        f"{module}.{member}" if member and member not in circuitpython_api.MODULES[module] else ""
    )


def _lacking_syntax(node: ast.AST) -> str:
    match node:
        case ast.Call(ast.Name("next"), [_, _]):
            return "the default of next"
        case ast.Call(ast.Name("zip"), _, [_, *_]):
            return "zip's strict"
        case ast.FunctionDef("__setattr__" | "__delattr__" as name):
            return f"calls to {name}"
        case ast.FunctionDef(args=ast.arguments(posonlyargs=[_, *_])):
            return "positional-only parameters"
        case ast.Subscript(slice=ast.Slice(step=ast.expr())):
            return "stepped slices, except of lists"
        case ast.Match():
            return "match"
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
            return "* in a display" if any(isinstance(it, ast.Starred) for it in items) else ""
        case ast.Dict(keys) if None in keys:
            return "** in a display"
    return ""
