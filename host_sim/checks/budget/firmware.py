"""The firmware under test: its files as deployed, and the way back from those to the source."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import CodeType

from host_sim.builder import FOLDER, Files, listing
from host_sim.builder.compiler import compiled
from host_sim.builder.syntax import module_name
from host_sim.checks.budget import BudgetError, bytecode
from host_sim.checks.budget.definitions import classes_by_line, functions_by_line
from host_sim.deploy.firmware import compiled_firmware, firmware_files, is_library

_PLACE = re.compile(r'File "([^"]+\.mpy)", line (\d+)')


@dataclass(frozen=True)
class Piece:
    """What one source file has become. The build may have joined it to others."""

    drive_path: str
    part: listing.Part
    functions: list[bytecode.Function]  # with the source's lines
    names: list[str]  # those that the whole file interns

    @property
    def module(self) -> str:
        """The name under which the board imports it."""
        return module_name(self.drive_path.removeprefix(FOLDER + "/").removesuffix("mpy") + "py")


@dataclass(frozen=True)
class Firmware:
    files: Files  # as on the drive
    sources: Files  # as people read them

    @classmethod
    def of_the_project(
        cls, board_id: str, changed: Files | None = None, keep: Iterable[str] = ()
    ) -> "Firmware":
        """`changed` holds source files to take in place of the project's."""
        files = compiled_firmware([board_id], changed, keep)
        return cls(files, firmware_files([board_id]) | (changed or {}))

    @classmethod
    def deployed_in(cls, folder: Path, board_id: str) -> "Firmware":
        """Built functions are named after the project's, so it should be built from those."""
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return cls(files, firmware_files([board_id]) | files)

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """By the path of their source. Files that are deployed as source are compiled for this."""
        files = self.files if listing.NAME in self.files else compiled(self.files)
        return {
            piece.part.source_path: piece
            for path, code in files.items()
            if path.endswith(".mpy")
            for piece in _split(path, code, listing.parts_of(code, files[listing.NAME]))
        }

    @cached_property
    def function_names(self) -> dict[tuple[str, int], str]:
        """Of our functions on the drive, except abstract ones, by file and first line."""
        texts = {path: text for path, text in self.files.items() if path.endswith(".py")}
        texts |= {path: piece.part.text for path, piece in self.pieces.items()}
        names = {}
        for path, text in texts.items():
            if not is_library(path):
                in_source = functions_by_line(self.sources.get(path, text))
                for line, short_name in functions_by_line(text).items():
                    names[path, line] = in_source.get(line, short_name)
        return names

    def pieces_of(self, module: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.module == module]

    def source_module(self, module: str) -> str:
        """What the source calls a module of `sys.modules`: the last member of a joined one."""
        names = [module_name(piece.part.source_path) for piece in self.pieces_of(module)]
        return (names or [module])[-1] + "+" * (len(names) > 1)

    def source_class(self, module: str, short_name: str) -> str:
        for piece in self.pieces_of(module):
            path, text, _ = piece.part
            for line, name in classes_by_line(text).items():
                if name == short_name:
                    in_source = classes_by_line(self.sources.get(path, text))
                    return f"{module_name(path)}.{in_source.get(line, name)}"
        return f"{module}.{short_name}"

    def source_traceback(self, traceback: str) -> str:
        def in_the_source(place: re.Match[str]) -> str:
            line = int(place[2])
            parts = [it.part for it in self.pieces.values() if it.drive_path == place[1]]
            part = [it for it in parts if it.lines_before < line][-1]
            return f'File "{part.source_path}", line {line - part.lines_before}'

        return _PLACE.sub(in_the_source, traceback)

    def compiled_form(self, path: str, code: CodeType) -> bytecode.Function | None:
        """What the board runs where the simulator runs `code`. None in code.py."""
        if path not in self.pieces:
            return None
        lines = {line for _, _, line in code.co_lines()}
        is_named = code.co_name.isidentifier()
        candidates = [
            function
            for function in self.pieces[path].functions
            if function.name == code.co_name or (is_named and not function.name)
        ]
        if not candidates:
            raise BudgetError(f"{path}:{code.co_firstlineno} is not in the bytecode")
        return max(candidates, key=lambda it: _similarity(lines, set(it.opcodes)))


def _split(drive_path: str, code: bytes, parts: list[listing.Part]) -> Iterator[Piece]:
    module = bytecode.read_module(code)
    body, *others = module.functions
    for part in parts:
        lines = range(part.lines_before + 1, part.lines_before + part.text.count(b"\n") + 2)
        lines = lines if part is parts[-1] else lines[:-1]
        inside = [function for function in others if max(function.opcodes) in lines]
        functions = [_on_lines(function, lines) for function in (body, *inside)]
        yield Piece(drive_path, part, functions, module.names)


def _on_lines(function: bytecode.Function, lines: range) -> bytecode.Function:
    """Only what is on those lines, which are then numbered from 1."""
    opcodes = function.opcodes.items()
    return replace(
        function, opcodes={line - lines.start + 1: it for line, it in opcodes if line in lines}
    )


def _similarity(lines: set[int | None], other_lines: set[int]) -> float:
    return len(lines & other_lines) / max(1, len(lines | other_lines))
