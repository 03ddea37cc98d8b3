"""Pictures from the art folder, and plain boxes."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from ui import WIDTH
from ui.colours import die_colours, player_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

# Where a sprite waits until it is needed. A hidden one would be redrawn at its old place too.
OFF_SCREEN = -99

_HEAD_BYTES = 5
_COLOUR_BYTES = 3


def art_file(name: str) -> BufferedReader:
    return open(__file__[: __file__.rfind("sprites")] + f"art/{name}.bin", "rb")


class Sheet:
    """A row of tiles. Its file has a header, the palette, and the pixels; colour 0 is clear."""

    def __init__(self, name: str) -> None:
        with art_file(name) as file:
            self.width, self.height, tiles, bits, self.palette = _read_head(file)
            self.bitmap = Bitmap(self.width * tiles, self.height, 1 << bits)
            bitmaptools.readinto(self.bitmap, file, bits)

    def sprite(
        self, group: Group, x: int, y: int, tile: int = 0, colours: Palette | None = None
    ) -> TileGrid:
        return self.grid(group, x, y, 1, 1, tile, colours)

    def grid(
        self,
        group: Group,
        x: int,
        y: int,
        columns: int,
        rows: int,
        tile: int = 0,
        colours: Palette | None = None,
    ) -> TileGrid:
        grid = TileGrid(
            self.bitmap,
            pixel_shader=colours or self.palette,
            width=columns,
            height=rows,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
            x=x,
            y=y,
        )
        group.append(grid)
        return grid


def picture(group: Group, name: str, y: int) -> None:
    """A large one, centred. It comes in strips, since a crowded heap has no block for it whole."""
    with art_file(name) as file:
        width, height, strips, bits, colours = _read_head(file)
        for strip in range(strips):
            bitmap = Bitmap(width, height, 1 << bits)
            bitmaptools.readinto(bitmap, file, bits)
            x, top = (WIDTH - width) // 2, y + strip * height
            group.append(TileGrid(bitmap, pixel_shader=colours, x=x, y=top))


def _read_head(file: BufferedReader) -> tuple[int, int, int, int, Palette]:
    width, height, count, bits, colours = file.read(_HEAD_BYTES)
    shades = [int.from_bytes(file.read(_COLOUR_BYTES), "big") for _ in range(colours)]
    return width, height, count, bits, palette(shades)


def palette(colours: list[int]) -> Palette:
    table = Palette(len(colours))
    for index, colour in enumerate(colours):
        table[index] = colour
    table.make_transparent(0)
    return table


def player_palette(colour: int) -> Palette:
    return palette(player_colours(colour))


def die_palette(face_colour: int) -> Palette:
    return palette(die_colours(face_colour))


def box(group: Group, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
    """It is drawn twice as fast as a sprite."""
    colours = Palette(1)
    colours[0] = colour
    rectangle = Rectangle(pixel_shader=colours, width=width, height=height, x=x, y=y)
    group.append(rectangle)
    return rectangle


# displayio redraws a sprite whenever one of these is set, even to the value that it had.


def show_tile(sprite: TileGrid, tile: int, index: int = 0) -> None:
    if sprite[index] != tile:
        sprite[index] = tile


def show_in(sprite: TileGrid, colours: Palette) -> None:
    if sprite.pixel_shader is not colours:
        sprite.pixel_shader = colours


def show(sprite: TileGrid | Rectangle, is_shown: bool) -> None:
    if sprite.hidden == is_shown:
        sprite.hidden = not is_shown
