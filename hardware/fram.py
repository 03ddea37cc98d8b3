"""Keeps saves on an I2C FRAM, in two slots by turns, so that a power cut spoils only the one.

The flash keeps a copy, with a mark to say that the chip holds something newer. docs/saves.md
gives the layout, and what becomes of the two when the chip is removed or refitted.
"""

from __future__ import annotations

import struct
from binascii import crc32

from hardware.store import FRAM_MARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_bus_device.i2c_device import I2CDevice

    from hardware.store import BlockStore, Data

SLOT_BYTES = 2048
SLOT_MAGIC = b"PlSl"
SLOT_HEAD = "<4sI4s4sH"  # the magic, the save's number, the chip's id, the board's, the length
SLOT_HEAD_BYTES = 18
CHECKSUM_BYTES = 4
_PIECE_BYTES = 96  # a crowded heap may have no room for a second copy of the save


class FramStore:
    rest_ms = 0
    notice = ""

    def __init__(
        self, device: I2CDevice, flash: BlockStore, chip_id: bytes, board_id: bytes
    ) -> None:
        self._device = device
        self._flash = flash
        self._chip_id = chip_id
        self._board_id = self._last_board_id = board_id
        self._save_number = 0
        self._save_bytes = 0  # of the newest save; 0 while only the flash has that
        self._flash_is_marked = False  # by this run, which also renews the copy

    def follow(self, save_number: int, save_bytes: int, last_board_id: bytes) -> None:
        """Carry on from a slot that is on the chip."""
        self._save_number = save_number
        self._save_bytes = save_bytes
        self._last_board_id = last_board_id

    def is_on_chip(self) -> bool:
        return self._save_bytes > 0

    def read(self) -> bytes:
        if not self.is_on_chip():
            return self._flash.read()
        start = self._save_number % 2 * SLOT_BYTES + SLOT_HEAD_BYTES
        return read_chip(self._device, start, self._save_bytes)

    def write(self, save: Data) -> None:
        if not self._write_slot(save):
            self._save_bytes = 0
            self._flash_is_marked = False
            self.rest_ms = self._flash.rest_ms
            self._flash.write(save)
        elif not self._flash_is_marked:
            self._flash.write(b"".join((bytes(save), FRAM_MARK, self._chip_id, b"\0")))
            self._flash_is_marked = True
            self.rest_ms = 0
            # Only now: an unmarked flash counts as newer than a slot that its own board wrote.
            self._last_board_id = self._board_id

    def _write_slot(self, save: Data) -> bool:
        number = self._save_number + 1
        start = number % 2 * SLOT_BYTES
        head = struct.pack(
            SLOT_HEAD, SLOT_MAGIC, number, self._chip_id, self._last_board_id, len(save)
        )
        checksum = struct.pack("<I", crc32(save, crc32(head)))
        try:
            for data in (head, save, checksum):
                _write_chip(self._device, start, data)
                start += len(data)
            # A chip that is protected from writing does not say so.
            if read_chip(self._device, start - CHECKSUM_BYTES, CHECKSUM_BYTES) != checksum:
                return False
        except OSError:
            return False
        self._save_number = number
        self._save_bytes = len(save)
        return True


def read_chip(device: I2CDevice, start: int, count: int) -> bytes:
    data = bytearray(count)
    with device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
        device.write_then_readinto(struct.pack(">H", start), data)
    return bytes(data)


def _write_chip(device: I2CDevice, start: int, data: Data) -> None:
    with device:  # type: ignore[call-arg]
        for offset in range(0, len(data), _PIECE_BYTES):
            device.write(struct.pack(">H", start + offset) + data[offset : offset + _PIECE_BYTES])
