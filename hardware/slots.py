"""Save slots: files on the drive that are overwritten in place, and never closed.

A write erases 4 KB of flash round it. That is safe only inside one contiguous file, and only if no
directory is written, as closing or flushing a file would. docs/saves.md gives the design.
"""

from __future__ import annotations

import gc
import os

import microcontroller
import supervisor

from hardware.slot_layout import (
    EMPTY_FILE,
    LARGEST_SAVE_BYTES,
    SAVE_OFFSET,
    SLOT_BYTES,
    SLOT_MARK,
    SLOTS,
    SLOTS_FOLDER,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

    File = IO[bytes]

_FEWEST_SLOTS = 2
_SIZE = 6  # in what `os.stat` gives
_COMPARED_BYTES = 128  # a crowded heap may have no room for a second copy of the save
# Of the map that CircuitPython allocates for a file that is opened only for reading.
_EMPTY_MAP_BYTES = 32
_CONTIGUOUS_MAP_BYTES = 48


class Slots:
    def __init__(self, is_allowed: bool) -> None:
        self.newest = -1  # the slot that must not be overwritten
        self.is_claimed = False  # the drive, for writing
        # Of each slot that has been checked. Held for good, since the collector would close them.
        self._files: dict[int, File | None] = {}
        self._worn: list[int] = []
        version = os.uname().release + "."
        is_checked = version.startswith("9.2.") or version.startswith("10.")
        self._may_claim = is_allowed and is_checked

    def read(self, slot: int) -> bytes:
        try:
            with open(_path(slot), "rb") as file:
                file.seek(SAVE_OFFSET)
                return file.read(LARGEST_SAVE_BYTES)
        except OSError:
            return b""

    def write(self, blocks: memoryview) -> bool:
        """Whole blocks only: part of one would stay in a cache. False if no slot took them."""
        try:
            for slot in self._good_slots() if self._claim() else ():
                file = self._files[slot]
                if file and slot != self.newest:
                    if _overwrite(file, blocks):
                        self.newest = slot
                        return True
                    self._worn.append(slot)
        except MemoryError:
            pass  # the flash may still have room for the save
        return False

    def count_good(self) -> int:
        return len(list(self._good_slots())) if self._claim() else 0

    def release(self) -> None:
        """Call before the program ends. Only a reset gives the drive back and closes no file."""
        if self.is_claimed:
            microcontroller.reset()

    def _claim(self) -> bool:
        """Take the drive, unless a computer has it or it has too few good slots."""
        if self.is_claimed or not self._may_claim or supervisor.runtime.usb_connected:
            return self.is_claimed
        import storage

        try:
            storage.remount("/", readonly=False)
        except RuntimeError:  # a computer that is asleep, or did not eject it, still has it
            return False
        try:
            if _open_with_map(EMPTY_FILE, _EMPTY_MAP_BYTES):  # then the method works on this build
                good = list(zip(range(_FEWEST_SLOTS), self._good_slots()))
                self.is_claimed = len(good) == _FEWEST_SLOTS
            self._may_claim = False
        finally:
            if not self.is_claimed:
                self._files.clear()
                storage.remount("/", readonly=True)
        return self.is_claimed

    def _good_slots(self) -> Iterator[int]:
        """From the one after the newest. A check takes 40 ms, so each waits until it is needed."""
        for step in range(1, SLOTS + 1):
            slot = (self.newest + step) % SLOTS
            if slot not in self._files:
                file = _open_with_map(slot, _CONTIGUOUS_MAP_BYTES)
                self._files[slot] = file if file and _is_slot(slot, file) else None
            if self._files[slot] and slot not in self._worn:
                yield slot


def _path(name: object) -> str:
    return f"/{SLOTS_FOLDER}/{name}"


def _open_with_map(name: object, map_bytes: int) -> File | None:
    """Open for writing, if its map has that size. The map grows by 16 bytes for each fragment."""
    path = _path(name)
    gc.collect()
    gc.disable()  # so that allocations can be measured
    try:
        before = _allocated()
        with open(path, "rb"):
            between = _allocated()
        file = open(path, "r+b")  # noqa: SIM115
        after = _allocated()
    except OSError:
        return None
    finally:
        gc.enable()
    return file if (between - before) - (after - between) == map_bytes else None


def _allocated() -> int:
    allocated: int = gc.mem_alloc()  # type: ignore[attr-defined]
    return allocated


def _is_slot(slot: int, file: File) -> bool:
    if os.stat(_path(slot))[_SIZE] != SLOT_BYTES:  # first: a seek past its end would lengthen it
        return False
    first_bytes = file.read(len(SLOT_MARK))
    file.seek(SLOT_BYTES - len(SLOT_MARK))
    return first_bytes == file.read(len(SLOT_MARK)) == SLOT_MARK


def _overwrite(file: File, blocks: memoryview) -> bool:
    try:
        file.seek(SAVE_OFFSET)
        file.write(blocks)
        os.sync()
        file.seek(SAVE_OFFSET)
        for start in range(0, len(blocks), _COMPARED_BYTES):
            if file.read(_COMPARED_BYTES) != bytes(blocks[start : start + _COMPARED_BYTES]):
                return False
    except OSError:
        return False
    return True
