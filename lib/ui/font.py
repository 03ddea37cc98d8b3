"""A font of our own, since CircuitPython's has no accents, and lines drawn in it.

Adafruit's display_text breaks paragraphs and menus into lines. Its labels are not used: their code
would take 9 KB of the heap, and each letter four times as long to draw.
"""

from __future__ import annotations

from array import array

import adafruit_display_text
import bitmaptools

from ui.sprites import Sheet, art_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap

LINE_HEIGHT = 10

# Glyphs lie side by side in the atlas: those of ASCII from the space on, then the others.
_SPACE = 32
_ASCII_GLYPHS = 95
_QUESTION_MARK = 63 - _SPACE
_NO_BREAK_SPACE = "\u00a0"
_WORDS_AT_ONCE = 11


class _WidthOnlyFont:
    """Stands for the font in Adafruit's wrapping, which only reads `get_glyph(code).shift_x`."""

    shift_x = 0  # the width of the glyph last asked for

    def get_glyph(self, code: int) -> _WidthOnlyFont:
        """Returns itself as the glyph, so that measuring a text allocates nothing."""
        glyph = _glyph_of(code)
        self.shift_x = _starts[glyph + 1] - _starts[glyph] + 1
        return self


def _read_table() -> tuple[array[int], str]:
    """The x in the atlas at which each glyph starts, and the characters beyond ASCII."""
    with art_file("glyph_table") as file:
        count = file.read(1)[0]  # of starts, with one more for the end of the last glyph
        starts = array("H", file.read(2 * count))
        return starts, file.read().decode()


_atlas = Sheet("font").bitmap
_starts, _beyond_ascii = _read_table()
_width_only_font: Any = _WidthOnlyFont()
# Deployed as source, the library has these too. They are never used, and take 4 KB.
del adafruit_display_text.LabelBase, adafruit_display_text.wrap_text_to_lines


def wrapped(text: str, room_px: int) -> list[str]:
    for mark in "!?:;":  # French sets these off with a space, where a line must not break
        text = text.replace(" " + mark, _NO_BREAK_SPACE + mark)
    words = text.split(" ")
    lines: list[str] = []
    # The library's time grows with the square of the words, so it is given a few at a time.
    for start in range(0, len(words), _WORDS_AT_ONCE):
        unfinished_line = [lines.pop()] if lines else []
        batch = " ".join(unfinished_line + words[start : start + _WORDS_AT_ONCE])
        lines += adafruit_display_text.wrap_text_to_pixels(batch, room_px, _width_only_font)
    return [line.replace(_NO_BREAK_SPACE, " ") for line in lines]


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
