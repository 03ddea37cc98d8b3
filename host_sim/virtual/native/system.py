"""The native modules that tell a program about its board: board, microcontroller, supervisor..."""

import hashlib
from collections import namedtuple
from enum import Enum
from functools import partial
from types import SimpleNamespace
from typing import Any

from host_sim.virtual.circuit import Pin
from host_sim.virtual.machine import Machine
from host_sim.virtual.native import checks
from host_sim.virtual.native.buses import I2C
from host_sim.virtual.probe import Members
from host_sim.virtual.reasons import ResetReason, RunMode, SafeModeReason

_Uname = namedtuple("_Uname", "sysname nodename release version machine")


class Nvm:
    def __init__(self, machine: Machine) -> None:
        self._flash = machine.flash
        self._circuit = machine.circuit

    def __len__(self) -> int:
        return self._flash.SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        data = self._flash.read(*self._span(index))
        return data if isinstance(index, slice) else data[0]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        start, end = self._span(index)
        data = bytes(memoryview(value)) if isinstance(index, slice) else bytes([value])
        if len(data) != end - start:
            raise ValueError("Slice and value different lengths.")
        if not self._circuit.processor_stopped:
            self._flash.write(start, data)

    def _span(self, index: int | slice) -> tuple[int, int]:
        if not isinstance(index, slice):
            start = range(len(self))[index]
            return start, start + 1
        start, end, step = index.indices(len(self))
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return start, max(start, end)


class _Runtime:
    __slots__ = ("_machine",)

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @property
    def usb_connected(self) -> bool:
        return self._machine.files.usb_connected

    serial_connected = usb_connected

    @property
    def safe_mode_reason(self) -> Enum:
        return self._machine.safe_mode_reason

    @property
    def autoreload(self) -> bool:
        return self._machine.autoreload

    @autoreload.setter
    def autoreload(self, wanted: bool) -> None:
        self._machine.autoreload = bool(wanted)


def board(machine: Machine) -> Members:
    circuit = machine.circuit
    members: Members = {"board_id": machine.board.board_id, **circuit.pins}
    buses: dict[tuple[str, str], I2C] = {}

    def open_i2c(scl: str, sda: str) -> I2C:
        if not ((scl, sda) in buses and buses[scl, sda]._pins):
            buses[scl, sda] = I2C(circuit.pins[scl], circuit.pins[sda])
        return buses[scl, sda]

    for name, lines in machine.board.i2c_functions.items():
        members[name] = partial(open_i2c, *lines)
    if machine.board.opens_display:
        members["DISPLAY"] = circuit.display
    return members


def microcontroller(machine: Machine) -> Members:
    def on_next_reset(run_mode: Enum) -> None:
        machine.next_run_mode = RunMode(run_mode)

    cpu = SimpleNamespace(
        reset_reason=machine.reset_reason,
        frequency=machine.board.chip.frequency_hz,
        uid=bytearray(hashlib.sha256(machine.board.title.encode()).digest()[:8]),
    )
    return {
        "nvm": Nvm(machine),
        "cpu": cpu,
        "pin": SimpleNamespace(**{wire.pin: wire for wire in machine.circuit.wires}),
        "reset": machine.reset,
        "on_next_reset": on_next_reset,
        "Pin": Pin,
        "ResetReason": ResetReason,
        "RunMode": RunMode,
    }


def supervisor(machine: Machine) -> Members:
    clock = machine.clock

    def ticks_ms() -> int:
        clock.poll()
        return machine.circuit.ticks_ms

    return {
        "ticks_ms": ticks_ms,
        "runtime": _Runtime(machine),
        "reload": machine.reload,
        "SafeModeReason": SafeModeReason,
    }


def time(machine: Machine) -> Members:
    clock = machine.clock

    def monotonic_ns() -> int:
        clock.poll()
        return (clock.now_us - machine.circuit.reset_at_us) * 1000

    return {
        "sleep": clock.sleep,
        "monotonic_ns": monotonic_ns,
        "monotonic": lambda: monotonic_ns() / 1e9,
    }


def os(machine: Machine) -> Members:
    release = ".".join(map(str, machine.version))
    chip, drive = machine.board.chip.family, machine.drive
    uname = _Uname(chip, chip, release, release, f"Simulated {machine.board.title}")
    return {
        "getenv": machine.settings.getenv,
        "uname": lambda: uname,
        "urandom": machine.noise.randbytes,
        "listdir": drive.listdir,
        "stat": drive.stat,
        "sync": machine.files.sync,
        "sep": "/",
    }


def storage(machine: Machine) -> Members:
    return {"remount": machine.files.remount}


def random(machine: Machine) -> Members:
    source, dice = machine.random, machine.dice

    def randint(a: int, b: int, /) -> int:
        checks.integer(b, "b")
        if dice:
            return checks.within(dice.popleft(), a, b, "a die given to the simulator")
        return source.randint(checks.integer(a, "a"), b)

    names = ("choice", "getrandbits", "random", "randrange", "seed", "uniform")
    return {name: getattr(source, name) for name in names} | {"randint": randint}
