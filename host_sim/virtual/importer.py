"""The firmware's own import system: it shares no module with the host or with an earlier boot."""

import __future__

import builtins
import os
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from host_sim import circuitpython_api
from host_sim.builder import listing
from host_sim.virtual.drive import Drive

_BYTECODE_HEADER = b"C\x06"
# Those that need a person at the console, and those that the importer gives in its own form.
_NOT_SHARED = {"help", "input", "__name__", "__import__", "next", "open", "print"}
_SHARED_BUILTINS = {
    name: getattr(builtins, name) for name in circuitpython_api.BUILTINS - _NOT_SHARED
}


class Importer:
    def __init__(
        self,
        drive: Drive,
        native: Callable[[str], dict[str, Any] | None],
        print_: Callable[..., None],
        open_: Callable[..., Any],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.path = ["", "/", ".frozen", "/lib"]
        self._drive = drive
        self._native = native
        self._built_in: dict[str, ModuleType] = {}
        own = {"__import__": self._import, "open": open_, "print": print_, "next": _next}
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
            paths = [path for path in (stem + ".py", stem + ".mpy") if self._drive.has_file(path)]
            if paths or is_package:
                self.modules[name] = module
                try:
                    if paths:
                        self._execute(module, paths[0])
                except BaseException:
                    self.modules.pop(name, None)
                    raise
                return
        raise ImportError(f"no module named '{name}'")

    def _execute(self, module: ModuleType, path: str) -> None:
        place = self._drive.locate(path) or path
        vars(module).update(__file__=path, __builtins__=self._builtins)
        content = self._drive.read_bytes(path)
        if not path.endswith(".mpy"):
            exec(_compile(place, content), vars(module))
            return
        for part in self._listed(content, path):
            place = os.path.join(self._drive.locate("/") or "", *part.source_path.split("/"))
            exec(_compile(place, part.text), vars(module))

    def _listed(self, bytecode: bytes, path: str) -> list[listing.Part]:
        """A PC cannot run bytecode, so it runs the text that these very bytes were made from."""
        if not bytecode.startswith(_BYTECODE_HEADER):
            raise ValueError("incompatible .mpy file")
        parts = listing.parts_of(bytecode, self._drive.read_bytes(listing.NAME))
        if not parts:
            raise ImportError(f"{path} is not as `plouf deploy` listed it: deploy again")
        return parts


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
