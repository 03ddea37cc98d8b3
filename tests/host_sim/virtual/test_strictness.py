"""What the board refuses, the simulator refuses."""

import re
from importlib.metadata import distribution

import pytest

from host_sim.virtual.boards import BOARDS

PRELUDE = """
import analogio, board, busio, digitalio, pwmio, time, vectorio
from bitmaptools import blit, fill_region
from microcontroller import nvm
from displayio import Bitmap, Group, Palette, TileGrid
bitmap, palette = Bitmap(8, 4, 4), Palette(4)
grid = TileGrid(bitmap, pixel_shader=palette, width=2, tile_width=4, tile_height=4)
box = vectorio.Rectangle(pixel_shader=palette, width=2, height=2)
"""
PYBADGE = [
    ("bitmap[7, 3] = 3", "bitmap[8, 3] = 3", "IndexError: x must be 0-7"),
    ("bitmap[0, 0] = 0", "bitmap[0, -1] = 0", "IndexError: y must be 0-3"),
    ("bitmap[31]", "bitmap[32]", "IndexError"),
    ("bitmap[0] = 3", "bitmap[0] = 4", "ValueError: value must be 0-3"),
    ("bitmap.fill(3)", "bitmap.fill(4)", "ValueError"),
    ("grid[1] = 1", "grid[1] = 2", "ValueError: tile must be 0-1"),
    ("grid[1, 0] = 0", "grid[2, 0] = 0", "IndexError"),
    ("grid[0] = 0", "grid[-1] = 0", "IndexError"),
    ("grid.x = 4 // 2", "grid.x = 4 / 2", "TypeError"),
    ("Group(y=1)", "Group(y=1.0)", "TypeError"),
    (
        "TileGrid(bitmap, pixel_shader=palette, x=1)",
        "TileGrid(bitmap, pixel_shader=palette, x=.5)",
        "TypeError",
    ),
    ("palette[3] = 0", "palette[4] = 0", "IndexError"),
    ("palette[0] = (255, 0, 0)", "palette[0] = (256, 0, 0)", "ValueError"),
    ("palette.make_transparent(3)", "palette.make_transparent(-1)", "ValueError"),
    ("fill_region(bitmap, 0, 0, 8, 4, 3)", "fill_region(bitmap, 0, 0, 9, 4, 3)", "x2 must be 0-8"),
    ("fill_region(bitmap, 3, 0, 3, 4, 3)", "fill_region(bitmap, 3, 0, 2, 4, 3)", "x2 must be 3-8"),
    ("blit(bitmap, Bitmap(2, 2, 4), 7, 3)", "blit(bitmap, Bitmap(2, 2, 5), 0, 0)", "too large"),
    ("box.x = 32767", "box.x = 32768", "ValueError: x must be"),
    ("box.width = 1", "box.width = 1.0", "TypeError"),
    ("box.pixel_shader = palette", "box.pixel_shader = None", "TypeError"),
    ("Group().append(box)", "Group().append(box)", "ValueError: Layer already in a group"),
    ("g = Group(); g.append(Group()); g[0].append(box)", "g.pop()", "leaves a removed group's"),
    ("Group().append(grid)", "Group().append(grid)", "ValueError: Layer already in a group"),
    ("digitalio.DigitalInOut(board.D2)", "analogio.AnalogIn(board.A8)", "in use"),
    ("digitalio.DigitalInOut(board.D3)", "digitalio.DigitalInOut(board.TFT_CS)", "TFT_CS in use"),
    ("analogio.AnalogIn(board.A6)", "analogio.AnalogIn(board.D5)", "Invalid pin"),
    ("board.D2", "board.JOYSTICK_X", "AttributeError"),
    ("light = pwmio.PWMOut(board.D5)", "light.frequency = 440", "AttributeError"),
    ("light = pwmio.PWMOut(board.D5); light.deinit()", "light.duty_cycle = 1", "deinitialized"),
    ("bus = board.I2C()", "bus.scan()", "RuntimeError: Function requires lock"),
    (
        "bus = board.I2C(); bus.try_lock(); bus.writeto(0x18, b'')",
        "bus.writeto(0x19, b'')",
        "OSError",
    ),
    ("board.DISPLAY.brightness = 1", "board.DISPLAY.brightness = 1.1", "ValueError"),
    ("nvm[8190:8192] = b'ab'", "nvm[8191:8193] = b'ab'", "lengths"),
    ("open('code.py')", "open('code.py', 'a')", "Read-only"),
    ("open('/lib/../code.py')", "open('../drive0/code.py')", "No such file"),
    ("import struct", "import typing", "ImportError: no module named 'typing'"),
    ("import neopixel", "import adafruit_bitmap_font", "ImportError"),
    ("import audioio", "import host_sim", "ImportError"),
    ("from random import choice", "from random import shuffle", "ImportError"),
    ("from os import getenv", "from os import path", "ImportError"),
    ("next(iter([1]))", "next(iter([]), 0)", "TypeError"),
    ("OSError", "FileNotFoundError", "NameError"),
    ("time.sleep(0)", "time.sleep(-1)", "ValueError"),
]
OTHERS = [
    ("pybadge-lc", {}, "board.I2C", "board.I2C()", "RuntimeError: No pull up"),
    (
        "pico",
        {"accelerometer": False},
        "busio.I2C",
        "busio.I2C(board.GP5, board.GP4)",
        "No pull up",
    ),
    (
        "pico",
        {},
        "busio.I2C(board.GP5, board.GP4)",
        "busio.I2C(board.GP0, board.GP1)",
        "Invalid pins",
    ),
    (
        "pico",
        {},
        "busio.SPI(board.GP2, board.GP3)",
        "busio.SPI(board.GP10, board.GP19)",
        "Invalid pins",
    ),
    (
        "pico",
        {},
        "pwmio.PWMOut(board.GP16)",
        "pwmio.PWMOut(board.GP1, variable_frequency=True)",
        "Invalid",
    ),
    ("pico", {}, "import audiocore", "import audioio", "ImportError"),
    ("pico", {}, "board.GP0", "board.DISPLAY", "AttributeError"),
]


@pytest.mark.parametrize(
    ("board", "options", "allowed", "refused", "error"),
    [("pybadge", {}, *case) for case in PYBADGE] + OTHERS,
)
def test_refusal(little_device, board, options, allowed, refused, error):
    device = little_device(f"{PRELUDE}\n{allowed}\nprint('allowed')\n{refused}", board, **options)
    assert device.console[0] == "allowed"
    assert error in device.crash.splitlines()[-1]


@pytest.mark.parametrize("name", BOARDS)
def test_pins_are_those_of_the_boards_own_build(name):
    board = BOARDS[name]
    path = f"board_definitions/{board.board_id}/__init__.pyi"
    stub = distribution("circuitpython-stubs").locate_file(path).read_text(encoding="utf-8")
    assert board.pins == dict(re.findall(r"(\w+): microcontroller.Pin +# (?!CYW)(\w+)", stub))
