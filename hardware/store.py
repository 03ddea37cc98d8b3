"""Keeps saves in `microcontroller.nvm`, in the way that suits each chip's flash."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    Data = bytes | memoryview

LARGEST_SAVE_BYTES = 1024
ERASED = b"\xff"
FRAM_MARK = b"FRAM"  # follows a save that is only a copy
_PADDING_BYTES = 64


class BlockStore:
    """For the SAMD51, where every write erases the one block: it holds one save, made seldom."""

    rest_ms = 60_000  # between saves that can wait
    notice = ""  # the key of a text to show at start-up

    def __init__(self, nvm: ByteArray, save_start: int, save_end: int, used_bytes: int) -> None:
        self._nvm = nvm
        self._save_start = save_start
        self._save_end = save_end
        self._used_bytes = used_bytes  # only erased bytes follow

    def read(self) -> bytes:
        """The newest sound save and the start of any damage after it; or else what there is."""
        return bytes(self._nvm[self._save_start : self._save_end])

    def write(self, save: Data) -> None:
        """With one erase. `nvm` has no call for that, so what is to be blank is written blank.

        Where the heap has no room to blank all that was used, the save covers only the end of it.
        """
        block = _padded(save, self._used_bytes)
        self._place(block, max(0, self._used_bytes - len(block)), len(save))

    def _place(self, block: Data, start: int, save_bytes: int) -> None:
        self._nvm[start : start + len(block)] = block
        self._save_start = start
        self._save_end = self._used_bytes = start + save_bytes


class LogStore(BlockStore):
    """For the RP2 chips, which write erased bytes without an erase: saves follow one another."""

    rest_ms = 0

    def write(self, save: Data) -> None:
        if self._used_bytes + len(save) > len(self._nvm):
            super().write(save)
        else:
            self._place(save, self._used_bytes, len(save))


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
