"""Puts the native modules where `import` finds them, and steps the firmware as code.py does."""

import builtins
import io
import sys

from . import display, parts, pictures, sensor
from .browser import clock, page
from .parts import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PINS = 29
_open = open


class _Members:
    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def switch_on() -> "Callable[[int], int]":
    """Gives what runs the firmware for a step, at a time in ms, and says for how many it sleeps."""
    sys.modules.update(native_modules())
    builtins.open = _watched_open  # type: ignore[assignment]
    sys.path.insert(0, "plouf")
    steps = __import__("ui_app").frames()

    def step(now_ms: int) -> int:
        clock.now_ms = int(now_ms)
        seconds: float = next(steps)
        return round(seconds * 1000)

    return step


def native_modules() -> "dict[str, Any]":
    pins = {f"GP{number}": Wiring() for number in range(_PINS)}
    i2c_device = _Members(I2CDevice=sensor.I2CDevice)
    return {
        "__future__": _Members(annotations=None),
        "adafruit_bus_device": _Members(__path__="", i2c_device=i2c_device),
        "adafruit_bus_device.i2c_device": i2c_device,
        "adafruit_pixelbuf": _Members(PixelBuf=parts.PixelBuf),
        "bitmaptools": _Members(
            blit=pictures.blit, fill_region=pictures.fill_region, readinto=pictures.readinto
        ),
        "board": _Members(board_id="raspberry_pi_pico", **pins),
        "busdisplay": _Members(BusDisplay=display.BusDisplay),
        "busio": _Members(I2C=Wiring, SPI=Wiring),
        "digitalio": _Members(DigitalInOut=Wiring, Direction=_Members(OUTPUT=True)),
        "displayio": _Members(
            Bitmap=pictures.Bitmap,
            Group=display.Group,
            Palette=pictures.Palette,
            TileGrid=display.TileGrid,
            release_displays=lambda: None,
        ),
        "fourwire": _Members(FourWire=Wiring),
        "keypad": _Members(Event=parts.Event, EventQueue=parts.EventQueue, Keys=parts.Keys),
        "microcontroller": _Members(Pin=Wiring, nvm=parts.Nvm(), cpu=_Members(uid=b"page")),
        "neopixel_write": _Members(neopixel_write=parts.neopixel_write),
        "os": _Members(
            getenv=lambda key, default=None: default,
            uname=lambda: _Members(release="as modelled in a browser"),
        ),
        "pwmio": _Members(PWMOut=parts.PWMOut),
        "random": _Members(randint=lambda low, high: low + page.randomBelow(high - low + 1)),
        "supervisor": _Members(
            ticks_ms=clock.ticks_ms, runtime=_Members(autoreload=True, usb_connected=False)
        ),
        "traceback": _Members(
            format_exception=_format_exception,
            print_exception=lambda error: print(*_format_exception(error), end=""),
        ),
        "vectorio": _Members(Rectangle=display.Rectangle),
    }


def _watched_open(path: "Any", *arguments: "Any", **options: "Any") -> "Any":
    """The texts that the firmware reads tell the page its language."""
    page.noteFileRead(path)
    return _open(path, *arguments, **options)


def _format_exception(error: Exception) -> "list[str]":
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
