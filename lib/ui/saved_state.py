"""What is remembered of play: the game under way, the last one finished, and each last table."""

from __future__ import annotations

from engine import GAMES
from engine.save import FINISHED_SECTION, TABLES_SECTION, pieces_of
from ui.save_scheduler import SaveScheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match, Table
    from engine.save import Save
    from hardware.store import Store

_TABLE_BYTES = 16  # a packed table of six seats; a smaller one is padded


class SavedState:
    def __init__(self, store: Store, save: Save, problem: str) -> None:
        self.scheduler = SaveScheduler(store, save, problem)
        self._save = save

    def set_match(self, match: Match) -> None:
        """A finished game stays until the next is really under way."""
        save, is_over = self._save, bool(match.winners())
        save.game = b"" if is_over else match.pieces()
        if is_over:
            save.count_wins(match, 1)
            save.sections[FINISHED_SECTION] = match.pieces()
        elif match.is_under_way():
            save.sections[FINISHED_SECTION] = b""
        self.scheduler.note_change(can_wait=not is_over)

    def forget_game(self, is_finished: bool) -> None:
        if is_finished:
            self._save.sections[FINISHED_SECTION] = b""
        else:
            self._save.game = b""
        self.scheduler.note_change()

    def remember_table(self, table: Table) -> None:
        tables = bytearray(self.section(TABLES_SECTION, _TABLE_BYTES * len(GAMES)))
        packed, start = table.pack(), _TABLE_BYTES * GAMES.index(table.game)
        tables[start : start + len(packed)] = packed
        self.set_section(TABLES_SECTION, bytes(tables))

    def last_table(self, game: str) -> bytes:
        """Packed. It is all zeros if this game was never played."""
        start = _TABLE_BYTES * GAMES.index(game)
        return self.section(TABLES_SECTION, start + _TABLE_BYTES)[start:]

    def section(self, number: int, least_bytes: int = 0) -> bytes:
        """A section of the save, padded with zeros if it is shorter or missing."""
        content = b"".join(pieces_of(self._save.sections.get(number, b"")))
        return content + bytes(max(0, least_bytes - len(content)))

    def set_section(self, number: int, content: bytes) -> None:
        self._save.sections[number] = content
        self.scheduler.note_change()
