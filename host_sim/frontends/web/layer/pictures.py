"""displayio's Bitmap and Palette, and bitmaptools. MicroPython's framebuf moves the pixels."""

from array import array

from framebuf import GS8, RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

    Source = tuple[memoryview, int, int, int, int]  # pixels, width, height, format and stride

_BYTE_VALUES = 256

_unpackings: "dict[int, list[bytes]]" = {}


class Watched:
    """Counts changes, so that a screen on which nothing moves is not painted again."""

    _changes = 0

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)
        note_change()


def note_change() -> None:
    Watched._changes += 1


class Bitmap:
    """A byte for each pixel."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if value_count > _BYTE_VALUES:
            raise NotImplementedError("a bitmap of more than 256 values")
        self.width = width
        self.height = height
        self._values = bytearray(width * height)

    def _canvas(self) -> "Any":
        """To draw on, at once."""
        note_change()
        return FrameBuffer(self._values, self.width, self.height, GS8)

    def _part(self, x: int, y: int, width: int, height: int) -> "Source":
        return memoryview(self._values)[y * self.width + x :], width, height, GS8, self.width


class Palette:
    def __init__(self, color_count: int) -> None:
        self._colours = [0] * color_count
        self._is_clear = [False] * color_count
        self._made_lookup: tuple[int, Any] | None = None

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour
        self._forget_lookup()

    def make_transparent(self, palette_index: int) -> None:
        self._is_clear[palette_index] = True
        self._forget_lookup()

    def make_opaque(self, palette_index: int) -> None:
        self._is_clear[palette_index] = False
        self._forget_lookup()

    def _forget_lookup(self) -> None:
        self._made_lookup = None
        note_change()

    def _lookup(self) -> "tuple[int, Any]":
        """What `blit` takes: a colour that stands for clear, and the colour of every value."""
        if not self._made_lookup:
            words = [rgb565(colour) for colour in self._colours]
            clear = 0
            while clear in words:
                clear += 1
            table = array("H", [clear] * _BYTE_VALUES)
            for index, word in enumerate(words):
                if not self._is_clear[index]:
                    table[index] = word
            self._made_lookup = clear, FrameBuffer(table, _BYTE_VALUES, 1, RGB565)
        return self._made_lookup


def rgb565(rgb: int) -> int:
    return rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    dest_bitmap._canvas().fill_rect(x1, y1, x2 - x1, y2 - y1, value)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: "int | None" = None,
    y2: "int | None" = None,
    skip_source_index: "int | None" = None,
) -> None:
    width = (source_bitmap.width if x2 is None else x2) - x1
    height = (source_bitmap.height if y2 is None else y2) - y1
    skipped = -1 if skip_source_index is None else skip_source_index
    if width and height:
        dest_bitmap._canvas().blit(source_bitmap._part(x1, y1, width, height), x, y, skipped)


def readinto(bitmap: Bitmap, file: "IO[bytes]", bits_per_pixel: int) -> None:
    pixels_of = _unpacking(bits_per_pixel)
    row_bytes = (bitmap.width * bits_per_pixel + 7) // 8
    values = b"".join([pixels_of[byte] for byte in file.read(row_bytes * bitmap.height)])
    stride = row_bytes * 8 // bits_per_pixel
    bitmap._canvas().blit((values, bitmap.width, bitmap.height, GS8, stride), 0, 0)


def _unpacking(bits: int) -> "list[bytes]":
    """The pixels in each byte. The first is in its lowest bits."""
    if bits not in _unpackings:
        mask, shifts = (1 << bits) - 1, range(0, 8, bits)
        _unpackings[bits] = [
            bytes([byte >> shift & mask for shift in shifts]) for byte in range(_BYTE_VALUES)
        ]
    return _unpackings[bits]
