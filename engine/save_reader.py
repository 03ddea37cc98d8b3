"""Finds the latest sound save in what the flash holds."""

from __future__ import annotations

import struct
from binascii import crc32

from engine import GAMES
from engine.save import CHOICES, MAGIC, VERSION, WINNERS, Save

_HEAD_BYTES = len(MAGIC) + 3
_TAIL_BYTES = 5
_FACES_END = len(CHOICES) + 12 * 4


def read_save(data: bytes) -> tuple[Save, str]:
    """The save, and what is amiss: "", "damaged", "newer", or "earlier" if the last one is torn.

    `data` holds any number of saves, oldest first, without the erased bytes that follow them.
    """
    start = data.rfind(MAGIC)
    while start >= 0:
        end = _check(data, start)
        if end:
            version = data[start + len(MAGIC)]
            if version > VERSION:
                return Save(), "newer"
            save = _unpack(data[start + _HEAD_BYTES : end - _TAIL_BYTES]) if version else None
            if save is None:
                break
            return save, "earlier" if end < len(data) else ""
        start = data.rfind(MAGIC, 0, start)
    return Save(), "damaged" if any(data) else ""


def _check(data: bytes, start: int) -> int:
    """Where the save that starts here ends, or 0 if it fails its checksum."""
    body = start + _HEAD_BYTES
    if body > len(data):
        return 0
    end = body + data[body - 2] + 256 * data[body - 1]
    expected = struct.pack("<IB", crc32(data[start:end]), 0)
    return end + _TAIL_BYTES if data[end : end + _TAIL_BYTES] == expected else 0


def _unpack(body: bytes) -> Save | None:
    if len(body) <= _FACES_END or body[_FACES_END] > len(GAMES):
        return None
    wins = WINNERS * body[_FACES_END]
    start = _FACES_END + 1 + 2 * wins
    if len(body) < start or any([body[i] >= CHOICES[i] for i in range(len(CHOICES))]):
        return None
    save = Save()
    save.settings = bytearray(body[: len(CHOICES)])
    save.faces = list(struct.unpack_from("<12I", body, len(CHOICES)))
    save.wins = list(struct.unpack_from(f"<{wins}H", body, _FACES_END + 1)) + save.wins[wins:]
    save.game = body[start:]
    return save
