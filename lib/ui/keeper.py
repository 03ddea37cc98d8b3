"""Decides when the save is written."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from hardware.parts import Store

# The most that this release packs: six players late in a game, with every other section.
_BUFFER_BYTES = 832


class Keeper:
    def __init__(self, store: Store, save: Save, trouble: str) -> None:
        self.trouble = trouble  # what `read_save` found amiss
        self._store = store
        self._save = save
        # Taken now, since a heap that has been played in may have no such block left.
        self._buffer = bytearray(_BUFFER_BYTES)
        self._may_write = trouble != "newer"
        self._written_checksum = b"" if trouble else save.pieces()[-1]
        self._has_changed = False
        self._rest_ms = 0  # until a change that can wait may be written

    def note_change(self) -> None:
        # Packing takes time, so it is left to `flush` whenever that is about to run.
        self._has_changed = self._may_write and (
            not self._rest_ms or self._save.pieces()[-1] != self._written_checksum
        )

    def stop_resting(self) -> None:
        """The next change is written at once."""
        self._rest_ms = 0

    def erase_newer_save(self) -> None:
        self._may_write = True
        self.note_change()

    def may_write(self) -> bool:
        return self._may_write

    def is_current(self) -> bool:
        """Whether all is saved, or will be before anyone can reach the switch."""
        is_slow = self._rest_ms or self._store.rest_ms
        return bool(self._written_checksum) and not (self._has_changed and is_slow)

    def is_due(self) -> bool:
        return self._has_changed and not self._rest_ms

    def pass_time(self, elapsed_ms: int) -> None:
        self._rest_ms = max(0, self._rest_ms - elapsed_ms)

    def flush(self) -> None:
        """Write any change now."""
        if not self._has_changed:
            return
        self._has_changed = False
        pieces = self._save.pieces()
        if pieces[-1] != self._written_checksum:
            self._written_checksum = b""  # so that a write that fails is not shown as saved
            self._rest_ms = self._store.rest_ms
            self._store.write(self._joined(pieces))
            self._written_checksum = pieces[-1]

    def _joined(self, pieces: list[bytes]) -> memoryview:
        """The buffer grows if a later release has left sections that do not fit."""
        end = 0
        for piece in pieces:
            start, end = end, end + len(piece)
            self._buffer[start:end] = piece
        return memoryview(self._buffer)[:end]
