"""Reads the texts on the screen from the display's labels."""

from collections.abc import Iterator
from typing import NamedTuple

from host_sim.virtual.native.layers import Group
from host_sim.virtual.parts.st7735r import HEIGHT, WIDTH


class ShownLabel(NamedTuple):
    text: str
    x: int
    y: int
    width: int
    height: int


def shown_labels(group: Group, x: int = 0, y: int = 0, scale: int = 1) -> Iterator[ShownLabel]:
    """Those not hidden, blank or wholly off the screen, in the order in which they are drawn."""
    if group._hidden_group:
        return
    x, y, scale = x + group._group_x * scale, y + group._group_y * scale, scale * group._scale
    if not hasattr(group, "_local_group"):  # what adafruit_display_text keeps its letters in
        for layer in group._layers:
            if isinstance(layer, Group):
                yield from shown_labels(layer, x, y, scale)
        return
    text = group.text
    if not text.isascii():  # a label silently drops the letters that its font lacks
        text = "".join(c for c in text if c.isascii() or group.font.get_glyph(ord(c)))
    if text.strip():
        left, top, width, height = (side * scale * group.scale for side in group.bounding_box)
        if -width < x + left < WIDTH and -height < y + top < HEIGHT:
            yield ShownLabel(text, x + left, y + top, width, height)
