"""The firmware's own import system: it shares no module with the host or with an earlier boot."""

import __future__

import builtins
import os
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from host_sim.virtual.drive import MPY_REFUSAL, Drive

_BUILTINS = """
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Ellipsis Exception GeneratorExit ImportError IndentationError IndexError KeyError
    KeyboardInterrupt LookupError MemoryError NameError NotImplemented NotImplementedError OSError
    OverflowError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError
    TypeError UnicodeError ValueError ZeroDivisionError __build_class__ abs all any bin bool
    bytearray bytes callable chr classmethod compile complex delattr dict dir divmod enumerate eval
    exec filter float frozenset getattr globals hasattr hash hex id int isinstance issubclass iter
    len list locals map max memoryview min object oct ord pow property range repr reversed round
    set setattr slice sorted staticmethod str sum super tuple type zip
"""
_SHARED_BUILTINS = {name: getattr(builtins, name) for name in _BUILTINS.split()}


class Importer:
    def __init__(
        self,
        drive: Drive,
        native: Callable[[str], dict[str, Any] | None],
        print_: Callable[..., None],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.path = ["", "/", ".frozen", "/lib"]
        self._drive = drive
        self._native = native
        self._built_in: dict[str, ModuleType] = {}
        own = {"__import__": self._import, "open": drive.open, "print": print_, "next": _next}
        self._builtins = _SHARED_BUILTINS | own

    def run_main(self, path: str) -> None:
        self._execute(ModuleType("__main__"), path)

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
        /,
    ) -> ModuleType:
        if level and scope:
            steps_up = level - ("__path__" in scope)
            package = scope["__name__"].rsplit(".", steps_up)[0]
            name = f"{package}.{name}" if name else package
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        # Only a statement, which passes its scope, goes on to fetch the names in the list.
        for item in fromlist if scope else ():
            if item != "*" and not hasattr(module, item):
                # Refused here, or CPython would look for it among the host's modules.
                if not hasattr(module, "__path__"):
                    raise ImportError(f"cannot import name '{item}' from '{name}'")
                setattr(module, item, self._load(f"{name}.{item}"))
        return module

    def _load(self, name: str) -> ModuleType:
        module = self.modules.get(name) or self._built_in.get(name)
        if module:
            return module
        parent_name, _, child = name.rpartition(".")
        parent = self._load(parent_name) if parent_name else None
        if name in self.modules:  # the parent has just imported it
            return self.modules[name]
        module = ModuleType(name)
        if (members := self._native(name)) is not None:
            vars(module).update(members)
            self._built_in[name] = module
        else:
            folders = self.path if parent is None else [getattr(parent, "__path__", None)]
            self._load_from_drive(module, [_join(f, child) for f in folders if f is not None])
        if parent:
            setattr(parent, child, module)
        return module

    def _load_from_drive(self, module: ModuleType, stems: list[str]) -> None:
        name = module.__name__
        for stem in stems:
            place = self._drive.locate(stem)
            is_package = place is not None and os.path.isdir(place)
            if is_package:
                vars(module)["__path__"] = stem
                stem += "/__init__"
            has_source = self._drive.file(stem + ".py")
            if not has_source and self._drive.file(stem + ".mpy"):
                raise ImportError(f"{stem}.mpy: {MPY_REFUSAL}")
            if has_source or is_package:
                self.modules[name] = module
                try:
                    if has_source:
                        self._execute(module, stem + ".py")
                except BaseException:
                    self.modules.pop(name, None)
                    raise
                return
        raise ImportError(f"no module named '{name}'")

    def _execute(self, module: ModuleType, path: str) -> None:
        place = self._drive.file(path) or path
        vars(module).update(__file__=path, __builtins__=self._builtins)
        with open(place, "rb") as file:
            code = _compile(place, file.read())
        exec(code, vars(module))


@lru_cache(maxsize=1024)
def _compile(place: str, source: bytes) -> CodeType:
    # CircuitPython never evaluates an annotation, and Adafruit's drivers count on that.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, place, "exec", flags, dont_inherit=True)
    return code


def _join(folder: str, name: str) -> str:
    return f"{folder.rstrip('/')}/{name}" if folder else name


def _next(iterator: Iterator[Any]) -> Any:
    """The board's `next` takes no default."""
    return next(iterator)
