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
        self.pixels = pixels
        self.first = first
        self.direction = direction
        self.turn = 0
        self.level = 0
        self.loads = array("H", bytes(2 * pixels.n))  # red + green + blue of each pixel
        self.limit = (_LIMIT_MA - _DARK_PIXEL_MA * pixels.n) * 255 // _CHANNEL_MA
        self.clear()
        self.show()

    def adjust(self, level: int, turn: int) -> None:
        """Set the brightness, in 256ths, and by how many pixels to turn what is drawn next."""
        self.level = level
        self.turn = turn
        self.changed = True

    def clear(self) -> None:
        self.pixels.fill(0)
        for index in range(len(self.loads)):
            self.loads[index] = 0
        self.load = 0
        self.changed = True

    def set(self, position: int, colour: int, ring: int = -1) -> None:
        index = (self.first + self.direction * (position + self.turn)) % PIXELS
        index += ring % self.rings * PIXELS
        load = (colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF)
        self.load += load - self.loads[index]
        self.loads[index] = load
        self.pixels[index] = colour
        self.changed = True

    def show(self) -> None:
        if self.changed:
            self.changed = False
            level = min(self.level, 256 * self.limit // (self.load + 1))
            self.pixels.brightness = level / 256
            self.pixels.show()
