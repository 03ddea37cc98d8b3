"""Checks and unpacks a save, whichever release wrote it."""

from __future__ import annotations

import struct
from binascii import crc32

from engine.save import (
    FACE_COUNTS,
    FACES_SECTION,
    GAME_SECTION,
    MAGIC,
    SECTION_HEAD,
    SETTINGS_SECTION,
    STAMP,
    STAMP_SECTION,
    VERSION,
    WINNERS,
    WINS_SECTION,
    Save,
)
from engine.settings import ROWS

_HEAD_BYTES = len(MAGIC) + 3
_TAIL_BYTES = 5
_SECTION_HEAD_BYTES = 3
_STAMP_BYTES = 8
_FACES_BYTES = 4 * FACE_COUNTS
_VERSION_1_SETTINGS = 9
_ERASED = 0xFF


def valid_frame(data: bytes) -> bytes:
    """The save that `data` starts with, or nothing if it fails its checksum."""
    if len(data) < _HEAD_BYTES or not data.startswith(MAGIC):
        return b""
    body_end: int = _HEAD_BYTES + struct.unpack_from("<H", data, _HEAD_BYTES - 2)[0]
    tail = struct.pack("<IB", crc32(data[:body_end]), 0)
    end = body_end + _TAIL_BYTES
    return data[:end] if data[body_end:end] == tail else b""


def stamp_of(frame: bytes) -> tuple[int, bytes]:
    """A valid save's number and board. Up to release 1.1 it had neither."""
    start = _HEAD_BYTES + _SECTION_HEAD_BYTES
    is_stamped = frame[_HEAD_BYTES:start] == struct.pack(SECTION_HEAD, STAMP_SECTION, _STAMP_BYTES)
    if not is_stamped or len(frame) < start + _STAMP_BYTES:
        return 0, b""
    number, board_id = struct.unpack_from(STAMP, frame, start)
    return number, board_id


def read_save(frame: bytes) -> tuple[Save, str]:
    """From a valid frame: the save, and "". Or else a blank one, and "newer" or "damaged"."""
    version = frame[len(MAGIC)]
    if version > VERSION:
        return Save(), "newer"
    try:
        return _unpack(version, frame[_HEAD_BYTES:-_TAIL_BYTES]), ""
    except ValueError:
        return Save(), "damaged"


def is_damaged_save(data: bytes) -> bool:
    """Whether a save lay here, and not another program's bytes."""
    start = list(zip(data, MAGIC))
    right_bytes = sum([found == wanted for found, wanted in start])
    is_nearly_right = 0 < min(len(data), len(MAGIC) - 1) <= right_bytes
    # A cut while erasing or writing leaves bits set that should be clear, never the reverse.
    torn_bytes = sum([found & wanted == wanted for found, wanted in start])
    is_torn = torn_bytes == len(MAGIC) and min(data[: len(MAGIC)]) < _ERASED
    return MAGIC in data or is_nearly_right or is_torn


def _unpack(version: int, body: bytes) -> Save:
    """Raises ValueError if the body is impossible. What a section lacks keeps its first value."""
    _require(version > 0)
    save = Save()
    sections = _sections_of_version_1(body) if version == 1 else _sections(body)
    sections.pop(STAMP_SECTION, b"")
    settings = sections.pop(SETTINGS_SECTION, b"")
    for value, (_, choices, _) in zip(settings, ROWS):
        _require(value < choices)
    save.settings = bytearray(settings) + save.settings[len(settings) :]
    save.faces = _counts(sections.pop(FACES_SECTION, b""), "I", save.faces)
    save.wins = _counts(sections.pop(WINS_SECTION, b""), "H", save.wins)
    save.game = sections.pop(GAME_SECTION, b"")
    save.sections.update(sections)
    _require(len(save.faces) == FACE_COUNTS)
    return save


def _sections(body: bytes) -> dict[int, bytes]:
    sections = {}
    start = 0
    while start < len(body):
        _require(start + _SECTION_HEAD_BYTES <= len(body))
        number, length = struct.unpack_from(SECTION_HEAD, body, start)
        start += _SECTION_HEAD_BYTES + length
        _require(start <= len(body) and number not in sections)
        sections[number] = body[start - length : start]
    return sections


def _sections_of_version_1(body: bytes) -> dict[int, bytes]:
    """Version 1 had the first four sections in a fixed order, and a count of games before wins."""
    faces_end = _VERSION_1_SETTINGS + _FACES_BYTES
    _require(len(body) > faces_end)
    wins_end = faces_end + 1 + 2 * WINNERS * body[faces_end]
    _require(len(body) >= wins_end)
    return {
        SETTINGS_SECTION: body[:_VERSION_1_SETTINGS],
        FACES_SECTION: body[_VERSION_1_SETTINGS:faces_end],
        WINS_SECTION: body[faces_end + 1 : wins_end],
        GAME_SECTION: body[wins_end:],
    }


def _counts(section: bytes, kind: str, blank: list[int]) -> list[int]:
    count, odd_bytes = divmod(len(section), struct.calcsize("<" + kind))
    _require(not odd_bytes)
    return list(struct.unpack(f"<{count}{kind}", section)) + blank[count:]


def _require(ok: bool) -> None:
    if not ok:
        raise ValueError
