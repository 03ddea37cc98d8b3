"""Keeps saves in `microcontroller.nvm`, in the way that suits each chip's flash."""

from __future__ import annotations

import microcontroller

_ERASED = b"\xff"


class BlockStore:
    """For the SAMD51, where every write erases the one block: it holds one save, made seldom."""

    rest_ms = 60_000  # between saves that can wait

    def __init__(self) -> None:
        assert microcontroller.nvm
        self._nvm = microcontroller.nvm
        self._size = 1024  # the most that a save of any version may take
        self._used = 0

    def read(self) -> bytes:
        """All that is written, up to the erased bytes that follow it."""
        written = bytes(self._nvm[0 : self._size]).rstrip(_ERASED)
        self._used = len(written)
        return written

    def write(self, save: bytes) -> None:
        padded = save + _ERASED * (self._used - len(save))
        self._nvm[0 : len(padded)] = padded
        self._used = len(save)


class LogStore(BlockStore):
    """For the RP2040, which writes erased bytes without an erase: saves follow one another."""

    rest_ms = 0

    def __init__(self) -> None:
        super().__init__()
        self._size = len(self._nvm)

    def write(self, save: bytes) -> None:
        end = self._used + len(save)
        if end > self._size:
            super().write(save)
        else:
            self._nvm[self._used : end] = save
            self._used = end
