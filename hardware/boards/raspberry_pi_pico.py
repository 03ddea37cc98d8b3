"""A Raspberry Pi Pico, wired to an ST7735R, a LIS3DH, eight buttons and a buzzer."""

from __future__ import annotations

import os

import busio
import displayio
import keypad
from adafruit_st7735r import ST7735R
from fourwire import FourWire

from hardware.boards.wiring import find_accelerometer, fit_ring, pins, setting
from hardware.buttons import SCAN_SECONDS, Buttons
from hardware.buzzer import Buzzer
from hardware.shake import Shaker
from hardware.store import LogStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.boards.wiring import T
    from hardware.parts import Parts


_DEFAULTS = {
    "PLOUF_DISPLAY_PINS": "GP18,GP19,GP17,GP20,GP21",
    "PLOUF_BACKLIGHT_PIN": "GP16",
    "PLOUF_BUTTON_PINS": "GP6,GP7,GP8,GP9,GP10,GP11,GP12,GP13",
    "PLOUF_I2C_PINS": "GP5,GP4",
    "PLOUF_BUZZER_PIN": "GP14",
    "PLOUF_RING_PIN": "GP22",
}


def fit(parts: Parts) -> None:
    displayio.release_displays()  # a display, and its pins, outlive a reload
    bus = _wire(parts, "PLOUF_DISPLAY_PINS", _display_bus)
    parts.display = _wire(parts, "PLOUF_BACKLIGHT_PIN", lambda pin: _display(bus, pin))
    parts.buttons = _wire(parts, "PLOUF_BUTTON_PINS", _buttons)
    parts.shaker = _wire(parts, "PLOUF_I2C_PINS", _shaker)
    parts.speaker = _wire(parts, "PLOUF_BUZZER_PIN", lambda pin: Buzzer(*pins(pin, 1)))
    parts.store = LogStore()
    fit_ring(parts, _DEFAULTS["PLOUF_RING_PIN"])


def _wire(parts: Parts, name: str, build: Callable[[str], T]) -> T:
    """A part may not take the pin of one that is left at its default."""

    def build_on_free_pins(text: str) -> T:
        wanted = {pin.strip() for pin in text.split(",")}
        for other, default in _DEFAULTS.items():
            if other != name and wanted & set(default.split(",")) and _is_default(other):
                raise ValueError(text)
        return build(text)

    return setting(parts, name, _DEFAULTS[name], build_on_free_pins)


def _is_default(name: str) -> bool:
    return os.getenv(name, _DEFAULTS[name]) == _DEFAULTS[name]


def _display_bus(text: str) -> FourWire:
    clock, data, select, command, reset = pins(text, 5)
    return FourWire(busio.SPI(clock, data), command=command, chip_select=select, reset=reset)


def _display(bus: FourWire, text: str) -> ST7735R:
    backlight = pins(text, 1)[0]
    return ST7735R(bus, width=160, height=128, rotation=90, bgr=True, backlight_pin=backlight)


def _buttons(text: str) -> Buttons:
    return Buttons(keypad.Keys(pins(text, 8), value_when_pressed=False, interval=SCAN_SECONDS))


def _shaker(text: str) -> Shaker:
    clock, data = pins(text, 2)
    return Shaker(find_accelerometer(lambda: busio.I2C(clock, data)))
