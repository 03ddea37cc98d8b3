"""A font of our own, since CircuitPython's has no accents, and lines drawn in it.

Adafruit's display_text is not used: its labels would take 9 KB of the heap and each letter four
times as long to draw, and its wrapping alone 1.4 KB.
"""

from __future__ import annotations

from array import array

import bitmaptools

from ui.sprites import Sheet, art_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

LINE_HEIGHT = 10

# Glyphs lie side by side in the atlas: those of ASCII from the space on, then the others.
_SPACE = 32
_ASCII_GLYPHS = 95
_QUESTION_MARK = 63 - _SPACE


def _read_table() -> tuple[array[int], str]:
    """The x in the atlas at which each glyph starts, and the characters beyond ASCII."""
    with art_file("glyph_table") as file:
        count = file.read(1)[0]  # of starts, with one more for the end of the last glyph
        starts = array("H", file.read(2 * count))
        return starts, file.read().decode()


_atlas = Sheet("font").bitmap
_starts, _beyond_ascii = _read_table()


def glyphs_of(text: str) -> tuple[bytes, int]:
    """What `draw` takes, and how many pixels wide it will be."""
    glyphs = bytes(map(_glyph_of, map(ord, text)))
    width = len(glyphs)  # a gap follows each
    for glyph in glyphs:
        width += _starts[glyph + 1] - _starts[glyph]
    return glyphs, width


def draw(picture: Bitmap, glyphs: bytes, left: int) -> None:
    """What passes the picture's edge is cut off."""
    starts, blit, room = _starts, bitmaptools.blit, picture.width
    for glyph in glyphs:
        start, end = starts[glyph], starts[glyph + 1]
        if glyph and left < room:
            blit(picture, _atlas, left, 0, x1=start, x2=end)
        left += end - start + 1


def _glyph_of(code: int) -> int:
    if _SPACE <= code < _SPACE + _ASCII_GLYPHS:
        return code - _SPACE
    index = _beyond_ascii.find(chr(code))
    return _QUESTION_MARK if index < 0 else _ASCII_GLYPHS + index
