"""The other native classes. Their inputs come from the tape, and outputs go nowhere."""

import errno

from .graphics import block
from .tape import ANALOG, ANSWERED, BYTE, KEY, NO_KEY, TICKS, Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from host_sim.stand_ins import Event

# `modules.install` sets these.
tape: Tape = None  # type: ignore[assignment]
end_frame: "Callable[[], None]" = None  # type: ignore[assignment]

# What a native object takes beyond its stand-in, estimated from its structure.
_KEYS_BYTES = 512  # with its pins, and a queue of 64 events
_AUDIO_BYTES = 256  # with its copy of the wave
_PIXELBUF_BYTES = 48
_BUS_BYTES = 48


class Pin:
    pass


class EventQueue:
    overflowed = False

    def get_into(self, event: "Event") -> bool:
        key = tape.answer(KEY)
        if key == NO_KEY:
            return False
        event.key_number = key >> 1
        event.pressed = bool(key & 1)
        event.timestamp = tape.answer(TICKS)
        return True

    def clear(self) -> None:
        pass


class Keys:
    def __init__(
        self,
        pins: object = None,
        *,
        clock: object = None,
        data: object = None,
        latch: object = None,
        key_count: int = 0,
        value_when_pressed: bool,
        interval: float,
    ) -> None:
        self.events = EventQueue()
        self._data = block(_KEYS_BYTES)

    def reset(self) -> None:
        pass


class I2C:
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 0) -> None:
        if not tape.answer(ANSWERED):
            raise RuntimeError
        self._data = block(_BUS_BYTES)

    def deinit(self) -> None:
        pass


class I2CDevice:
    def __init__(self, i2c: I2C, device_address: int, probe: bool = True) -> None:
        self._data = i2c
        # The virtual board's driver tries to write, and then to read a byte.
        if probe and not tape.answer(ANSWERED):
            tape.answer(ANSWERED)
            raise ValueError

    def __enter__(self) -> "I2CDevice":
        return self

    def __exit__(self, kind: object, value: object, traceback: object) -> None:
        pass

    def write(self, buffer: bytes, *, start: int = 0, end: int = 0) -> None:
        if not tape.answer(ANSWERED):
            raise OSError(errno.ENODEV)

    def readinto(self, buffer: bytearray, *, start: int = 0, end: int = 0) -> None:
        self.write(b"")
        for index in range(start, end or len(buffer)):
            buffer[index] = tape.answer(BYTE)

    def write_then_readinto(
        self,
        out_buffer: bytes,
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int = 0,
        in_start: int = 0,
        in_end: int = 0,
    ) -> None:
        self.readinto(in_buffer, start=in_start, end=in_end)


class SPI:
    def __init__(self, clock: Pin, MOSI: Pin, MISO: "Pin | None" = None) -> None:  # noqa: N803
        self._data = block(_BUS_BYTES)


class FourWire:
    def __init__(
        self, spi_bus: SPI, *, command: Pin, chip_select: Pin, reset: Pin, baudrate: int = 0
    ) -> None:
        self._data = spi_bus


class BusDisplay:
    root_group = None
    auto_refresh = True
    brightness = 1

    def __init__(
        self,
        display_bus: object = None,
        init_sequence: bytes = b"",
        *,
        width: int = 0,
        height: int = 0,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: "Pin | None" = None,
        brightness: float = 1,
        auto_refresh: bool = True,
    ) -> None:
        self.bus = display_bus

    def refresh(self) -> None:
        end_frame()


class AnalogIn:
    def __init__(self, pin: Pin) -> None:
        pass

    @property
    def value(self) -> int:
        return tape.answer(ANALOG)


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self.value = self.direction = False

    def switch_to_output(self, value: bool = False) -> None:
        pass


class PWMOut:
    def __init__(
        self, pin: Pin, *, duty_cycle: int = 0, frequency: int = 0, variable_frequency: bool = False
    ) -> None:
        self.duty_cycle = duty_cycle
        self.frequency = frequency


class RawSample:
    def __init__(self, buffer: object, *, sample_rate: int = 0) -> None:
        self._data = buffer
        self.sample_rate = sample_rate


class AudioOut:
    def __init__(self, *pins: Pin) -> None:
        self._data = block(_AUDIO_BYTES)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        pass

    def stop(self) -> None:
        pass


class PixelBuf:
    def __init__(self, size: int, *, byteorder: str, brightness: float, auto_write: bool) -> None:
        self._length = size
        self.brightness = brightness
        self._data = block(_PIXELBUF_BYTES + 2 * size * len(byteorder))  # before and after dimming

    def __len__(self) -> int:
        return self._length

    def __setitem__(self, index: int, value: "Any") -> None:
        pass

    def fill(self, value: int) -> None:
        pass

    def show(self) -> None:
        pass


def neopixel_write(digitalinout: DigitalInOut, buf: bytes) -> None:
    pass
