"""Which native modules a program can import, and what each holds."""

from collections.abc import Callable
from functools import partial

from host_sim import circuitpython_api
from host_sim.virtual import blinka
from host_sim.virtual.machine import Machine
from host_sim.virtual.native import audio, bitmap_tools, buses, fonts, keys, language, pins, system
from host_sim.virtual.native.bitmaps import Bitmap, Palette
from host_sim.virtual.native.display import BusDisplay, release_displays
from host_sim.virtual.native.layers import Group, TileGrid
from host_sim.virtual.native.shapes import Rectangle
from host_sim.virtual.probe import Members


def members(name: str, machine: Machine) -> Members | None:
    if not circuitpython_api.has_module(machine.board.chip.family, name):
        return None
    if name in _FOR_EACH_BOOT:
        return _FOR_EACH_BOOT[name](machine)
    if name in _FROM_THE_HOST:
        return language.borrow(name) | _OURS.get(name, {})
    return _OURS.get(name)


def _by_name(*items: type | Callable[..., object]) -> Members:
    return {item.__name__: item for item in items}


def _displayio(machine: Machine) -> Members:
    blinkas = _by_name(blinka.displayio.ColorConverter, blinka.displayio.Colorspace)
    release = {"release_displays": partial(release_displays, machine.circuit)}
    return _by_name(Bitmap, Group, Palette, TileGrid) | blinkas | release


_FOR_EACH_BOOT: dict[str, Callable[[Machine], Members]] = {
    "board": system.board,
    "displayio": _displayio,
    "gc": language.gc,
    "io": lambda machine: language.borrow("io") | {"open": machine.files.open},
    "microcontroller": system.microcontroller,
    "micropython": language.micropython,
    "os": system.os,
    "random": system.random,
    "storage": system.storage,
    "supervisor": system.supervisor,
    "sys": language.sys,
    "terminalio": lambda machine: {"FONT": fonts.BuiltinFont()},
    "time": system.time,
    "traceback": language.traceback,
}
_FROM_THE_HOST = {
    *("__future__", "array", "binascii", "collections", "errno", "json", "math", "re"),
    *("struct", "digitalio", "keypad", "vectorio"),
    # Written in C on the boards; Adafruit publishes the same in Python.
    *("adafruit_bus_device.i2c_device", "adafruit_pixelbuf"),
}
_OURS: dict[str, Members] = {
    "adafruit_bus_device": {"__path__": None},
    "analogio": _by_name(pins.AnalogIn),
    "audiobusio": _by_name(audio.I2SOut),
    "audiocore": _by_name(audio.RawSample),
    "audioio": _by_name(audio.AudioOut),
    "bitmaptools": _by_name(bitmap_tools.blit, bitmap_tools.fill_region, bitmap_tools.readinto),
    "busdisplay": _by_name(BusDisplay),
    "busio": _by_name(buses.I2C, buses.SPI),
    "digitalio": _by_name(pins.DigitalInOut),
    "fontio": _by_name(fonts.BuiltinFont, fonts.Glyph),
    "fourwire": _by_name(buses.FourWire),
    "keypad": _by_name(keys.Event, keys.Keys, keys.ShiftRegisterKeys),
    "neopixel_write": _by_name(pins.neopixel_write),
    "pwmio": _by_name(pins.PWMOut),
    "vectorio": _by_name(Rectangle),
}
