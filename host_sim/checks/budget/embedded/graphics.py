"""displayio's objects. They draw nothing, and take as much heap as the board's.

An instance takes 16 bytes, and 8 for each attribute in steps of two: count before adding one.
"""

from host_sim.stand_ins import Rectangle, TileGridBase  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INLINE_TILES = 4


def block(size: int) -> tuple[None, ...]:
    """One allocation of that many bytes."""
    return (None,) * max(1, (size - 5) // 4)


class Bitmap:
    """48 bytes, and rows padded to 32 bits."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while (value_count - 1) >> bits:
            bits *= 2
        self.width = width
        self.height = height
        self.bits_per_value = bits
        self._data = block((width * bits + 31) // 32 * 4 * height)

    def __getitem__(self, index: object) -> int:
        return 0

    def __setitem__(self, index: object, value: int) -> None:
        pass

    def fill(self, value: int) -> None:
        pass


class Palette:
    """16 bytes, and 16 for each colour."""

    def __init__(self, color_count: int) -> None:
        self._length = color_count
        self._data = block(16 * (color_count - 1)) if color_count > 1 else None

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> int:
        return 0

    def __setitem__(self, index: int, value: int) -> None:
        pass

    def make_transparent(self, index: int) -> None:
        pass

    make_opaque = make_transparent


class TileGrid(TileGridBase):
    """96 bytes, and a byte for each tile if there are more than four."""

    transpose_xy = False

    def _make_tiles(self, default_tile: int) -> None:
        length = self.width * self.height
        # Up to four tiles are packed in an integer, which stays small while they are under 64.
        self._data: Any = default_tile
        if length > _INLINE_TILES:
            self._data = bytearray(length)
        if length > 1:
            for index in range(length):
                self[index] = default_tile

    def __getitem__(self, index: Any) -> Any:
        index = self._place(index)
        if self.width * self.height > _INLINE_TILES:
            return self._data[index]
        return self._data >> 8 * index & 0xFF

    def __setitem__(self, index: Any, value: int) -> None:
        index = self._place(index)
        if self.width * self.height > _INLINE_TILES:
            self._data[index] = value
        else:
            self._data = self._data & ~(0xFF << 8 * index) | value << 8 * index


class Group(list):  # type: ignore[type-arg]
    """48 bytes, and a list of its layers."""

    hidden = False
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x = x
        self.y = y
        if scale != 1:
            self.scale = scale
        if type(self) is not Group:  # on the board, a subclass wraps a whole native group
            self._data = block(16)


def readinto(
    bitmap: Bitmap,
    file: "Any",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    elements = -(-bitmap.width * bits_per_pixel // (8 * element_size))
    file.seek(elements * element_size * bitmap.height, 1)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    pass


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int = 0,
    y2: int = 0,
    skip_source_index: int = 0,
    skip_dest_index: int = 0,
) -> None:
    pass
