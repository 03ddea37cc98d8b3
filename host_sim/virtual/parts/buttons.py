"""The three ways in which the boards read their buttons. Each looks at the set of those held."""

from collections.abc import Sequence
from functools import partial

from host_sim.virtual.parts.wire import Wire

_SUPPLY_VOLTS = 3.3


class ShiftRegister:
    """A 74HC165: loads its inputs while the latch is low, then shifts on each rising clock."""

    def __init__(
        self, held: set[str], inputs: Sequence[str], clock: Wire, data: Wire, latch: Wire
    ) -> None:
        self._held = held
        self._inputs = inputs
        self._clock = clock
        self._latch = latch
        self._clock_was_high = self._latch_was_high = False
        self._bits: list[bool] = []
        clock.on_change = latch.on_change = self._step
        data.source = self._output

    def _step(self) -> None:
        clock_high, latch_high = bool(self._clock.output), bool(self._latch.output)
        if not (latch_high and self._latch_was_high):
            self._bits = [name in self._held for name in self._inputs]
        elif clock_high and not self._clock_was_high:
            del self._bits[:1]
        self._clock_was_high, self._latch_was_high = clock_high, latch_high

    def _output(self) -> bool:
        if not self._latch_was_high:
            return self._inputs[0] in self._held
        return bool(self._bits) and self._bits[0]


def connect_to_ground(held: set[str], wires: dict[str, Wire]) -> None:
    def level(button: str) -> bool | None:
        return False if button in held else None

    for button, wire in wires.items():
        wire.source = partial(level, button)


def connect_joystick(held: set[str], x: Wire, y: Wire) -> None:
    def volts(low: str, high: str) -> float:
        return _SUPPLY_VOLTS / 2 * (1 + (high in held) - (low in held))

    x.volts = partial(volts, "left", "right")
    y.volts = partial(volts, "up", "down")
