"""The NeoPixel rings, turned like the screen and kept under a current limit."""

from __future__ import annotations

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

PIXELS = 24

# The port has no fuse, and 24 white pixels would draw 1.44 A.
_LIMIT_MA = const(150)
_CHANNEL_MA = const(20)
_DARK_PIXEL_MA = const(1)


class Ring:
    """Positions count clockwise from the top. Of several rings, 0 is the innermost."""

    def __init__(self, pixels: NeoPixel, first: int, direction: int) -> None:
        self.rings = pixels.n // PIXELS
        self._pixels = pixels
        self._first = first
        self._direction = direction
        self._turn = 0
        self._level = 0
        self._loads = array("H", bytes(2 * pixels.n))  # red + green + blue of each pixel
        self._most_load = (_LIMIT_MA - _DARK_PIXEL_MA * pixels.n) * 255 // _CHANNEL_MA
        self.clear()
        self.show()

    def adjust(self, level: int, turn: int) -> None:
        """Set the brightness, in 256ths, and by how many pixels to turn what is drawn next."""
        self._level = level
        self._turn = turn
        self._changed = True

    def clear(self) -> None:
        self._pixels.fill(0)
        for index in range(len(self._loads)):
            self._loads[index] = 0
        self._load = 0
        self._changed = True

    def set(self, position: int, colour: int, ring: int = -1) -> None:
        index = (self._first + self._direction * (position + self._turn)) % PIXELS
        index += ring % self.rings * PIXELS
        load = (colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF)
        self._load += load - self._loads[index]
        self._loads[index] = load
        self._pixels[index] = colour
        self._changed = True

    def show(self) -> None:
        if self._changed:
            self._changed = False
            level = min(self._level, 256 * self._most_load // (self._load + 1))
            self._pixels.brightness = level / 256
            self._pixels.show()
