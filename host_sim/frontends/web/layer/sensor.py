"""The I2C bus's one chip: a LIS3DH, set as the firmware sets it, which feels what the page does."""

import errno
import struct

from .browser import clock, page

_ADDRESS = 0x18
_WHO_AM_I, _SAMPLES, _QUEUE_CONTROL, _QUEUE_STATUS = 0x0F, 0x28, 0x2E, 0x2F
_READ_ONWARD = 0x80
_IDENTITY = 0x33
_QUEUE_IS_FULL = 0x40
_QUEUE_LENGTH = 32
_SAMPLE_MS = 10
_AXES = 3
_AXIS_BYTES = 2
_COUNTS_A_G = 8000  # in the range of ±4 g
_MOST_COUNTS = 0x7FFF


class I2CDevice:
    def __init__(self, i2c: object, device_address: int, probe: bool = True) -> None:
        self._is_there = device_address == _ADDRESS
        self._read_until_ms = clock.now_ms
        if probe and not self._is_there:
            raise ValueError("No I2C device at that address")

    def __enter__(self) -> "I2CDevice":
        if not self._is_there:
            raise OSError(errno.ENODEV)
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def write(self, buffer: bytes, *, start: int, end: int) -> None:
        if buffer[start] == _QUEUE_CONTROL:
            self._read_until_ms = clock.now_ms

    def write_then_readinto(self, out_buffer: bytes, in_buffer: bytearray, *, in_end: int) -> None:
        register = out_buffer[0] & ~_READ_ONWARD
        self._read_until_ms = max(self._read_until_ms, clock.now_ms - _QUEUE_LENGTH * _SAMPLE_MS)
        if register == _WHO_AM_I:
            in_buffer[0] = _IDENTITY
        elif register == _QUEUE_STATUS:
            count = (clock.now_ms - self._read_until_ms) // _SAMPLE_MS
            in_buffer[0] = _QUEUE_IS_FULL if count == _QUEUE_LENGTH else count
        elif register == _SAMPLES:
            for start in range(0, in_end, _AXES * _AXIS_BYTES):
                self._read_until_ms += _SAMPLE_MS
                struct.pack_into("<3h", in_buffer, start, *map(self._counts, range(_AXES)))
        else:
            raise NotImplementedError("this register of the LIS3DH")

    def _counts(self, axis: int) -> int:
        g = page.accelerationG(axis, clock.now_ms - self._read_until_ms)
        return max(-_MOST_COUNTS, min(round(g * _COUNTS_A_G), _MOST_COUNTS))
