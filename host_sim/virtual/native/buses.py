"""busio and fourwire, with the pin rules of each chip and the board's errors."""

import errno
from typing import Any

from host_sim.virtual import blinka
from host_sim.virtual.native import checks
from host_sim.virtual.parts.lis3dh import Lis3dh
from host_sim.virtual.parts.wire import Wire


class I2C(blinka.busio.I2C):
    def __init__(
        self, scl: Wire, sda: Wire, *, frequency: int = 100_000, timeout: int = 255
    ) -> None:
        self.wires = checks.free_pins(scl, sda)
        self._circuit = circuit = scl.circuit
        if not circuit.board.can_be_i2c(scl.name, sda.name):
            raise ValueError("Invalid pins")
        if not (scl.source() and sda.source()):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        wired = self.wires == [circuit.pins[name] for name in circuit.wiring.i2c]
        self._parts = circuit.i2c_parts if wired else {}
        for wire in self.wires:
            wire.claim()

    def __enter__(self) -> "I2C":
        return self

    def __exit__(self, *error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        _release(self.wires)

    def scan(self) -> list[int]:
        self._check_usable()
        return [address for address, part in self._parts.items() if part.answering]

    def writeto(self, address: int, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self._part(address).write(bytes(buffer[start:end]))

    def readfrom_into(
        self, address: int, buffer: Any, *, start: int = 0, end: int | None = None
    ) -> None:
        _read(self._part(address), buffer, start, end)

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: Any,
        in_buffer: Any,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        part = self._part(address)
        part.write(bytes(out_buffer[out_start:out_end]))
        _read(part, in_buffer, in_start, in_end)

    def _part(self, address: int) -> Lis3dh:
        self._check_usable()
        self._circuit.clock.poll()
        part = self._parts.get(address)
        if part is None or not part.answering:
            raise OSError(errno.ENODEV, "No such device")
        return part

    def _check_usable(self) -> None:
        if not self.wires:
            raise ValueError(checks.DEINITIALISED)
        if not self._locked:
            raise RuntimeError("Function requires lock")


class SPI(blinka.busio.SPI):
    """Write-only: the display is the one part on this bus."""

    def __init__(self, clock: Wire, MOSI: Wire, MISO: Wire | None = None) -> None:  # noqa: N803
        self.wires = checks.free_pins(clock, MOSI, MISO)
        if not clock.circuit.board.can_be_spi(*(wire.name for wire in self.wires)):
            raise ValueError("Invalid pins")
        for wire in self.wires:
            wire.claim()

    def deinit(self) -> None:
        _release(self.wires)

    def configure(
        self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        self._check_usable()

    def write(self, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self._check_usable()
        self.wires[1].on_spi(self.wires[0], bytes(buffer[start:end]))

    def _check_usable(self) -> None:
        if not self.wires:
            raise ValueError(checks.DEINITIALISED)
        if not self._locked:
            raise RuntimeError("Function requires lock")


class FourWire(blinka.fourwire.FourWire):
    def __init__(self, spi_bus: SPI, **options: Any) -> None:
        lines = [options.get(line) for line in ("command", "chip_select", "reset")]
        self.wires = spi_bus.wires + checks.free_pins(*lines)
        super().__init__(spi_bus, **options)


def _read(part: Lis3dh, buffer: Any, start: int, end: int | None) -> None:
    view = memoryview(buffer)[start:end].cast("B")
    if not view:
        raise ValueError("buffer length must be >= 1")
    view[:] = part.read(len(view))


def _release(wires: list[Wire]) -> None:
    while wires:
        wires.pop().release()
