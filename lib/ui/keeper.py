"""Decides when the save is written."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from engine.save import Save
    from hardware.store import BlockStore


class Keeper:
    def __init__(self, store: BlockStore, save: Save, trouble: str) -> None:
        self.trouble = trouble  # what `read_save` found amiss; "newer" forbids writing
        self._store = store
        self._save = save
        self._written = b"" if trouble else save.pack()
        self._pending = b""
        self._rest_ms = 0

    def keep(self, match: Match) -> None:
        over = bool(match.winners())
        self._save.game = b"" if over else match.pack()
        if over:
            self._save.count_wins(match, 1)
            self._rest_ms = 0
        self.note_change()

    def note_change(self) -> None:
        packed = self._save.pack()
        self._pending = b"" if packed == self._written else packed

    def is_current(self) -> bool:
        return not self._pending and self.trouble != "newer"

    def is_due(self) -> bool:
        return bool(self._pending) and not self._rest_ms and self.trouble != "newer"

    def pass_time(self, elapsed_ms: int) -> None:
        self._rest_ms = max(0, self._rest_ms - elapsed_ms)

    def flush(self) -> None:
        """Write any change now."""
        if self._pending and self.trouble != "newer":
            # Taken first, so that flash that fails is not tried again in every frame.
            self._rest_ms = self._store.rest_ms
            self._written, self._pending = self._pending, b""
            self._store.write(self._written)
