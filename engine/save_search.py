"""Finds the save to use: of the valid ones in the flash, the slots and an FRAM, the highest number.

The stores are given as bytes, so a board and a PC search alike. docs/saves.md gives the formats.
"""

from __future__ import annotations

import struct
from binascii import crc32

from engine.save import MAGIC, Save
from engine.save_reader import is_damaged_save, read_save, stamp_of, valid_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    class Memory(Protocol):
        def __getitem__(self, span: slice) -> bytes | bytearray: ...


_NO_SAVE = -1
_PAGE_BYTES = 256
COPY_MARK = b"FRAM"

# Up to release 1.1 only an FRAM numbered its saves, in a head of its own. The flash held either a
# marked copy, which is older than any of those, or a save made without the chip, which is newer.
_OLD_SLOT_MARK = b"PlSl"
_OLD_SLOT_HEAD = "<4sI4s4sH"  # the mark, the number, the chip's id, the board's id, the length
_OLD_SLOT_HEAD_BYTES = 18
_OLD_COPY_NUMBER = 0
_OLD_FLASH_NUMBER = 1 << 24


class Found:
    """The valid save that `data` starts with, if there is one."""

    def __init__(self, data: bytes = b"", slot: int = -1) -> None:
        self.frame = valid_frame(data)
        self.slot = slot
        self.number, self.board_id = stamp_of(self.frame) if self.frame else (_NO_SAVE, b"")


class SaveSearch:
    def __init__(
        self,
        nvm: Memory,
        used_bytes: int,
        slots: Iterable[bytes],
        chip_slots: Iterable[bytes],
        board_id: bytes,
    ) -> None:
        """Only erased bytes follow `used_bytes`. With no `board_id`, any board's slots count."""
        self._board_id = board_id
        self.in_flash, rest = _newest_in_log(nvm, used_bytes)
        self._is_copy = bool(self.in_flash.frame) and rest.startswith(COPY_MARK)
        if self.in_flash.frame and not self.in_flash.board_id:
            self.in_flash.number = _OLD_COPY_NUMBER if self._is_copy else _OLD_FLASH_NUMBER
        is_torn = bool(rest) if self.in_flash.frame else is_damaged_save(rest)
        self._has_damage = is_torn and not self._is_copy

        self.in_slot = self.on_chip = Found()
        for slot, data in enumerate(slots):
            found = Found(data, slot)
            if not self._is_another_boards(found):
                self.in_slot = _newer(self.in_slot, found)
        for slot, data in enumerate(chip_slots):
            self.on_chip = _newer(self.on_chip, _found_on_chip(data, slot))
        self.newest = _newer(_newer(self.on_chip, self.in_flash), self.in_slot)

    def read(self) -> tuple[Save, str]:
        """The save, and what is wrong: "", "damaged", "newer", or "earlier" if another is torn."""
        if not self.newest.frame:
            save, trouble = Save(), "damaged" if self._has_damage else ""
        else:
            save, trouble = read_save(self.newest.frame)
            if self._has_damage and not trouble and self.newest is not self.on_chip:
                trouble = "earlier"
        save.number = max(0, self.newest.number)
        save.board_id = self._board_id or self.newest.board_id
        return save, trouble

    def chip_notice(self) -> str:
        """The key of what the players must be told about an FRAM, or ""."""
        if self._is_another_boards(self.on_chip):
            return "chip other" if self.newest is self.on_chip else "chip older"
        return "chip gone" if self._is_copy and self.newest is self.in_flash else ""

    def is_flash_behind(self) -> bool:
        """Another console's chip does not count: it replaces nothing until somebody plays."""
        is_behind = self.in_flash.number < self.newest.number
        return is_behind and not self._is_another_boards(self.newest)

    def _is_another_boards(self, found: Found) -> bool:
        return bool(self._board_id and found.frame) and found.board_id != self._board_id


def _newer(one: Found, other: Found) -> Found:
    return other if other.number > one.number else one


def _found_on_chip(data: bytes, slot: int) -> Found:
    if not data.startswith(_OLD_SLOT_MARK):
        return Found(data, slot)
    _, number, _, board_id, length = struct.unpack_from(_OLD_SLOT_HEAD, data)
    end = _OLD_SLOT_HEAD_BYTES + length
    found = Found(data[_OLD_SLOT_HEAD_BYTES:end], slot)
    if not (found.frame and data[end : end + 4] == struct.pack("<I", crc32(data[:end]))):
        return Found()
    found.number, found.board_id = number, board_id
    return found


def _newest_in_log(nvm: Memory, used_bytes: int) -> tuple[Found, bytes]:
    """The last valid save and the start of what follows it; or none, and what there is instead."""
    last_start = start = _previous_magic(nvm, used_bytes)
    while start >= 0:
        found = Found(bytes(nvm[start:used_bytes]))
        if found.frame:
            return found, _page_at(nvm, start + len(found.frame), used_bytes)
        start = _previous_magic(nvm, start)
    return Found(), _page_at(nvm, max(0, last_start), used_bytes)


def _page_at(nvm: Memory, start: int, end: int) -> bytes:
    return bytes(nvm[start : min(start + _PAGE_BYTES, end)])


def _previous_magic(nvm: Memory, end: int) -> int:
    """Where the last save before `end` seems to start, or -1."""
    while True:
        start = max(0, end - _PAGE_BYTES)
        offset = _page_at(nvm, start, end).rfind(MAGIC)
        if offset >= 0 or start == 0:
            return start + offset
        end = start + len(MAGIC) - 1  # a magic may lie across two reads
