"""A Pico, Pico W, Pico 2 or Pico 2 W, wired to an ST7735R, a LIS3DH, eight buttons and a buzzer."""

from __future__ import annotations

import busio
import displayio
import keypad
from adafruit_st7735r import _INIT_SEQUENCE, ST7735R
from fourwire import FourWire

from hardware.boards.pins import find_pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards.catalogue import Settings
    from hardware.parts import Parts

_WAKE_AND_WAIT = b"\x11\x80"  # in the driver's start-up sequence; the wait's length follows
_WAKING_MS = 130  # the chip needs 120, and a timer may run short; the driver would wait 500


def open_display(settings: Settings) -> ST7735R:
    displayio.release_displays()  # a display, and its pins, outlive a reload
    _INIT_SEQUENCE[_INIT_SEQUENCE.index(_WAKE_AND_WAIT) + len(_WAKE_AND_WAIT)] = _WAKING_MS
    clock, data, select, command, reset = find_pins(settings["PLOUF_DISPLAY_PINS"])
    return ST7735R(
        FourWire(busio.SPI(clock, data), command=command, chip_select=select, reset=reset),
        width=160,
        height=128,
        rotation=90,
        colstart=int(settings["PLOUF_DISPLAY_COLSTART"]),
        rowstart=int(settings["PLOUF_DISPLAY_ROWSTART"]),
        bgr=settings["PLOUF_DISPLAY_ORDER"] == "BGR",
        backlight_pin=find_pins(settings["PLOUF_BACKLIGHT_PIN"])[0],
        auto_refresh=False,
    )


def fit(parts: Parts, settings: Settings) -> None:
    # Imported here, so that the first picture does not wait for them.
    from hardware.boards.common_parts import fit_ring, fit_sensor_and_store, left_out
    from hardware.buttons import SCAN_SECONDS, Buttons
    from hardware.buzzer import Buzzer

    pins = find_pins(settings["PLOUF_BUTTON_PINS"])
    parts.buttons = Buttons(keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS))
    fit_ring(parts, settings)
    buzzer = settings["PLOUF_BUZZER_PIN"]
    parts.speaker = Buzzer(find_pins(buzzer)[0]) if buzzer else left_out()
    fit_sensor_and_store(parts, settings, flash_can_append=True)
