"""The native modules that belong to the language, cut down to what CircuitPython has of each."""

import importlib
import sys as host_sys
from types import SimpleNamespace
from typing import Any

from host_sim import circuitpython_api
from host_sim.virtual.machine import Machine
from host_sim.virtual.probe import Members

# A PC has no heap like the board's, and no real heap has this size.
UNKNOWN_BYTES = -1


def borrow(name: str) -> Members:
    """The host's module of that name, less what the board's lacks."""
    module = importlib.import_module(name)
    return {member: getattr(module, member) for member in circuitpython_api.MODULES[name]}


def gc(machine: Machine) -> Members:
    files = machine.files

    def disable() -> None:
        files.allocated_bytes = files.allocated_bytes or 0

    def enable() -> None:
        files.allocated_bytes = None

    def mem_alloc() -> int:
        """Only opening a file counts, and only while no collection can change the count."""
        return UNKNOWN_BYTES if files.allocated_bytes is None else files.allocated_bytes

    members = {"disable": disable, "enable": enable, "mem_alloc": mem_alloc}
    return members | {"collect": lambda: None, "mem_free": lambda: UNKNOWN_BYTES}


def micropython(machine: Machine) -> Members:
    return {"const": lambda value: value}


def sys(machine: Machine) -> Members:
    console = SimpleNamespace(write=lambda text: machine.print(text, end=""))
    return {
        "modules": machine.importer.modules,
        "path": machine.importer.path,
        "implementation": SimpleNamespace(name="circuitpython", version=(*machine.version, "")),
        "platform": machine.board.chip.platform,
        "version": f"3.4.0; CircuitPython {'.'.join(map(str, machine.version))}",
        "version_info": (3, 4, 0),
        "byteorder": "little",
        "maxsize": 2**31 - 1,
        "exit": host_sys.exit,
        "stdout": console,
        "stderr": console,
    }


def traceback(machine: Machine) -> Members:
    def print_exception(error: Any, /, value: Any = None, tb: Any = None, **_: Any) -> None:
        machine.report_exception(error if value is None else value)

    return {"print_exception": print_exception}
