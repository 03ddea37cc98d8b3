"""Reads the texts on the screen from the sprites that have a `text`."""

from collections.abc import Iterator
from typing import NamedTuple

from host_sim.virtual.native.layers import Group


class ShownLabel(NamedTuple):
    text: str
    x: int
    y: int
    width: int
    height: int


def shown_labels(group: Group, x: int = 0, y: int = 0, scale: int = 1) -> Iterator[ShownLabel]:
    """Those not hidden or blank, in the order in which they are drawn."""
    if group._hidden_group:
        return
    x, y, scale = x + group._group_x * scale, y + group._group_y * scale, scale * group._scale
    for layer in group._layers:
        if isinstance(layer, Group):
            yield from shown_labels(layer, x, y, scale)
        elif getattr(layer, "text", "").strip() and not layer.hidden:
            size = layer.tile_width * scale, layer.tile_height * scale
            yield ShownLabel(layer.text, x + layer.x * scale, y + layer.y * scale, *size)
