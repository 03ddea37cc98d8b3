"""What the page and the budget's harness share of a board's native modules. Runs on MicroPython.

The budget counts on the size of each instance: 16 bytes, and 8 for each attribute in steps of two.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CLASSES_AND_FUNCTIONS = {
    "adafruit_bus_device.i2c_device": "I2CDevice",
    "adafruit_pixelbuf": "PixelBuf",
    "bitmaptools": "blit fill_region readinto",
    "busdisplay": "BusDisplay",
    "busio": "I2C SPI",
    "digitalio": "DigitalInOut",
    "displayio": "Bitmap Group Palette TileGrid",
    "fourwire": "FourWire",
    "keypad": "Keys",
    "neopixel_write": "neopixel_write",
    "pwmio": "PWMOut",
    "vectorio": "Rectangle",
}


class Members:
    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def common_modules(*sources: object) -> "dict[str, Any]":
    """Each member comes from whichever of `sources` has it."""
    found = {name: getattr(source, name) for source in sources for name in dir(source)}
    modules: dict[str, Any] = {
        module: Members(**{name: found[name] for name in names.split()})
        for module, names in _CLASSES_AND_FUNCTIONS.items()
    }
    i2c_device = modules["adafruit_bus_device.i2c_device"]
    modules["adafruit_bus_device"] = Members(__path__="", i2c_device=i2c_device)
    modules["digitalio"].Direction = Members(OUTPUT=True)
    modules["displayio"].release_displays = lambda: None
    modules["keypad"].Event = Event
    return modules


class Event:
    def __init__(self) -> None:
        self.key_number = self.timestamp = 0
        self.pressed = False


class TileGridBase:
    hidden = flip_x = flip_y = False

    def __init__(
        self,
        bitmap: "Any",
        *,
        pixel_shader: "Any",
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.tile_width: int = tile_width or bitmap.width
        self.tile_height: int = tile_height or bitmap.height
        self._make_tiles(default_tile)

    def _make_tiles(self, default_tile: int) -> None:
        raise NotImplementedError

    def _place(self, index: "int | tuple[int, int]") -> int:
        return index if isinstance(index, int) else index[1] * self.width + index[0]


class Rectangle:
    def __init__(
        self,
        *,
        pixel_shader: "Any",
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        self.pixel_shader = pixel_shader
        self.width = width
        self.height = height
        self.x = x
        self.y = y
        self.color_index = color_index
        self.hidden = False
        self._data = self._length = None  # to take the board's 96 bytes
