"""Text on the screen, in a font of our own: CircuitPython's has no accents.

A label on the screen would take 650 bytes, and 96 for each letter. So one label lays out each line
in turn, and the screen gets a picture of it.
"""

from __future__ import annotations

from collections import namedtuple

import bitmaptools
from adafruit_display_text.label import Label
from displayio import Bitmap, Group, TileGrid
from micropython import const

from ui.colours import WHITE
from ui.sprites import Sheet, art_file, palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FLUSH_LEFT, CENTRED, FLUSH_RIGHT = range(3)

_HEIGHT = const(10)
# As in `fontio`, which some languages' builds lack.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class _Font:
    ascent = 8
    descent = 2

    def __init__(self) -> None:
        self.bitmap = Sheet("font").bitmap
        with art_file("glyph_table") as file:
            self.table = file.read(3 * file.read(1)[0])  # each glyph's tile, width and advance
            self.text = file.read().decode()

    def get_bounding_box(self) -> tuple[int, int]:
        return 6, _HEIGHT

    def get_glyph(self, code: int) -> Any:
        index = 3 * max(0, self.text.find(chr(code)))  # the first is a question mark
        tile, width, step = self.table[index : index + 3]
        return Glyph(self.bitmap, tile, width, _HEIGHT, 0, -self.descent, step, 0)


_font = _Font()
_label = Label(_font, text="")


class Text(Group):
    """Lines that are `pitch` pixels apart. The first one's top is at `y`."""

    def __init__(
        self,
        group: Group,
        text: str,
        x: int,
        y: int,
        colour: int = WHITE,
        align: int = FLUSH_LEFT,
        pitch: int = 11,
    ) -> None:
        super().__init__(x=x, y=y)
        self.text = ""
        self.align = align
        self.pitch = pitch
        self.palette = palette([0, colour])
        self.set(text)
        group.append(self)

    def set(self, text: str, colour: int = 0) -> None:
        """Only the lines that change are drawn again."""
        if colour and colour != self.palette[1]:
            self.palette[1] = colour
        if text == self.text:
            return
        before, lines = self.text.split("\n"), text.split("\n") if text else []
        self.text = text
        while len(self) > len(lines):
            self.pop()
        for row, line in enumerate(lines):
            if row < len(self):
                if line == before[row]:
                    continue
                self.pop(row)
            bitmap = _draw(line or " ")
            x, y = -(bitmap.width * self.align // 2), row * self.pitch
            self.insert(row, TileGrid(bitmap, pixel_shader=self.palette, x=x, y=y))


def _draw(line: str) -> Bitmap:
    _label.text = line
    bitmap, sheet = Bitmap(_label.width, _HEIGHT, 2), _font.bitmap
    glyphs: Any = _label[0]
    for glyph in glyphs:
        width = glyph.tile_width
        row, x = divmod(glyph[0] * width, sheet.width)
        y = row * _HEIGHT
        bitmaptools.blit(bitmap, sheet, glyph.x, 0, x1=x, y1=y, x2=x + width, y2=y + _HEIGHT)
    _label.text = ""
    return bitmap
