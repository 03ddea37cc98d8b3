"""An MB85RC256V: 32 KB of FRAM on the I2C bus, written a byte at a time."""

import random
from collections.abc import Callable

SIZE = 32768
ADDRESS = 0x50  # with its three address pins left open
IDENTITY_ADDRESS = 0x7C
_IDENTITY = bytes([0x00, 0xA5, 0x10])  # maker 0x00A, product 0x510


class Fram:
    def __init__(self, content: bytes | None, on_cut: Callable[[], None]) -> None:
        content = content or b""
        if len(content) > SIZE:
            raise ValueError(f"the FRAM holds {SIZE} bytes, not {len(content)}")
        self.fitted = False
        self.write_protected = False
        self.writes = 0
        self.bytes_written = 0
        self._cells = bytearray(content.ljust(SIZE, b"\0"))
        self._address = 0
        self._on_cut = on_cut
        self._cut_byte: int | None = None

    def erase(self) -> None:
        self._cells = bytearray(SIZE)

    def cut_at(self, byte: int | None) -> None:
        """Lets that many more bytes be written, and corrupts the next. None cancels."""
        self._cut_byte = None if byte is None else self.bytes_written + byte

    def transfer(self, address: int, written: bytes, read_count: int) -> bytes | None:
        """None if the chip does not acknowledge."""
        if self.fitted and address == ADDRESS:
            self._write(written)
            start, self._address = self._address, (self._address + read_count) % SIZE
            return bytes(self._cells[start : start + read_count] + self._cells[:read_count])[
                :read_count
            ]
        if self.fitted and address == IDENTITY_ADDRESS and all(b >> 1 == ADDRESS for b in written):
            return (_IDENTITY * read_count)[:read_count]
        return None

    def _write(self, written: bytes) -> None:
        if len(written) >= 2:
            self._address = int.from_bytes(written[:2], "big") % SIZE
        if len(written) <= 2 or self.write_protected:
            return
        self.writes += 1
        for value in written[2:]:
            if self.bytes_written == self._cut_byte:
                self._cut_byte = None
                self._cells[self._address] = random.Random(self.bytes_written).randrange(256)
                self._on_cut()
                return
            self._cells[self._address] = value
            self._address = (self._address + 1) % SIZE
            self.bytes_written += 1

    # Last, because from here on the name hides the type.
    @property
    def bytes(self) -> bytes:
        return bytes(self._cells)
