"""A LIS3DH that queues 100 samples a second, so that none is lost during a redraw or a save."""

from __future__ import annotations

import adafruit_lis3dh
from adafruit_bus_device.i2c_device import I2CDevice
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

SAMPLE_BYTES = 6

_CONTROL_5 = const(0x24)
_FIFO_ENABLE = const(0x40)
_FIFO_CONTROL = const(0x2E)
_BYPASS = const(0x00)
_STREAM = const(0x80)
_FIFO_STATUS = b"\x2f"
_OVERRUN = const(0x40)
_FIFO_SAMPLES = const(32)
_SAMPLES_ONWARD = b"\xa8"  # the first output register, with the bit that steps through them


class Accelerometer:
    """Any method may raise OSError. Adafruit's driver lacks the FIFO, and its readings allocate."""

    def __init__(self, bus: I2C, address: int) -> None:
        self._driver = adafruit_lis3dh.LIS3DH_I2C(bus, address=address)
        self._device = I2CDevice(bus, address)
        self.samples = bytearray(SAMPLE_BYTES * _FIFO_SAMPLES)  # x, y, z; low byte first; ±4 g
        self.stop()

    def start(self) -> None:
        self._driver.range = adafruit_lis3dh.RANGE_4_G
        self._driver.data_rate = adafruit_lis3dh.DATARATE_100_HZ
        with self._device as device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
            device.write(bytes((_CONTROL_5, _FIFO_ENABLE)))
            device.write(bytes((_FIFO_CONTROL, _BYPASS)))  # empties the queue
            device.write(bytes((_FIFO_CONTROL, _STREAM)))

    def stop(self) -> None:
        self._driver.data_rate = adafruit_lis3dh.DATARATE_POWERDOWN

    def read(self) -> int:
        """Move the queue into `samples`, and return how many there are."""
        samples = self.samples
        with self._device as device:  # type: ignore[call-arg]
            device.write_then_readinto(_FIFO_STATUS, samples, in_end=1)
            count = _FIFO_SAMPLES if samples[0] & _OVERRUN else samples[0] % _FIFO_SAMPLES
            if count:
                device.write_then_readinto(_SAMPLES_ONWARD, samples, in_end=count * SAMPLE_BYTES)
        return count
