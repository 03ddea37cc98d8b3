"""What the boards share: reading settings.toml, and finding the ring and the accelerometer."""

from __future__ import annotations

import os

import adafruit_lis3dh
import board
from adafruit_bus_device.i2c_device import I2CDevice
from microcontroller import Pin
from neopixel import NeoPixel

from hardware.accelerometer import Accelerometer
from hardware.ring import PIXELS, Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from busio import I2C

    from hardware.parts import Parts

    T = TypeVar("T")


def setting(parts: Parts, name: str, default: str, make: Callable[[str], T]) -> T:
    """What `make` gives for a value in settings.toml, or of the default if it refuses that."""
    text = "?"
    try:
        text = str(os.getenv(name, default)).strip()  # before 10.2 a bare number comes as an int
        return make(text.upper())
    except (ValueError, RuntimeError):
        parts.bad_settings.append((name, text, default))
    try:
        return make(default.upper())
    except ValueError as error:
        raise ValueError(f"settings.toml: {name} cannot be {default}: {error}") from None


def pins(text: str, count: int) -> list[Pin]:
    found = [getattr(board, name.strip(), None) for name in text.split(",")]
    if len(found) != count or not all([isinstance(pin, Pin) for pin in found]):
        raise ValueError(text)
    if len({id(pin) for pin in found}) != count:
        raise ValueError(text)
    return found  # type: ignore[return-value]


def fit_ring(parts: Parts, default: str) -> None:
    """Call it last: a ring set to another part's pin then falls back, and not that part."""
    rings = setting(parts, "PLOUF_RINGS", "1", lambda text: (1, 5)[("1", "5").index(text)])
    first = setting(parts, "PLOUF_RING_FIRST", "0", lambda t: list(range(PIXELS)).index(int(t)))
    direction = setting(
        parts, "PLOUF_RING_DIRECTION", "clockwise", "CLOCKWISE ANTICLOCKWISE".split().index
    )
    order = setting(parts, "PLOUF_RING_ORDER", "GRB", _check)

    def connect(text: str) -> NeoPixel:
        pin, count = pins(text, 1)[0], rings * PIXELS
        return NeoPixel(pin, count, bpp=len(order), pixel_order=order, auto_write=False)

    pixels = setting(parts, "PLOUF_RING_PIN", default, connect)
    parts.ring = Ring(pixels, first, -1 if direction else 1)


def find_accelerometer(open_bus: Callable[[], I2C]) -> Accelerometer | None:
    try:
        bus = open_bus()
    except RuntimeError:  # no pull-up resistors, so nothing is on the bus
        return None
    for address in (0x18, 0x19):
        try:
            sensor = adafruit_lis3dh.LIS3DH_I2C(bus, address=address)
            sensor.range = adafruit_lis3dh.RANGE_4_G
            sensor.data_rate = adafruit_lis3dh.DATARATE_100_HZ  # at which it draws 20 µA
            return Accelerometer(I2CDevice(bus, address))
        except (OSError, RuntimeError, ValueError):
            pass
    return None


def _check(text: str) -> str:
    if sorted(text[:3]) != ["B", "G", "R"] or text[3:] not in ("", "W"):
        raise ValueError(text)
    return text
