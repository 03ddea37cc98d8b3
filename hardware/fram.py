"""An I2C FRAM, with two slots that are written in turn, so that a power cut spoils only one."""

from __future__ import annotations

import struct

from hardware.slot_layout import LARGEST_SAVE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_bus_device.i2c_device import I2CDevice

FRAM_SLOTS = 2
FRAM_SLOT_BYTES = 2048
_PIECE_BYTES = 96  # a crowded heap may have no room for a second copy of the save
_CHECKED_BYTES = 8  # at the end of a save, where its checksum is


class Fram:
    def __init__(self, device: I2CDevice) -> None:
        self.newest = -1  # the slot that must not be overwritten
        self._device = device
        self._is_unread = False  # then it may hold a newer save than the console's

    def read(self, slot: int) -> bytes:
        try:
            return self._read(slot * FRAM_SLOT_BYTES, LARGEST_SAVE_BYTES)
        except OSError:  # a loose wire
            self._is_unread = True
            return b""

    def write(self, save: memoryview) -> bool:
        """False if the chip did not take it."""
        if self._is_unread:
            return False
        slot = (self.newest + 1) % FRAM_SLOTS
        start, checked = slot * FRAM_SLOT_BYTES, len(save) - _CHECKED_BYTES
        try:
            with self._device as device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
                for offset in range(0, len(save), _PIECE_BYTES):
                    piece = save[offset : offset + _PIECE_BYTES]
                    device.write(struct.pack(">H", start + offset) + piece)
            # A chip that is protected from writing does not say so.
            if self._read(start + checked, _CHECKED_BYTES) != bytes(save[checked:]):
                return False
        except OSError:
            return False
        self.newest = slot
        return True

    def _read(self, start: int, count: int) -> bytes:
        data = bytearray(count)
        with self._device as device:  # type: ignore[call-arg]
            device.write_then_readinto(struct.pack(">H", start), data)
        return bytes(data)
