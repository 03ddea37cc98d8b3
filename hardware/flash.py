"""`microcontroller.nvm`, which is one erase block: a cut while it is rewritten loses all of it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    Data = bytes | memoryview

ERASED = b"\xff"
_PAGE_BYTES = 256
_PADDING_BYTES = 64


class Flash:
    """An RP2 chip `can_append`: it writes erased bytes without an erase. A SAMD51 always erases."""

    def __init__(self, nvm: ByteArray, can_append: bool) -> None:
        self.nvm = nvm
        self.can_append = can_append
        self.used_bytes = _used_bytes(nvm)  # only erased bytes follow

    def append(self, save: Data) -> bool:
        """False if that would need an erase."""
        has_room = self.can_append and self.used_bytes + len(save) <= len(self.nvm)
        if has_room:
            self._write(self.used_bytes, save, len(save))
        return has_room

    def rewrite(self, save: Data) -> None:
        """With one erase. `nvm` has no call for that, so what is to be blank is written blank.

        Where the heap has no room to blank all that was used, the save covers only the end of it.
        """
        block = _padded(save, self.used_bytes)
        self._write(max(0, self.used_bytes - len(block)), block, len(save))

    def _write(self, start: int, block: Data, save_bytes: int) -> None:
        self.nvm[start : start + len(block)] = block
        self.used_bytes = start + save_bytes


def _used_bytes(nvm: ByteArray) -> int:
    erased_page = ERASED * _PAGE_BYTES
    for start in range(len(nvm) - _PAGE_BYTES, -1, -_PAGE_BYTES):
        page = nvm[start : start + _PAGE_BYTES]
        if page != erased_page:
            return start + len(bytes(page).rstrip(ERASED))
    return 0


def _padded(save: Data, wanted_bytes: int) -> Data:
    """With erased bytes after it: up to that length, or as near as the heap allows."""
    blank_bytes = wanted_bytes - len(save)
    while blank_bytes > 0:
        try:
            pieces = [bytes(save), ERASED * (blank_bytes % _PADDING_BYTES)]
            pieces += [ERASED * _PADDING_BYTES] * (blank_bytes // _PADDING_BYTES)
            return b"".join(pieces)
        except MemoryError:
            blank_bytes //= 2
    return save
