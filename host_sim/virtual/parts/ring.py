"""A chain of NeoPixel rings, which keeps the last bytes sent to it for as long as it has power."""

from dataclasses import dataclass
from typing import NamedTuple

from host_sim.virtual.parts.wire import Wire

PIXELS = 24
_CHANNEL_MA = 20
_IDLE_MA = 1

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class RingLayout:
    first: int  # the largest ring's pixel at the top
    clockwise: bool
    order: str
    sizes: tuple[int, ...]  # in the order of the wire
    is_listed: bool  # by PLOUF_RING_PIXELS, whose pixels are reported as they are on the wire


class Place(NamedTuple):
    ring: int  # counted from the smallest
    turns: float  # clockwise from the top, from 0 up to 1


class Ring:
    def __init__(self, layout: RingLayout, data: Wire) -> None:
        self._layout = layout
        self._count = sum(layout.sizes)
        self._pixels, self.places = _arranged(layout)
        self.latched = bytes(self._count * len(layout.order))
        self.peak_ma = self.current_ma()
        data.on_pixels = self._receive

    def colours(self) -> list[Colour]:
        """One for each of `places`. A white LED adds to all three."""
        layout = self._layout
        order, size = layout.order, len(layout.order)
        offsets = [order.index(channel) for channel in "RGB"]
        colours = []
        for pixel in self._pixels:
            levels = self.latched[pixel * size : (pixel + 1) * size]
            white = sum(levels[3:])
            red, green, blue = (min(255, levels[offset] + white) for offset in offsets)
            colours.append((red, green, blue))
        return colours

    def current_ma(self) -> float:
        return sum(self.latched) * _CHANNEL_MA / 255 + self._count * _IDLE_MA

    def lose_power(self) -> None:
        self.latched = bytes(len(self.latched))

    def _receive(self, stream: bytes) -> None:
        self.latched = stream[: len(self.latched)] + self.latched[len(stream) :]
        self.peak_ma = max(self.peak_ma, self.current_ma())


def _arranged(layout: RingLayout) -> tuple[list[int], list[Place]]:
    """The pixels in the order in which they are reported, and where each is."""
    sizes, direction = layout.sizes, 1 if layout.clockwise else -1
    rings = sorted(range(len(sizes)), key=lambda on_wire: sizes[on_wire])
    top_turns = layout.first / max(sizes)
    places = [
        Place(rings.index(on_wire), round(direction * (pixel / size - top_turns), 9) % 1)
        for on_wire, size in enumerate(sizes)
        for pixel in range(size)
    ]
    pixels = list(range(len(places)))
    if not layout.is_listed:
        pixels.sort(key=lambda pixel: places[pixel])
    return pixels, [places[pixel] for pixel in pixels]
