"""fontio, and terminalio.FONT as an English build has it: 6x12 and ASCII only."""

from functools import cache
from typing import Any, NamedTuple

from host_sim.virtual import blinka
from host_sim.virtual.native.bitmaps import Bitmap

_WIDTH, _HEIGHT = 6, 12
_PRINTABLE = range(0x20, 0x7F)


class Glyph(NamedTuple):
    bitmap: Bitmap
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


class BuiltinFont:
    def __init__(self) -> None:
        self.bitmap = Bitmap(_WIDTH * len(_PRINTABLE), _HEIGHT, 2)
        self.bitmap._values[:] = _sheet()

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if codepoint not in _PRINTABLE:
            return None
        return Glyph(self.bitmap, _PRINTABLE.index(codepoint), _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)


@cache
def _sheet() -> Any:
    font = blinka.load("terminalio").FONT
    shapes = [font.get_glyph(codepoint).bitmap for codepoint in _PRINTABLE]
    return [[shape[x, y] for shape in shapes for x in range(_WIDTH)] for y in range(_HEIGHT)]
