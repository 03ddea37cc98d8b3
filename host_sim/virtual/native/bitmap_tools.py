"""The part of bitmaptools that is modelled, with the board's checks."""

from typing import IO

import numpy as np

from host_sim.virtual.native import checks
from host_sim.virtual.native.bitmaps import Bitmap


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if not 0 <= checks.integer(value, "value") <= dest_bitmap._bitmask:
        raise ValueError("out of range of target")
    _check_region(dest_bitmap, x1, y1, x2, y2)
    dest_bitmap._values[y1:y2, x1:x2] = value
    dest_bitmap.dirty(x1, y1, x2, y2)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    checks.within(x, 0, dest_bitmap.width, "x")
    checks.within(y, 0, dest_bitmap.height, "y")
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check_region(source_bitmap, x1, y1, x2, y2)
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    target = dest_bitmap._values[y : y + y2 - y1, x : x + x2 - x1]
    height, width = target.shape
    source = source_bitmap._values[y1 : y1 + height, x1 : x1 + width]
    wanted = np.ones(target.shape, bool)
    if skip_source_index is not None:
        wanted &= source != skip_source_index
    if skip_dest_index is not None:
        wanted &= target != skip_dest_index
    target[wanted] = source[wanted]
    dest_bitmap.dirty(x, y, x + width, y + height)


def readinto(
    bitmap: Bitmap,
    file: IO[bytes],
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if element_size not in (1, 2, 4):
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits_per_pixel not in (1, 2, 4, 8, 16):
        raise ValueError(f"the simulator reads 1, 2, 4, 8 or 16 bits a pixel, not {bits_per_pixel}")
    width, height = bitmap.width, bitmap.height
    elements = -(-width * bits_per_pixel // (8 * element_size))
    data = file.read(elements * element_size * height)
    if len(data) < elements * element_size * height:
        raise EOFError
    cells = np.frombuffer(data, np.uint8).reshape(height, elements, element_size)
    rows = (cells[:, :, ::-1] if swap_bytes_in_element else cells).reshape(height, -1)
    if bits_per_pixel == 16:
        values = np.ascontiguousarray(rows).view("<u2")
    else:
        shifts = np.arange(0, 8, bits_per_pixel, dtype=np.uint8)
        pixels = rows[:, :, None] >> (shifts[::-1] if reverse_pixels_in_element else shifts)
        values = pixels.reshape(height, -1) & (1 << bits_per_pixel) - 1
    values = values[::-1, :width] if reverse_rows else values[:, :width]
    bitmap._values[:] = values.astype(np.uint16) & bitmap._bitmask
    bitmap.dirty()


def _check_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    checks.within(x2, checks.within(x1, 0, bitmap.width, "x1"), bitmap.width, "x2")
    checks.within(y2, checks.within(y1, 0, bitmap.height, "y1"), bitmap.height, "y2")
