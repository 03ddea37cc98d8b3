"""Finds the latest sound save in what the flash holds."""

from __future__ import annotations

import struct
from binascii import crc32

from engine import GAMES
from engine.save import CHOICES, MAGIC, VERSION, WINNERS, Save

_HEAD_BYTES = len(MAGIC) + 3
_TAIL_BYTES = 5
_FACES_END = len(CHOICES) + 12 * 4


def read_save(flash: bytes) -> tuple[Save, str]:
    """The save, and what is amiss: "", "damaged", "newer", or "earlier" if the last one is torn.

    `flash` holds any number of saves, oldest first, without the erased bytes that follow them.
    """
    start = flash.rfind(MAGIC)
    while start >= 0:
        end = _sound_end(flash, start)
        if end:
            version = flash[start + len(MAGIC)]
            if version > VERSION:
                return Save(), "newer"
            save = _unpack(flash[start + _HEAD_BYTES : end - _TAIL_BYTES]) if version else None
            if save is None:
                break
            return save, "earlier" if end < len(flash) else ""
        start = flash.rfind(MAGIC, 0, start)
    return Save(), "damaged" if any(flash) else ""


def _sound_end(flash: bytes, start: int) -> int:
    """Where the save that starts here ends, or 0 if it fails its checksum."""
    body = start + _HEAD_BYTES
    if body > len(flash):
        return 0
    tail = body + flash[body - 2] + 256 * flash[body - 1]
    expected = struct.pack("<IB", crc32(flash[start:tail]), 0)
    return tail + _TAIL_BYTES if flash[tail : tail + _TAIL_BYTES] == expected else 0


def _unpack(body: bytes) -> Save | None:
    if len(body) <= _FACES_END or body[_FACES_END] > len(GAMES):
        return None
    wins = WINNERS * body[_FACES_END]
    game_start = _FACES_END + 1 + 2 * wins
    if len(body) < game_start or any([body[i] >= CHOICES[i] for i in range(len(CHOICES))]):
        return None
    save = Save()
    save.settings = bytearray(body[: len(CHOICES)])
    save.faces = list(struct.unpack_from("<12I", body, len(CHOICES)))
    save.wins = list(struct.unpack_from(f"<{wins}H", body, _FACES_END + 1)) + save.wins[wins:]
    save.game = body[game_start:]
    return save
