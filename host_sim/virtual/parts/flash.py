"""The flash behind `microcontroller.nvm`, written step by step so that a cut can fall anywhere."""

import random
from collections.abc import Callable, Iterator
from typing import NoReturn

ERASED = 0xFF
# One step: where it acts, and the bytes that it leaves there.
Step = tuple[int, bytes]


class Steps:
    """Counts the erases and page programs of all a board's flash, and cuts the power in one."""

    def __init__(self, on_cut: Callable[[], NoReturn]) -> None:
        self.count = 0
        self._on_cut = on_cut
        self._cut_step: int | None = None

    def cut_at(self, step: int | None) -> None:
        """Lets `step` more steps finish, and leaves the next one half done. None calls it off."""
        self._cut_step = None if step is None else self.count + step

    def take(self, cells: bytearray, address: int, result: bytes) -> None:
        end = address + len(result)
        if self.count == self._cut_step:
            self._cut_step = None
            cells[address:end] = self._torn(cells[address:end], result)
            self._on_cut()
        cells[address:end] = result
        self.count += 1

    def _torn(self, before: bytearray, after: bytes) -> bytes:
        """Each bit that was changing has or has not changed."""
        noise = random.Random(self.count).randbytes(len(after))
        cells = zip(before, after, noise, strict=True)
        return bytes(old ^ ((old ^ new) & done) for old, new, done in cells)


class Flash:
    """`erases`, `writes` and `bytes` are those of `nvm` alone. `steps` has the drive's too."""

    SIZE: int
    PROGRAM_BYTES: int

    def __init__(self, content: bytes | None, steps: Steps) -> None:
        content = content or b""
        if len(content) > self.SIZE:
            raise ValueError(f"this chip's nvm holds {self.SIZE} bytes, not {len(content)}")
        self._cells = bytearray(content.ljust(self.SIZE, bytes([ERASED])))
        self._all_steps = steps
        self.erases = 0
        self.writes = 0

    @property
    def steps(self) -> int:
        return self._all_steps.count

    def read(self, start: int, end: int) -> bytearray:
        return self._cells[start:end]

    def write(self, start: int, data: bytes) -> None:
        self.writes += 1
        for address, result in self._steps(start, data):
            self._all_steps.take(self._cells, address, result)

    def _steps(self, start: int, data: bytes) -> Iterator[Step]:
        raise NotImplementedError

    def _rewrite(self, start: int, data: bytes) -> Iterator[Step]:
        content = bytes(self._cells[:start] + data + self._cells[start + len(data) :])
        self.erases += 1
        yield 0, bytes([ERASED]) * self.SIZE
        yield from self._program(0, content)

    def _program(self, start: int, data: bytes) -> Iterator[Step]:
        size = self.PROGRAM_BYTES
        for page in range(start - start % size, start + len(data), size):
            first = max(page, start)
            yield first, data[first - start : page + size - start]

    # Last, because from here on the name hides the type.
    @property
    def bytes(self) -> bytes:
        return bytes(self._cells)


class Samd51Flash(Flash):
    """Every assignment erases the block, then programs all of it from offset 0."""

    SIZE = 8192
    PROGRAM_BYTES = 512

    def _steps(self, start: int, data: bytes) -> Iterator[Step]:
        return self._rewrite(start, data)


class Rp2040Flash(Flash):
    """Blank bytes are only programmed; any other assignment rewrites the sector."""

    SIZE = 4096
    PROGRAM_BYTES = 256

    def _steps(self, start: int, data: bytes) -> Iterator[Step]:
        if self._cells.count(ERASED, start, start + len(data)) == len(data):
            return self._program(start, data)
        return self._rewrite(start, data)
