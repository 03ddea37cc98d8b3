"""Writes each save to the flash, the drive's slots or an FRAM, so that a cut leaves a valid one."""

from __future__ import annotations

import supervisor

from hardware.slot_layout import BLOCK_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.flash import Flash
    from hardware.fram import Fram
    from hardware.slots import Slots

FRAM_MARK = b"FRAM\0"  # follows a save in the flash if an FRAM may hold a newer one


class Store:
    buffer: memoryview  # with room for the largest save. Its owner sets it, and may use it too

    def __init__(self, flash: Flash, slots: Slots, fram: Fram | None) -> None:
        self.flash = flash
        self.slots = slots
        self.fram = fram
        self._has_copied = False  # to the flash, since power-on
        self._last_is_in_slot = False
        self._last_was_slow = self._had_usb = False

    def write(self, pieces: list[bytes]) -> None:
        save = self._joined(pieces)
        is_on_chip = self.fram is not None and self.fram.write(save)
        if self.flash.can_append:
            self._write_to_log(save)
            return
        is_safe = self._write_to_slot(save) or is_on_chip
        self._last_was_slow = not is_safe
        self._had_usb = supervisor.runtime.usb_connected
        if not is_safe:
            self._has_copied = False  # so that a chip which comes back is marked again
            self.flash.rewrite(save)
        elif not self._has_copied:
            self.copy_to_flash(pieces)

    def copy_to_flash(self, pieces: list[bytes]) -> None:
        """A save that is safe elsewhere. The copy outlives an erased drive or a lost chip."""
        needs_mark = self.fram and not self.flash.can_append
        save = self._joined(pieces)
        if not self.flash.append(save):
            self.flash.rewrite(bytes(save) + FRAM_MARK if needs_mark else save)
        self._has_copied = True

    def is_slow(self) -> bool:
        """Whether each save erases the flash, which takes long and wears it out."""
        return self._last_was_slow and self._had_usb == supervisor.runtime.usb_connected

    def is_wanted_by_usb(self) -> bool:
        return self.slots.is_claimed and supervisor.runtime.usb_connected

    def _write_to_log(self, save: memoryview) -> None:
        """When the log is full a slot takes one save, and the next can safely erase the log."""
        previous_is_in_slot, self._last_is_in_slot = self._last_is_in_slot, False
        if self.flash.append(save):
            return
        self._last_is_in_slot = not previous_is_in_slot and self._write_to_slot(save)
        if not self._last_is_in_slot:
            self.flash.rewrite(save)

    def _write_to_slot(self, save: memoryview) -> bool:
        return self.slots.write(self.buffer[: len(save) + -len(save) % BLOCK_BYTES])

    def _joined(self, pieces: list[bytes]) -> memoryview:
        end = 0
        for piece in pieces:
            start, end = end, end + len(piece)
            self.buffer[start:end] = piece
        return self.buffer[:end]
