"""Where the drive's files lie in its flash, and what erasing a sector does to its other blocks."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from hardware.slot_layout import BLOCK_BYTES
from host_sim.virtual.drive import Drive
from host_sim.virtual.parts.flash import ERASED, Steps

Layout = Mapping[str, Sequence[int]]  # the blocks of each file, in the file's order

_SECTOR_BLOCKS = 8
_SECTOR_BYTES = _SECTOR_BLOCKS * BLOCK_BYTES
_PAGE_BYTES = 256
_ENTRY_BYTES = 32
_DIRECTORY = ""  # laid out like a file, with an entry for each of the others


class Volume:
    """Files that `layout` leaves out follow the rest, each in one piece."""

    def __init__(self, drive: Drive, steps: Steps, layout: Layout) -> None:
        self._drive = drive
        self._steps = steps
        self._given_layout = layout
        self._cache: dict[int, bytes] = {}  # blocks of one sector, waiting to be written

    def fragments(self, path: str) -> int:
        blocks = self._layout.get(path, ())
        return bool(blocks) + sum(later != earlier + 1 for earlier, later in pairwise(blocks))

    def write_block(self, path: str, index: int, data: bytes) -> None:
        block = self._layout[path][index]
        if any(other // _SECTOR_BLOCKS != block // _SECTOR_BLOCKS for other in self._cache):
            self.sync()
        self._cache[block] = data

    def write_entry(self, path: str) -> None:
        """Its bytes hardly change, but the whole sector of the directory is erased for them."""
        index = self._paths.index(path) * _ENTRY_BYTES // BLOCK_BYTES
        self.write_block(_DIRECTORY, index, self._read(self._layout[_DIRECTORY][index]))
        self.sync()

    def drop_cache(self) -> None:
        self._cache = {}

    def sync(self) -> None:
        cache, self._cache = self._cache, {}
        if not cache:
            return
        first = min(cache) // _SECTOR_BLOCKS * _SECTOR_BLOCKS
        blocks = range(first, first + _SECTOR_BLOCKS)
        cells = bytearray(b"".join(map(self._read, blocks)))
        wanted = b"".join(cache.get(block) or self._read(block) for block in blocks)
        try:
            self._steps.take(cells, 0, bytes([ERASED]) * _SECTOR_BYTES)
            for page in range(0, _SECTOR_BYTES, _PAGE_BYTES):
                self._steps.take(cells, page, wanted[page : page + _PAGE_BYTES])
        finally:  # after a cut too
            for block, start in zip(blocks, range(0, _SECTOR_BYTES, BLOCK_BYTES), strict=True):
                self._store(block, bytes(cells[start : start + BLOCK_BYTES]))

    def _read(self, block: int) -> bytes:
        path, start = self._owners.get(block, (None, 0))
        content = b"" if path is None else self._content(path)
        return content[start : start + BLOCK_BYTES].ljust(BLOCK_BYTES, b"\0")

    def _store(self, block: int, data: bytes) -> None:
        if block not in self._owners:
            return
        path, start = self._owners[block]
        old = self._content(path)
        new = (old[:start] + data + old[start + BLOCK_BYTES :])[: len(old)]
        if path == _DIRECTORY:
            for number, name in enumerate(self._paths):
                if not new.startswith(_entry(name), number * _ENTRY_BYTES):
                    self._drive.replace(name, None)
        elif new != old:
            self._drive.replace(path, new)

    def _content(self, path: str) -> bytes:
        if path == _DIRECTORY:
            return b"".join(map(_entry, self._paths))
        return self._drive.read_bytes(path)

    @cached_property
    def _sizes(self) -> dict[str, int]:
        return self._drive.sizes()

    @cached_property
    def _paths(self) -> list[str]:
        return list(self._sizes)

    @cached_property
    def _layout(self) -> Layout:
        layout = dict(self._given_layout)
        end = max((block + 1 for blocks in layout.values() for block in blocks), default=0)
        for path, size in {_DIRECTORY: _ENTRY_BYTES * len(self._paths), **self._sizes}.items():
            if path not in layout:
                start, end = end, end + -(-size // BLOCK_BYTES)
                layout[path] = range(start, end)
        return layout

    @cached_property
    def _owners(self) -> dict[int, tuple[str, int]]:
        """By block: its file, and where in the file it starts."""
        return {
            block: (path, index * BLOCK_BYTES)
            for path, blocks in self._layout.items()
            for index, block in enumerate(blocks)
        }


def _entry(path: str) -> bytes:
    return hashlib.sha256(path.encode()).digest()
