"""Keeps saves in `microcontroller.nvm`, in the way that suits each chip's flash."""

from __future__ import annotations

import microcontroller

_ERASED = b"\xff"


class BlockStore:
    """For the SAMD51, where every write erases the one block: it holds one save, made seldom."""

    rest_ms = 60_000  # between saves that can wait

    def __init__(self) -> None:
        assert microcontroller.nvm
        self.nvm = microcontroller.nvm
        self.size = 1024  # the most that a save of any version may take
        self.used = 0

    def read(self) -> bytes:
        """All that is written, up to the erased bytes that follow it."""
        data = bytes(self.nvm[0 : self.size]).rstrip(_ERASED)
        self.used = len(data)
        return data

    def write(self, save: bytes) -> None:
        data = save + _ERASED * (self.used - len(save))
        self.nvm[0 : len(data)] = data
        self.used = len(save)


class LogStore(BlockStore):
    """For the RP2040, which writes erased bytes without an erase: saves follow one another."""

    rest_ms = 0

    def __init__(self) -> None:
        super().__init__()
        self.size = len(self.nvm)

    def write(self, save: bytes) -> None:
        end = self.used + len(save)
        if end > self.size:
            super().write(save)
        else:
            self.nvm[self.used : end] = save
            self.used = end
