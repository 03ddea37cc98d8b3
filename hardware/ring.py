"""A chain of NeoPixel rings, turned like the screen and kept under a current limit."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

POSITIONS = 24  # round any ring, whatever its pixels
_FULL_LEVEL = 256

# A PyBadge's port has no fuse, and 24 white pixels would draw 1.44 A.
_PORT_LIMIT_MA = 150
_MOST_PIXELS_ON_A_PORT = 120
_LONG_CHAIN_LIGHT_MA = 100  # little enough for the smallest supply that a disc might be given
DARK_PIXEL_MA = 1
_FULL_CHANNEL_MA = 20
_FULL_CHANNEL = 255


def default_limit_ma(pixels: int) -> int:
    """A long chain is over the port's limit even when dark, so it has a supply of its own."""
    if pixels <= _MOST_PIXELS_ON_A_PORT:
        return _PORT_LIMIT_MA
    return pixels * DARK_PIXEL_MA + _LONG_CHAIN_LIGHT_MA


class Ring:
    """Rings are numbered from the smallest. Positions and offsets go clockwise from the top.

    Draw each picture from `clear`. Its load is the sum of all channels, which its current follows.
    """

    def __init__(
        self, pixels: NeoPixel, sizes: list[int], top_pixel: int, direction: int, limit_ma: int
    ) -> None:
        """`sizes` is in the order of the wire, and `top_pixel` is the largest ring's."""
        rings = sorted([(size, sum(sizes[:ring])) for ring, size in enumerate(sizes)])
        self.sizes = [size for size, _ in rings]
        self.level = 0  # the brightness, in 256ths
        self.turn = 0  # by how many positions to turn what is drawn next
        self._starts = [start for _, start in rings]
        self._pixels = pixels
        self._top_pixel = top_pixel
        self._direction = direction
        light_ma = max(0, limit_ma - sum(sizes) * DARK_PIXEL_MA)
        self._load_limit = light_ma * _FULL_CHANNEL // _FULL_CHANNEL_MA
        self._load = 0
        self._level_sent = -1
        self._blinking: list[tuple[int, int, int]] = []  # a pixel, and its two colours
        self._changed = True
        self.show()  # a reload leaves the ring lit

    def adjust(self, level: int, turn: int) -> None:
        self.level = level
        self.turn = turn
        self._changed = True

    def clear(self) -> None:
        if self._load:
            self._load = 0
            self._blinking.clear()
            self._pixels.fill(0)
            self._changed = True

    def set(self, position: int, colour: int, ring: int = -1, offset: int = 0) -> None:
        """The pixel nearest to that position, or `offset` pixels further on."""
        self._pixels[self._index(position, ring, offset)] = colour
        self._add_load(colour, 1)

    def fill(self, colour: int, ring: int = -1) -> None:
        for index in range(self._starts[ring], self._starts[ring] + self.sizes[ring]):
            self._pixels[index] = colour
        self._add_load(colour, self.sizes[ring])

    def set_blinking(self, position: int, colour: int, other: int, ring: int, offset: int) -> None:
        """`other` must be the darker. `blink` switches between them."""
        self.set(position, colour, ring, offset)
        self._blinking.append((self._index(position, ring, offset), colour, other))

    def blink(self, is_on: bool) -> None:
        for index, colour, other in self._blinking:
            self._pixels[index] = colour if is_on else other
            self._changed = True

    def show(self) -> None:
        if self._changed:
            self._changed = False
            level = min(self.level, _FULL_LEVEL * self._load_limit // (self._load + 1))
            if level != self._level_sent:  # which rescales every pixel
                self._level_sent = level
                self._pixels.brightness = level / _FULL_LEVEL
            self._pixels.show()

    def _index(self, position: int, ring: int, offset: int) -> int:
        size = self.sizes[ring]
        top = self._top_pixel * POSITIONS * size // self.sizes[-1]
        turned = top + self._direction * (position + self.turn) * size
        pixel = (turned + POSITIONS // 2) // POSITIONS + self._direction * offset
        return self._starts[ring] + pixel % size

    def _add_load(self, colour: int, pixels: int) -> None:
        """A pixel that is drawn over counts twice, which errs on the safe side."""
        self._load += pixels * ((colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF))
        self._changed = True
