"""digitalio, analogio, pwmio and neopixel_write, on the virtual board's wires."""

from typing import Any

from host_sim.virtual import blinka
from host_sim.virtual.circuit import Pin
from host_sim.virtual.native import checks

_REFERENCE_VOLTS = 3.3


class PinOwner:
    """Holds one pin from its construction until `deinit`."""

    def __init__(self, pin: object) -> None:
        wire = checks.pin(pin)
        wire.claim()
        self._wire: Pin | None = wire

    def __enter__(self) -> "PinOwner":
        return self

    def __exit__(self, *error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        if self._wire:
            self._wire.release()
            self._wire = None

    def _live(self) -> Pin:
        if self._wire is None:
            raise ValueError(checks.DEINITIALISED)
        return self._wire


class _Gpio(PinOwner):
    """The layer below Blinka's DigitalInOut."""

    OUT, IN, OPEN_DRAIN = range(3)
    PULL_UP, PULL_DOWN = 1, 2

    def init(self, mode: int, pull: int | None = None) -> None:
        wire = self._live()
        wire.pulled_up = pull == self.PULL_UP
        if mode == self.IN:
            wire.drive(None)

    def value(self, level: int | None = None) -> bool:
        wire = self._live()
        if level is None:
            return wire.read()
        wire.drive(bool(level))
        return bool(level)


blinka.digitalio.Pin = _Gpio


class DigitalInOut(blinka.digitalio.DigitalInOut):
    def __init__(self, pin: object) -> None:
        super().__init__(checks.pin(pin))


def neopixel_write(digitalinout: Any, buf: bytes) -> None:
    if digitalinout._pin is None:
        raise ValueError(checks.DEINITIALISED)
    wire = digitalinout._pin._live()
    if wire.output is not None and not wire.circuit.processor_stopped:
        wire.on_pixels(bytes(buf))
        wire.circuit.probe.wrote_pixels(len(buf))


class AnalogIn(PinOwner):
    reference_voltage = _REFERENCE_VOLTS

    def __init__(self, pin: object) -> None:
        wire = checks.pin(pin)
        if wire.pin not in wire.circuit.board.chip.analog_pins:
            raise ValueError("Invalid pin")
        super().__init__(wire)

    @property
    def value(self) -> int:
        wire = self._live()
        value = max(0, min(65535, round(wire.volts() / _REFERENCE_VOLTS * 65535)))
        wire.circuit.probe.read_analog(value)
        return value


class PWMOut(PinOwner):
    def __init__(
        self,
        pin: object,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._frequency = checks.within(frequency, 1, 60_000_000, "frequency")
        self._variable = variable_frequency
        wire = checks.free_pins(pin)[0]
        # Stricter than the RP2040, whose two outputs can share a timer at one fixed frequency.
        for other in wire.circuit.wires:
            if other.pwm and wire.circuit.board.share_a_timer(wire.name, other.name):
                raise ValueError("Invalid variable_frequency")
        super().__init__(pin)
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._duty_cycle = checks.within(duty_cycle, 0, 0xFFFF, "duty_cycle")
        self._output()

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = checks.within(frequency, 1, 60_000_000, "frequency")
        self._output()

    def _output(self) -> None:
        wire = self._live()
        wire.pwm = (self._frequency, self._duty_cycle / 0xFFFF)
        wire.on_change()
