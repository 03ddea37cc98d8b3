"""Records a device as an animated GIF.

Each frame is encoded as it comes and holds only the pixels that changed, so the file is small and
a long recording needs little memory. Pillow's own writer would keep every frame whole.
"""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from host_sim.device import Device
from host_sim.formats.output_files import GIF, write_output
from host_sim.virtual.picture import picture

FRAME_MS = 40

_LAST_FRAME_MS = 1000  # a pause before it loops
_MOST_DELAY = 0xFFFF  # hundredths of a second
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_MOST_COLOURS = 255  # the other index means "as before"
_KEEP_CANVAS = 1

Words = NDArray[np.uint16]


class GifRecorder:
    def __init__(self, path: Path, device: Device) -> None:
        self._path = path
        self._device = device
        self._seen: object = None
        self._canvas: Words | None = None
        self._encoded = bytearray()
        # A frame waits here until the next one tells how long it lasted.
        self._waiting: tuple[Image.Image, tuple[int, int], int] | None = None
        self.capture()
        self.save()  # so that a path that cannot be written is refused before the play

    def capture(self) -> None:
        device = self._device
        screen, ring, backlight = device.screen(), device.ring(), device.backlight
        seen = (screen.tobytes(), ring, backlight)
        if seen == self._seen:
            return
        self._seen = seen
        words = _to_words(picture(screen, ring, device.ring_places(), backlight))
        changed = np.ones(words.shape, bool) if self._canvas is None else words != self._canvas
        if changed.any():
            self._encoded += self._encode_waiting(device.now_ms)
            self._waiting = (*_patch(words, changed), device.now_ms)
            self._canvas = words

    def save(self) -> None:
        assert self._canvas is not None
        height, width = self._canvas.shape
        header = b"GIF89a" + struct.pack("<HHBBB", width, height, 0x70, 0, 0) + _LOOP_FOR_EVER
        last = self._encode_waiting(self._device.now_ms + _LAST_FRAME_MS)
        write_output(self._path, header + self._encoded + last + b";", GIF)

    def _encode_waiting(self, until_ms: int) -> bytes:
        if self._waiting is None:
            return b""
        image, corner, since_ms = self._waiting
        # Browsers slow a delay of under 20 ms down to 100.
        delay = min(max(until_ms // 10 - since_ms // 10, 2), _MOST_DELAY)
        options = {"include_color_table": True, "transparency": 0, "disposal": _KEEP_CANVAS}
        return b"".join(GifImagePlugin.getdata(image, corner, duration=delay * 10, **options))


def _to_words(image: Image.Image) -> Words:
    """The screen's own RGB565: it loses nothing there, and leaves the glow fewer colours."""
    red, green, blue = (np.asarray(band).astype(np.uint16) for band in image.split())
    return (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(np.uint16)


def _patch(words: Words, changed: NDArray[np.bool_]) -> tuple[Image.Image, tuple[int, int]]:
    rows, columns = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
    box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    counts = np.bincount(words[changed])
    used = np.flatnonzero(counts)
    used = used[np.argsort(-counts[used], kind="stable")]
    red, green, blue = used >> 11, used >> 5 & 63, used & 31
    colours = np.stack([red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2], 1)
    kept, rare = colours[:_MOST_COLOURS], colours[_MOST_COLOURS:]
    nearest = np.abs(rare[:, None] - kept[None]).sum(2).argmin(1)
    index_of = np.zeros(1 << 16, np.uint8)
    index_of[used] = np.concatenate([np.arange(len(kept)), nearest]) + 1
    image = Image.fromarray(index_of[words[box]] * changed[box])
    image.putpalette(bytes(3) + kept.astype(np.uint8).tobytes())
    return image, (int(columns[0]), int(rows[0]))
