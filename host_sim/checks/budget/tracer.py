"""Follows the firmware's calls in the simulator, for the deepest stack and for what ran."""

import os
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType

from host_sim.checks.budget import bytecode
from host_sim.checks.budget.firmware import Firmware

_SCENE = "scene"
_MOVES_THE_VIEW = "Lanes._move_view"
_HEADER_BYTES = 20
_SLOT_BYTES = 4
_HANDLER_BYTES = 12
_ALIGNMENT = 8
_STARRED_CALLS = (0x35, 0x37)
_STARRED_CALL_BYTES = 96  # it copies its arguments to the stack
_CODE_PY_BYTES = 88


@dataclass(eq=False)
class Function:
    path: str
    name: str  # as in the source
    stack_bytes: int
    scene: str  # its module without `ui.`, if it is a scene

    def __str__(self) -> str:
        return f"{self.path}:{self.name}"


class Tracer:
    """`on_call` is for `sys.settrace`."""

    def __init__(self, firmware: Firmware, drive: Path) -> None:
        self.scene = ""  # the one that ran last
        self.deepest_chain: list[Function] = []
        self.has_moved_view = False  # since somebody last reset this
        self._firmware = firmware
        self._prefix = str(drive.resolve()) + os.sep
        self._functions: dict[int, Function | None] = {}  # by the identity of their code
        self._codes: list[CodeType] = []  # kept, so that no other takes one's identity
        # Each call in progress, with the depth of the stack there and the scene that it is part of.
        self._running: list[tuple[FrameType, Function, int, str]] = []
        self._deepest_bytes = 0

    def functions_run(self) -> set[str]:
        return {str(function) for function in self._functions.values() if function}

    def on_call(self, frame: FrameType, event: str, argument: object) -> None:
        try:
            function = self._functions[id(frame.f_code)]
        except KeyError:
            function = self._register(frame.f_code)
        if function is None:
            return
        self._descend(frame, function)
        if function.name == _MOVES_THE_VIEW:
            self.has_moved_view = True

    def _descend(self, frame: FrameType, function: Function) -> None:
        caller, running = frame.f_back, self._running
        while caller and not self._functions.get(id(caller.f_code)):
            caller = caller.f_back
        while running and running[-1][0] is not caller:
            running.pop()
        depth_bytes, scene = running[-1][2:] if running else (0, "")
        depth_bytes, scene = depth_bytes + function.stack_bytes, function.scene or scene
        running.append((frame, function, depth_bytes, scene))
        self.scene = scene or self.scene
        if depth_bytes > self._deepest_bytes:
            self._deepest_bytes = depth_bytes
            self.deepest_chain = [function for _, function, *_ in running]

    def _register(self, code: CodeType) -> Function | None:
        function = self._describe(code) if code.co_filename.startswith(self._prefix) else None
        self._functions[id(code)] = function
        self._codes.append(code)
        return function

    def _describe(self, code: CodeType) -> Function:
        path = code.co_filename.removeprefix(self._prefix).replace(os.sep, "/")
        name = code.co_name
        if name.isidentifier():
            name = self._firmware.function_names.get((path, code.co_firstlineno), name)
        module = path.removeprefix("lib/ui/").removesuffix(".py").removesuffix("/__init__")
        scene = module.replace("/", ".") if name.rpartition(".")[2] == _SCENE else ""
        form = self._firmware.compiled_form(path, code)
        if form is None:
            return Function(path, name, _CODE_PY_BYTES, scene)
        return Function(path, name, stack_bytes(form), scene)


def stack_bytes(function: bytecode.Function) -> int:
    """A generator's frame is on the heap."""
    size = _HEADER_BYTES + _SLOT_BYTES * function.slots + _HANDLER_BYTES * function.handlers
    size = 0 if function.is_generator else -(-size // _ALIGNMENT) * _ALIGNMENT
    is_starred = any(it in _STARRED_CALLS for line in function.opcodes.values() for it in line)
    return size + _STARRED_CALL_BYTES * is_starred
