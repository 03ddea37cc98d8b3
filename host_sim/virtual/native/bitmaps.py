"""displayio's Bitmap and Palette: Blinka's, with the board's checks and NumPy's storage."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from host_sim.virtual import blinka
from host_sim.virtual.native import checks

TRANSPARENT = -1


class Bitmap(blinka.displayio.Bitmap):
    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        checks.within(width, 0, 32767, "width")
        checks.within(height, 0, 32767, "height")
        super().__init__(width, height, checks.within(value_count, 1, 65536, "value_count"))

    def _from_buffer(self, width: int, height: int, bits: int, *_: object) -> None:
        self._bmp_width, self._bmp_height = width, height
        self._bits_per_value = bits
        self._bitmask = (1 << bits) - 1
        self._read_only = False
        self._values: NDArray[Any] = np.zeros((height, width), np.uint16 if bits > 8 else np.uint8)
        self._dirty_area = blinka.Area(0, 0, width, height)
        self._needs_refresh = True

    @property
    def bits_per_value(self) -> int:
        return self._bits_per_value

    def __getitem__(self, index: Any) -> int:
        x, y = self._place(index)
        return int(self._values.item(y, x))

    def __setitem__(self, index: Any, value: int) -> None:
        x, y = self._place(index)
        self._values[y, x] = checks.within(value, 0, self._bitmask, "value")
        dirty = self._dirty_area
        if not (dirty.x1 <= x < dirty.x2 and dirty.y1 <= y < dirty.y2):
            self.dirty(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        self._values[:] = checks.within(value, 0, self._bitmask, "value")
        self.dirty()

    def _place(self, index: Any) -> tuple[int, int]:
        width, height = self._bmp_width, self._bmp_height
        if isinstance(index, int):
            y, x = divmod(checks.within(index, 0, width * height - 1, "index", IndexError), width)
            return x, y
        x, y = index
        checks.within(x, 0, width - 1, "x", IndexError)
        return x, checks.within(y, 0, height - 1, "y", IndexError)

    def _get_pixel(self, x: int, y: int) -> int:
        return self[x, y]

    def _set_dirty_area(self, dirty_area: Any) -> None:
        super()._set_dirty_area(dirty_area)
        self._needs_refresh = True

    def _finish_refresh(self) -> None:
        super()._finish_refresh()
        self._needs_refresh = False


class Palette(blinka.displayio.Palette):
    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        super().__init__(checks.within(color_count, 1, 32767, "color_count"), dither=dither)
        self._table: NDArray[np.int32] | None = None

    def __getitem__(self, index: int) -> int:
        return int(self._colors[self._checked(index, IndexError)].rgb888)

    def __setitem__(self, index: int, value: Any) -> None:
        if isinstance(value, tuple | list):
            value = bytes(value)  # refuses what is not 0-255, where Blinka would wrap it
        super().__setitem__(self._checked(index, IndexError), value)
        self._table = None

    def make_transparent(self, palette_index: int) -> None:
        super().make_transparent(self._checked(palette_index, ValueError))
        self._table = None

    def make_opaque(self, palette_index: int) -> None:
        super().make_opaque(self._checked(palette_index, ValueError))
        self._table = None

    def is_transparent(self, palette_index: int) -> bool:
        return bool(super().is_transparent(self._checked(palette_index, ValueError)))

    def _checked(self, index: int, error: type) -> int:
        return checks.within(index, 0, len(self._colors) - 1, "palette_index", error)

    def _rgb565(self) -> NDArray[np.int32]:
        """Each colour as the display takes it, then one entry for all values beyond the last."""
        if self._table is None:
            words = [TRANSPARENT if c.transparent else _to_565(c.rgb888) for c in self._colors]
            self._table = np.array([*words, TRANSPARENT], np.int32)
        return self._table


def _to_565(rgb: int) -> int:
    return rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F
