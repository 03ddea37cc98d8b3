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
        self.data = b"" if trouble else save.pack()  # what the flash is known to hold
        self.changed = b""  # a packed save that waits to be written
        self.rest_ms = 0

    def keep(self, match: Match) -> None:
        over = bool(match.winners())
        self.save.game = b"" if over else match.pack()
        if over:
            self.save.count_wins(match, 1)
            self.rest_ms = 0
        self.note_change()

    def note_change(self) -> None:
        packed = self.save.pack()
        self.changed = b"" if packed == self.data else packed

    def is_current(self) -> bool:
        return bool(self.data) and not self.changed

    def is_due(self) -> bool:
        return bool(self.changed) and not self.rest_ms and self.trouble != "newer"

    def pass_time(self, elapsed_ms: int) -> None:
        self.rest_ms = max(0, self.rest_ms - elapsed_ms)

    def flush(self) -> None:
        """Write any change now."""
        if self.changed and self.trouble != "newer":
            # Taken first, so that flash that fails is not tried again in every frame.
            self.rest_ms = self.store.rest_ms
            data = self.changed
            self.data = self.changed = b""
            self.store.write(data)
            self.data = data
