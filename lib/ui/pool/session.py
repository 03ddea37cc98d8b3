"""A match of Pool Party, with what it adds to the pause and to the victory."""

from __future__ import annotations

import gc
from binascii import crc32
from struct import pack

from engine import PERSON
from engine.pool.rules import FROGS
from engine.save import LADDER_SECTION, LAST_MOVE_SECTION
from engine.settings import POOL_VIEW
from ui import modules, texts
from ui.game import GameSession
from ui.navigation import run_and_unload
from ui.pool.game_screen import CLOSE_UP  # the build inlines it, so this loads nothing
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from engine.pool.match import GameMatch
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Loader, Page
    from ui.pool.choosing import PartialMove
    from ui.pool.game_screen import GameScreen, ViewKind


class PoolSession(GameSession):
    match: GameMatch

    def __init__(self, console: Console, match: GameMatch) -> None:
        super().__init__(console)
        self.match = match
        # The states of `LastMove`. One that was saved with another position is ignored.
        saved, check = console.saved_state.section(LAST_MOVE_SECTION), self._position_check()
        self._last_moves = [saved[len(check) :]] if saved.startswith(check) else []
        self._partial: PartialMove | None = None
        self._screen: GameScreen | None = None
        self._view_setting = -1
        self._view_kind: ViewKind | None = None  # this alone keeps the view's code loaded
        self._modules_before_turns = 0
        self._ladder_before_the_end = b""

    def play(self) -> Steps:
        console = self._console
        texts.load("pool")
        while not self.match.winners():
            side_page = yield from self._take_turns()
            console.pacing.work_in_spare_time(None)
            if side_page:
                self.free_screen()
                console.screen.clear()
                yield from console.navigator.run_modal(side_page, console)
        self._unload_turns()
        yield from run_and_unload(self._open_celebration)

    def free_screen(self) -> None:
        self._screen = None

    def prepare_screen(self) -> None:
        if self._view_kind:  # or else play has not begun
            self._built_screen()

    def pause_pages(self) -> list[Page]:
        return [] if self.match.winners() else [("odds", self._open_odds)]

    def ending_pages(self) -> list[Page]:
        return [("review", self._open_review)] if PERSON in self.match.table.levels else []

    def ending_words(self) -> str:
        pool = self.match.pool
        last_mover = (pool.turn - 1) % pool.seats
        if last_mover == pool.winner:
            return say("five in a row")
        return say("pushed into line", name_of(self.match.table.colours[last_mover]))

    def next_challenge(self) -> Table | None:
        from ui.pool.ladder import Ladder

        return Ladder(self._console.saved_state.section(LADDER_SECTION)).table_to_try(self.match)

    def show_result(self) -> None:
        super().show_result()
        self._console.tabletop.cells = self.match.pool.cells

    def commit(self, record_lines: list[str]) -> None:
        if self.match.winners():
            self._climb_ladder()
        if self._last_moves:
            packed = b"" if self.match.winners() else self._position_check() + self._last_moves[-1]
            self._console.save.sections[LAST_MOVE_SECTION] = packed
        super().commit(record_lines)

    def can_undo(self) -> bool:
        return bool(self._partial and self._partial.first) or super().can_undo()

    def undo(self) -> None:
        """The jump of a half-made move, if there is one; or else the last person's whole move."""
        partial, tabletop = self._partial, self._console.tabletop
        assert partial
        cells, is_half_made = bytes(tabletop.cells), bool(partial.first)
        partial.forget()
        if not is_half_made:
            if self.match.winners():
                self._console.saved_state.set_section(LADDER_SECTION, self._ladder_before_the_end)
            self._last_moves.pop()
            super().undo()
        pool, tabletop.jumps = self.match.pool, []
        moved = [index for index in range(len(cells)) if cells[index] != pool.cells[index]]
        moved.sort(key=lambda index: index // FROGS != pool.turn)  # there are only so many marks
        partial.undone = [(index // FROGS, index % FROGS + 1) for index in moved]

    def _take_turns(self) -> Frames[Loader | None]:
        """Until the win, or a side page that a player asks for."""
        screen = self._built_screen()  # first, since its pictures need the largest blocks
        self._modules_before_turns = self._modules_before_turns or modules.mark()
        from ui.pool.choosing import PartialMove
        from ui.pool.last_move import LastMove
        from ui.pool.play import Turns

        last_move = LastMove(self._last_moves, self.match.pool)
        self._partial = self._partial or PartialMove()
        turns = Turns(self._console, self.match, last_move, self._partial, self.commit)
        for _ in turns.scene(screen):
            yield
            if self._view_setting == CLOSE_UP and turns.is_b_held():
                return self._open_whole_pool
        return None if self.match.winners() else self._open_odds

    def _position_check(self) -> bytes:
        return pack("<I", crc32(self.match.pool.cells))

    def _built_screen(self) -> GameScreen:
        from ui.pool.game_screen import GameScreen

        match = self.match
        self._screen = self._screen or GameScreen(
            self._console, match.table, match.pool, self._load_view()
        )
        return self._screen

    def _load_view(self) -> ViewKind:
        """The one that the settings ask for. The heap is spared the other."""
        from ui.pool.game_screen import load_view

        setting = self._console.save.settings[POOL_VIEW]
        if not self._view_kind or setting != self._view_setting:
            self._view_kind = None
            gc.collect()
            modules_before = modules.mark()
            self._view_kind, self._view_setting = load_view(setting), setting
            modules.unload_since(modules_before)
        return self._view_kind

    def _unload_turns(self) -> None:
        self._screen = self._view_kind = None
        modules.unload_since(self._modules_before_turns)
        self._console.screen.make_room()
        from ui.pool import lane_art  # noqa: F401  # for the review, which might find no block later

    def _climb_ladder(self) -> None:
        from ui.pool.ladder import Ladder

        saved_state = self._console.saved_state
        self._ladder_before_the_end = saved_state.section(LADDER_SECTION)
        ladder = Ladder(self._ladder_before_the_end)
        if ladder.count(self.match):
            saved_state.set_section(LADDER_SECTION, ladder.pack())

    def _open_odds(self, console: Console) -> Steps:
        from ui.pool.odds import scene

        return scene(console, self.match)

    def _open_whole_pool(self, console: Console) -> Steps:
        from ui.pool.whole_pool import scene

        return scene(console)

    def _open_celebration(self) -> Steps:
        from ui.pool.celebration import scene

        return scene(self._console, self.match)

    def _open_review(self, console: Console) -> Steps:
        from ui.pool.review import scene

        return scene(console, self.match)
