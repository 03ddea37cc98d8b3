"""Pictures from the art folder, and plain boxes."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid

from ui.colours import die_colours, player_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def art_file(name: str) -> Any:
    return open(__file__[: __file__.rfind("sprites")] + f"art/{name}.bin", "rb")


class Sheet:
    """A row of tiles. Its file has a header, the palette, and the pixels; colour 0 is clear."""

    def __init__(self, name: str) -> None:
        with art_file(name) as file:
            self.width, self.height, count, bits, colours = file.read(5)
            self.palette = palette([int.from_bytes(file.read(3), "big") for _ in range(colours)])
            self.bitmap = Bitmap(self.width * count, self.height, 1 << bits)
            bitmaptools.readinto(self.bitmap, file, bits)

    def sprite(
        self, group: Group, x: int, y: int, tile: int = 0, colours: Palette | None = None
    ) -> TileGrid:
        sprite = TileGrid(
            self.bitmap,
            pixel_shader=colours or self.palette,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
            x=x,
            y=y,
        )
        group.append(sprite)
        return sprite


def palette(colours: list[int]) -> Palette:
    table = Palette(len(colours))
    for index, colour in enumerate(colours):
        table[index] = colour
    table.make_transparent(0)
    return table


def player_palette(colour: int) -> Palette:
    return palette(player_colours(colour))


def die_palette(face: int) -> Palette:
    return palette(die_colours(face))


def box(group: Group, x: int, y: int, width: int, height: int, colour: int) -> TileGrid:
    colours = Palette(1)
    colours[0] = colour
    sprite = TileGrid(Bitmap(width, 1, 1), pixel_shader=colours, height=height, x=x, y=y)
    group.append(sprite)
    return sprite


# displayio redraws a sprite whenever one of these is set, even to the value that it had.


def show_tile(sprite: TileGrid, tile: int) -> None:
    if sprite[0] != tile:
        sprite[0] = tile


def show_in(sprite: TileGrid, colours: Palette) -> None:
    if sprite.pixel_shader is not colours:
        sprite.pixel_shader = colours


def show(sprite: TileGrid, shown: bool) -> None:
    if sprite.hidden == shown:
        sprite.hidden = not shown
