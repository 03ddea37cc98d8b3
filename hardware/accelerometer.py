"""Reads a LIS3DH's queue of samples, so that none is lost during a redraw or a save.

Adafruit's driver lacks the queue, its readings allocate, and it takes 4.6 KB of heap.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_bus_device.i2c_device import I2CDevice

SAMPLE_BYTES = 6  # x, y and z: each a signed 16-bit number, low byte first
MILLI_G_IN_A_HIGH_BYTE = 32

# Each is a register's address, then any value to write.
_WHO_AM_I = b"\x0f"
_SET_UP = (
    b"\x20\x57"  # CTRL_REG1: all three axes, 100 samples a second
    b"\x21\x00"  # CTRL_REG2: no filter, whatever an earlier program chose
    b"\x23\x90"  # CTRL_REG4: ±4 g, and both bytes of a number from one sample
    b"\x24\x40"  # CTRL_REG5: use the queue
    b"\x2e\x00"  # FIFO_CTRL_REG: bypass it, which empties it
    b"\x2e\x80"  # FIFO_CTRL_REG: stream, so a full queue drops its oldest sample
)
_QUEUE_STATUS = b"\x2f"
_QUEUED_SAMPLES = b"\xa8"  # OUT_X_L, with the top bit set to read onward

_LIS3DH_IDENTITY = 0x33
_QUEUE_IS_FULL = 0x40
_QUEUE_LENGTH = 32


class Accelerometer:
    """Any method may raise OSError. Making one raises RuntimeError for another kind of chip."""

    def __init__(self, device: I2CDevice) -> None:
        self.samples = bytearray(SAMPLE_BYTES * _QUEUE_LENGTH)
        self._device = device
        with device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
            device.write_then_readinto(_WHO_AM_I, self.samples, in_end=1)
        if self.samples[0] != _LIS3DH_IDENTITY:
            raise RuntimeError("not a LIS3DH")

    def start(self) -> None:
        """Empty the queue. The chip is set up each time, in case a loose wire has reset it."""
        with self._device as device:  # type: ignore[call-arg]
            for start in range(0, len(_SET_UP), 2):
                device.write(_SET_UP, start=start, end=start + 2)

    def read(self) -> int:
        """Move the queue into `samples`, and return how many there are."""
        samples = self.samples
        with self._device as device:  # type: ignore[call-arg]
            device.write_then_readinto(_QUEUE_STATUS, samples, in_end=1)
            status = samples[0]
            count = _QUEUE_LENGTH if status & _QUEUE_IS_FULL else status % _QUEUE_LENGTH
            if count:
                device.write_then_readinto(_QUEUED_SAMPLES, samples, in_end=SAMPLE_BYTES * count)
        return count
