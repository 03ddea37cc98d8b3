"""Finds the parts that any board may have."""

from __future__ import annotations

import microcontroller
from adafruit_bus_device.i2c_device import I2CDevice
from busio import I2C
from neopixel import NeoPixel

from hardware.boards.catalogue import ring_sizes
from hardware.boards.pins import find_pins
from hardware.flash import Flash
from hardware.ring import Ring, default_limit_ma
from hardware.shake import Shaker
from hardware.slots import Slots
from hardware.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hardware.accelerometer import Accelerometer
    from hardware.boards.catalogue import Settings
    from hardware.fram import Fram
    from hardware.parts import Parts

_LIS3DH_ADDRESSES = (0x18, 0x19)
_FIRST_FRAM_ADDRESS = 0x50
_LAST_FRAM_ADDRESS = 0x57
_IDENTITY_ADDRESS = 0x7C  # I2C keeps it for asking a chip what it is
_MB85RC256V = b"\x00\xa5\x10"

_USUAL_BUS_HZ = 100_000
_FRAM_BUS_HZ = 400_000  # a save is written within a press


def fit_ring(parts: Parts, settings: Settings) -> None:
    sizes = ring_sizes(settings)
    count = sum(sizes)
    order = settings["PLOUF_RING_ORDER"]
    if settings["PLOUF_RING_PIN"]:
        pin = find_pins(settings["PLOUF_RING_PIN"])[0]
        pixels = NeoPixel(pin, count, bpp=len(order), pixel_order=order, auto_write=False)
    else:
        pixels = left_out()
    direction = 1 if settings["PLOUF_RING_DIRECTION"] == "clockwise" else -1
    limit_ma = int(settings["PLOUF_RING_MILLIAMPS"]) or default_limit_ma(count)
    parts.ring = Ring(pixels, sizes, int(settings["PLOUF_RING_FIRST"]), direction, limit_ma)


def fit_sensor_and_store(parts: Parts, settings: Settings, flash_can_append: bool) -> None:
    i2c_pins = settings.get("PLOUF_I2C_PINS", "SCL,SDA")  # empty if the bus is left out
    bus = _open_bus(i2c_pins, _USUAL_BUS_HZ) if i2c_pins else None
    fram_address = _find_fram(bus) if bus else 0
    if bus and fram_address:
        bus.deinit()
        bus = _open_bus(i2c_pins, _FRAM_BUS_HZ)
    nvm = microcontroller.nvm
    assert nvm
    parts.store = Store(
        Flash(nvm, flash_can_append),
        Slots(settings["PLOUF_DRIVE_SAVES"] == "1"),
        _open_fram(bus, fram_address) if bus and fram_address else None,
    )
    parts.shaker = Shaker(_find_accelerometer(bus) if bus else None)


def left_out() -> Any:
    from hardware.boards.left_out import LeftOut

    return LeftOut()


def _open_bus(pin_names: str, frequency_hz: int) -> I2C | None:
    clock, data = find_pins(pin_names)
    try:
        return I2C(clock, data, frequency=frequency_hz)
    except RuntimeError:  # no pull-up resistors, so nothing is on the bus
        return None


def _find_fram(bus: I2C) -> int:
    """Its address, or 0. EEPROMs share those addresses, so it is known by its identity."""
    identity = bytearray(len(_MB85RC256V))
    for address in range(_FIRST_FRAM_ADDRESS, _LAST_FRAM_ADDRESS + 1):
        try:
            with I2CDevice(bus, _IDENTITY_ADDRESS, probe=False) as device:  # type: ignore[call-arg]
                device.write_then_readinto(bytes([address << 1]), identity)
            if identity == _MB85RC256V:
                return address
        except OSError:
            pass
    return 0


def _open_fram(bus: I2C, address: int) -> Fram:
    from hardware.fram import Fram  # only if there is one

    return Fram(I2CDevice(bus, address, probe=False))


def _find_accelerometer(bus: I2C) -> Accelerometer | None:
    for address in _LIS3DH_ADDRESSES:
        try:
            device = I2CDevice(bus, address)
            from hardware.accelerometer import Accelerometer  # only if something answers

            return Accelerometer(device)
        except (OSError, RuntimeError, ValueError):
            pass
    return None
