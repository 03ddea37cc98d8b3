"""The native modules that belong to the language, cut down to what CircuitPython has of each."""

from __future__ import annotations

import importlib
import sys as host_sys
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from host_sim.virtual.native.system import Members

if TYPE_CHECKING:
    from host_sim.virtual.machine import Machine

# The host's own functions serve for these.
BORROWED = {
    "__future__": "annotations",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EAGAIN EEXIST EINVAL EIO ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS ETIMEDOUT",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
}
# A PC has no heap like the board's, and no real heap has this size.
UNKNOWN_BYTES = -1


def borrow(name: str, members: str) -> Members:
    module = importlib.import_module(name)
    return {member: getattr(module, member) for member in members.split()}


def gc(machine: Machine) -> Members:
    members: Members = dict.fromkeys(("collect", "enable", "disable"), lambda: None)
    return members | dict.fromkeys(("mem_free", "mem_alloc"), lambda: UNKNOWN_BYTES)


def micropython(machine: Machine) -> Members:
    return {"const": lambda value: value}


def sys(machine: Machine) -> Members:
    console = SimpleNamespace(write=lambda text: machine.print(text, end=""))
    return {
        "modules": machine.importer.modules,
        "path": machine.importer.path,
        "implementation": SimpleNamespace(name="circuitpython", version=(*machine.version, "")),
        "platform": "RP2040" if machine.board.bare else "MicroChip SAMD51",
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
