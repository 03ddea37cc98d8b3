"""A chain of NeoPixel rings, which keeps the last bytes sent to it for as long as it has power."""

from dataclasses import dataclass

from host_sim.virtual.parts.wire import Wire

PIXELS = 24
_CHANNEL_MA = 20
_IDLE_MA = 1

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class RingLayout:
    first: int  # the pixel at the top
    clockwise: bool
    order: str
    rings: int


class Ring:
    def __init__(self, layout: RingLayout, data: Wire) -> None:
        self._layout = layout
        self._count = PIXELS * layout.rings
        self.latched = bytes(self._count * len(layout.order))
        self.peak_ma = self.current_ma()
        data.on_pixels = self._receive

    def colours(self) -> list[Colour]:
        """Clockwise from the top, the innermost ring first. A white LED adds to all three."""
        layout = self._layout
        order, size = layout.order, len(layout.order)
        turn = 1 if layout.clockwise else -1
        offsets = [order.index(channel) for channel in "RGB"]
        colours = []
        for place in range(self._count):
            pixel = place - place % PIXELS + (layout.first + turn * place) % PIXELS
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
