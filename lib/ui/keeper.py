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
        self.store = store
        self.save = save
        self.saved = b"" if trouble else save.pieces()[-1]  # the checksum of what the flash holds
        self.changed = False
        self.rest_ms = 0

    def keep(self, match: Match) -> None:
        over = bool(match.winners())
        self.save.game = b"" if over else match.pack()
        if over:
            self.save.count_wins(match, 1)
            self.rest_ms = 0
        self.note_change()

    def note_change(self) -> None:
        self.changed = self.trouble != "newer" and self.save.pieces()[-1] != self.saved

    def is_current(self) -> bool:
        return bool(self.saved) and not self.changed

    def is_due(self) -> bool:
        return self.changed and not self.rest_ms

    def pass_time(self, elapsed_ms: int) -> None:
        self.rest_ms = max(0, self.rest_ms - elapsed_ms)

    def flush(self) -> None:
        """Write any change now."""
        if self.changed:
            # Cleared first: a write that fails is neither tried in every frame nor shown as saved.
            self.changed, self.saved = False, b""
            self.rest_ms = self.store.rest_ms
            self.store.write(self.save.pack())
            self.saved = self.save.pieces()[-1]
