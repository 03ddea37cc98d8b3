"""Decides when the save is written: at once, unless each write would erase the flash."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from hardware.store import Store

_SLOW_INTERVAL_MS = 60_000  # between saves of a game's progress, where the store is slow


class SaveScheduler:
    def __init__(self, store: Store, save: Save, problem: str) -> None:
        self.problem = problem  # what was wrong with the save at start-up
        self._store = store
        self._save = save
        self.may_write = problem != "newer"
        self._written_checksum = b"" if problem else save.pieces()[-1]
        self._has_changed = False
        self._wait_ms = 0

    def note_change(self, can_wait: bool = False) -> None:
        if not can_wait:
            self._wait_ms = 0
        # Packing takes time, so it is left to `flush` whenever that is about to run.
        self._has_changed = self.may_write and (
            not self._is_waiting() or self._save.pieces()[-1] != self._written_checksum
        )

    def erase_newer_save(self) -> None:
        self.may_write = True
        self.note_change()

    def is_current(self) -> bool:
        """Whether all is saved, or will be in this frame."""
        return bool(self._written_checksum) and not (self._has_changed and self._is_waiting())

    def is_due(self) -> bool:
        return self._has_changed and not self._is_waiting()

    def pass_time(self, elapsed_ms: int) -> None:
        self._wait_ms = max(0, self._wait_ms - elapsed_ms)

    def flush(self) -> None:
        """Write any change now."""
        if not self._has_changed:
            return
        self._has_changed = False
        if self._save.pieces()[-1] != self._written_checksum:
            self._written_checksum = b""  # so that a write that fails is not shown as saved
            self._wait_ms = _SLOW_INTERVAL_MS
            self._save.number += 1
            pieces = self._save.pieces()
            try:
                self._store.write(pieces)
            except RuntimeError:  # the flash refused it: play goes on, and the next change is tried
                return
            self._written_checksum = pieces[-1]

    def _is_waiting(self) -> bool:
        return self._wait_ms > 0 and self._store.is_slow()
