"""Text on the screen: lines that stay, and lines that change."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, TileGrid

from ui import MIDDLE, font, redraws
from ui.colours import WHITE
from ui.font import LINE_HEIGHT
from ui.sprites import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

# Where `x` is in a line, in halves of its width.
FLUSH_LEFT, CENTRED, FLUSH_RIGHT = range(3)

LINE_PITCH = 11


class Label(TileGrid):
    """A picture of one line, whose top is at `y`. It keeps its `text` for whoever reads it out."""

    def __init__(
        self, group: Group, text: str, picture: Bitmap, x: int, y: int, colour: int
    ) -> None:
        super().__init__(picture, pixel_shader=palette([0, colour]), x=x, y=y)
        self.text = text
        group.append(self)

    def recolour(self, colour: int) -> None:
        colours: Any = self.pixel_shader
        if colour != colours[1]:
            colours[1] = colour


class DynamicLabel(Label):
    """A line that changes. It keeps one picture, `room_px` wide, and redraws only what it must."""

    def __init__(self, group: Group, x: int, y: int, room_px: int, align: int = FLUSH_LEFT) -> None:
        picture = Bitmap(room_px, LINE_HEIGHT, 2)
        super().__init__(group, "", picture, x - room_px * align // 2, y, WHITE)
        self._align = align
        self._colour = WHITE
        self._ink_left = self._ink_right = 0
        self._is_waiting = False

    def set(self, text: str, colour: int = WHITE) -> None:
        if text != self.text or (text and colour != self._colour):
            self.text = text
            self._colour = colour
            if not self._is_waiting:
                self._is_waiting = True
                redraws.later(self._draw, self.tile_width * LINE_HEIGHT)

    def _draw(self) -> None:
        picture: Any = self.bitmap
        self._is_waiting = False
        if self._ink_left < self._ink_right:
            bitmaptools.fill_region(picture, self._ink_left, 0, self._ink_right, LINE_HEIGHT, 0)
        glyphs, width = font.glyphs_of(self.text)
        self._ink_left = max(0, (picture.width - width) * self._align // 2)
        self._ink_right = min(self._ink_left + width, picture.width)
        if glyphs:
            font.draw(picture, glyphs, self._ink_left)
            self.recolour(self._colour)


def write(
    group: Group, text: str, x: int, y: int, colour: int = WHITE, align: int = FLUSH_LEFT
) -> Label:
    """One line that stays as it is."""
    glyphs, width = font.glyphs_of(text)
    picture = Bitmap(max(width, 1), LINE_HEIGHT, 2)
    font.draw(picture, glyphs, 0)
    return Label(group, text, picture, x - width * align // 2, y, colour)


def centre(group: Group, text: str, y: int, colour: int = WHITE) -> Label:
    return write(group, text, MIDDLE, y, colour, CENTRED)
