"""A Raspberry Pi Pico, wired to an ST7735R, a LIS3DH, eight buttons and a buzzer."""

from __future__ import annotations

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
    from hardware.parts import Parts


def fit(parts: Parts) -> None:
    displayio.release_displays()  # a display, and its pins, outlive a reload
    bus = setting(parts, "PLOUF_DISPLAY_PINS", "GP18,GP19,GP17,GP20,GP21", _display_bus)
    parts.display = setting(parts, "PLOUF_BACKLIGHT_PIN", "GP16", lambda pin: _display(bus, pin))
    parts.buttons = setting(
        parts, "PLOUF_BUTTON_PINS", "GP6,GP7,GP8,GP9,GP10,GP11,GP12,GP13", _buttons
    )
    parts.shaker = setting(parts, "PLOUF_I2C_PINS", "GP5,GP4", _shaker)
    parts.speaker = setting(parts, "PLOUF_BUZZER_PIN", "GP14", lambda pin: Buzzer(*pins(pin, 1)))
    parts.store = LogStore()
    fit_ring(parts, "GP22")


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
