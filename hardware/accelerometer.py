"""Reads a LIS3DH's queue of samples, so that none is lost during a redraw or a save.

Adafruit's driver sets the chip up, but lacks the queue, and its readings allocate.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_bus_device.i2c_device import I2CDevice

# A register's address, then any value to write. An address with its top bit set steps onward.
_CONTROLS = b"\xa0"
_FIFO_RESTART = (b"\x24\x40", b"\x2e\x00", b"\x2e\x80")  # enable, bypass to empty it, stream
_FIFO_STATUS = b"\x2f"
_SAMPLES = b"\xa8"

_OVERRUN = const(0x40)
_LENGTH = const(32)


class Accelerometer:
    """Any method may raise OSError."""

    def __init__(self, device: I2CDevice) -> None:
        self.device = device
        self.samples = bytearray(6 * _LENGTH)  # x, y and z, low byte first
        with device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
            device.write_then_readinto(_CONTROLS, self.samples, in_end=4)
        self.settings = _CONTROLS + bytes(self.samples[:4])

    def start(self) -> None:
        """Empty the queue. The driver's settings go in again, in case a loose wire reset them."""
        with self.device as device:  # type: ignore[call-arg]
            for data in (self.settings,) + _FIFO_RESTART:
                device.write(data)

    def read(self) -> int:
        """Move the queue into `samples`, and return how many there are."""
        samples = self.samples
        with self.device as device:  # type: ignore[call-arg]
            device.write_then_readinto(_FIFO_STATUS, samples, in_end=1)
            count = _LENGTH if samples[0] & _OVERRUN else samples[0] % _LENGTH
            if count:
                device.write_then_readinto(_SAMPLES, samples, in_end=6 * count)
        return count
