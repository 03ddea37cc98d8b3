"""Text on the screen, in a font of our own: CircuitPython's has no accents."""

from __future__ import annotations

from adafruit_display_text.label import Label
from fontio import Glyph
from micropython import const

from ui.colours import WHITE
from ui.sprites import ART, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

FLUSH_LEFT, CENTRED, FLUSH_RIGHT = (0, 0), (0.5, 0), (1, 0)

_HEIGHT = const(10)
_FIRST_ASCII = const(32)
_ASCII_GLYPHS = const(95)


class _Font:
    ascent = 8
    descent = 2

    def __init__(self) -> None:
        self._bitmap = Sheet("font").bitmap
        with open(ART + "glyphs.bin", "rb") as file:
            self._metrics = file.read(3 * file.read(1)[0])  # each glyph's tile, width and advance
            self._beyond_ascii = file.read().decode()

    def get_bounding_box(self) -> tuple[int, int]:
        return 6, _HEIGHT

    def get_glyph(self, code: int) -> Glyph:
        index = code - _FIRST_ASCII
        if not 0 <= index < _ASCII_GLYPHS:
            index = self._beyond_ascii.find(chr(code))
            index = ord("?") - _FIRST_ASCII if index < 0 else _ASCII_GLYPHS + index
        tile, width, advance = self._metrics[3 * index : 3 * index + 3]
        return Glyph(self._bitmap, tile, width, _HEIGHT, 0, -self.descent, advance, 0)


_font = _Font()


def write(
    group: Group,
    text: str,
    x: int,
    y: int,
    colour: int = WHITE,
    align: tuple[float, float] = FLUSH_LEFT,
    pitch: int = 11,
) -> Label:
    """A label whose top is at `y`, and whose lines are `pitch` pixels apart."""
    label = Label(
        _font,
        text=text,
        color=colour,
        line_spacing=(pitch + 0.5) / _HEIGHT,  # the label rounds down
        anchor_point=align,
        anchored_position=(x, y),
    )
    group.append(label)
    return label


def rewrite(label: Label, text: str, colour: int) -> None:
    label.text = text
    if label.color != colour:
        label.color = colour
