"""keypad: Blinka's scanners, run by the virtual clock in place of their thread."""

from collections.abc import Callable, Sequence
from typing import Any

from host_sim.virtual import blinka
from host_sim.virtual.circuit import Circuit, Pin
from host_sim.virtual.native import checks


class Event(blinka.keypad.Event):
    """Blinka's has no time."""

    _timestamp = 0

    @property
    def timestamp(self) -> int:
        return self._timestamp


class _EventQueue(blinka.keypad.EventQueue):
    def __init__(self, max_events: int, circuit: Circuit) -> None:
        super().__init__(max_events)
        self._circuit = circuit

    def get(self) -> Any:
        event = Event()
        return event if self.get_into(event) else None

    def get_into(self, event: Any) -> bool:
        self._circuit.clock.poll()
        found = bool(self._events)
        if found:
            vars(event).update(vars(self._events.popleft()))
        self._circuit.probe.polled_keys(event if found else None)
        return found

    def keypad_eventqueue_record(self, key_number: int, pressed: bool) -> None:
        if len(self._events) == self._events.maxlen:
            self._overflowed = True
        else:
            self._events.append(Event(key_number, pressed))
            self._events[-1]._timestamp = self._circuit.ticks_ms


class _Scanner(blinka.keypad._KeysBase):
    """Stands between a scanner and Blinka's base class, which would start a thread."""

    _circuit: Circuit

    def __init__(self, interval: float, max_events: int, scan: Callable[[], None]) -> None:
        self._events = _EventQueue(max_events, self._circuit)
        self._scanning_function = scan
        self._interval_us = max(1000, round(interval * 1e6))
        self._started_us = self._circuit.clock.now_us
        self._circuit.key_scanners.append(self._scan_soon)
        scan()
        self._events.clear()  # from 9.1, a key that is already held shows only after a reset

    def deinit(self) -> None:
        if self._scan_soon in self._circuit.key_scanners:
            self._circuit.key_scanners.remove(self._scan_soon)

    def _scan_soon(self) -> None:
        """Of the board's regular scans, only the first after a change can find anything."""
        clock = self._circuit.clock
        since_last_us = (clock.now_us - self._started_us) % self._interval_us
        clock.call_at(clock.now_us + self._interval_us - since_last_us, self._scan)

    def _scan(self) -> None:
        if self._scan_soon in self._circuit.key_scanners:
            self._scanning_function()

    def _forget_keys(self) -> None:
        # Blinka's own reset makes these one list, and then sees no change again.
        self._currently_pressed = [False] * self.key_count
        self._previously_pressed = [False] * self.key_count
        self._scan()


class Keys(blinka.keypad.Keys, _Scanner):
    def __init__(self, pins: Sequence[Pin], **options: Any) -> None:
        self._circuit = checks.free_pins(*pins)[0].circuit
        blinka.keypad.Keys.__init__(self, pins, **options)

    def reset(self) -> None:
        self._forget_keys()


class ShiftRegisterKeys(blinka.keypad.ShiftRegisterKeys, _Scanner):
    def __init__(self, *, clock: Pin, data: Pin, latch: Pin, **options: Any) -> None:
        self._circuit = checks.free_pins(clock, data, latch)[0].circuit
        options.update(clock=clock, data=data, latch=latch)
        blinka.keypad.ShiftRegisterKeys.__init__(self, **options)

    def reset(self) -> None:
        self._forget_keys()
