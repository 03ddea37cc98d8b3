"""Little firmwares, so that the simulator's tests do not depend on Plouf's own."""

import itertools
import shutil
import textwrap
from importlib.util import find_spec

import pytest

from host_sim.device import Device

# Names each button on the screen, on the console and in nvm, and says when it is shaken.
ECHO = """
import time, adafruit_lis3dh, board, displayio, keypad, microcontroller, neopixel
import random
NAMES = ("B", "A", "Start", "Select", "Right", "Down", "Up", "Left")
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True)
sensor = adafruit_lis3dh.LIS3DH_I2C(board.I2C())
sensor.range = adafruit_lis3dh.RANGE_4_G
ring = neopixel.NeoPixel(board.D2, 24)
class Label(displayio.TileGrid):
    def set(self, text):
        self.text = text
        self.bitmap.fill(0)
        for x, letter in enumerate(text):
            self.bitmap[x, ord(letter) % 12] = 1
palette = displayio.Palette(2)
palette[1] = 0xFFFFFF
label = Label(displayio.Bitmap(90, 12, 2), pixel_shader=palette, x=4, y=20)
label.set("Yellow kept %d" % microcontroller.nvm[0])
board.DISPLAY.auto_refresh = False
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(label)
print("game pool")
print("players yellow green")
while True:
    event = keys.events.get()
    if event and event.pressed:
        name = NAMES[event.key_number]
        if name == "Select":
            raise KeyError("no such frog")
        label.set("Pressed " + name)
        ring[event.key_number] = (0, 60, 0)
        microcontroller.nvm[0] = event.key_number
        print("#", name, random.randint(1, 1000000))
    if sum(g * g for g in sensor.acceleration) > 400 and label.text != "Shaken":
        label.set("Shaken")
        print("# Shaken")
    board.DISPLAY.refresh()
    time.sleep(0.01)
"""


@pytest.fixture(scope="session")
def adafruit_libraries(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libraries")
    for name in ("neopixel", "adafruit_lis3dh", "adafruit_st7735r", "adafruit_ticks"):
        shutil.copy(find_spec(name).origin, folder)
    return folder


@pytest.fixture
def little_drive(tmp_path, adafruit_libraries):
    """Makes a drive with that code.py, any other files, and Adafruit's libraries."""
    numbers = itertools.count()

    def make(code=ECHO, files=None):
        folder = tmp_path / f"drive{next(numbers)}"
        shutil.copytree(adafruit_libraries, folder / "lib")
        for name, text in {"code.py": code, **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
        return folder

    return make


@pytest.fixture
def little_device(little_drive):
    """Boots such a drive. The program then idles, and keeps its pins and its picture."""
    devices = []

    def boot(code=ECHO, board="pybadge", files=None, **options):
        idling = textwrap.dedent(code) + "\nimport time\nwhile True: time.sleep(1)\n"
        devices.append(Device(board, firmware=little_drive(idling, files), **options))
        return devices[-1]

    yield boot
    for device in devices:
        device.close()
