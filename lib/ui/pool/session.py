"""A match of Pool Party, with what it adds to the pause and to the victory."""

from __future__ import annotations

import gc
from binascii import crc32
from struct import pack

from engine import PERSON, REAL_DICE
from engine.pool.rules import FROGS
from engine.save import LADDER_SECTION, LAST_MOVE_SECTION
from engine.settings import POOL_VIEW
from ui import modules, texts
from ui.game import GameSession
from ui.navigation import run_and_unload
from ui.pool.game_screen import CLOSE_UP  # the build inlines it, so this loads nothing
from ui.pool.partial_move import PartialMove
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from engine.pool.match import GameMatch
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Loader, Page
    from ui.pool.game_screen import GameScreen, ViewKind
    from ui.pool.play import Roller


class PoolSession(GameSession):
    match: GameMatch

    def __init__(self, console: Console, match: GameMatch) -> None:
        super().__init__(console)
        self.match = match
        # The states of `LastMove`. One that was saved with another position is ignored.
        saved, check = console.saved_state.section(LAST_MOVE_SECTION), self._position_check()
        self._last_moves = [saved[len(check) :]] if saved.startswith(check) else []
        self._partial = PartialMove()
        self._screen: GameScreen | None = None
        self._view_setting = -1  # of the view whose art is loaded
        self._modules_before_art = self._modules_after_art = modules.mark()
        self._modules_before_turns = 0
        self._ladder_before_the_end = b""

    def play(self) -> Steps:
        console = self._console
        texts.load("pool")
        texts.load("pool_real_dice" if self.match.table.has(REAL_DICE) else "pool_shaken_dice")
        while not self.match.winners():
            side_page = yield from self._take_turns()
            console.pacing.work_in_spare_time(None)
            if side_page:
                yield from console.pacing.show_at_once()  # the C stack still points to the turns
                self._drop_screen()  # but not its code, so that the game is back sooner
                console.screen.clear()
                yield from console.navigator.run_modal(side_page, console)
        yield from console.pacing.show_and_collect()
        console.screen.clear()
        self._reload_screen_code(self._view_setting)
        yield from run_and_unload(self._open_celebration)
        if self._view_setting != CLOSE_UP:  # for the review, which might find no block later
            console.screen.clear()
            self._reload_screen_code(CLOSE_UP)

    def free_screen(self) -> None:
        if self._screen:
            self._drop_screen()
            modules.unload_since(self._modules_before_turns)

    def follow_settings(self) -> None:
        if self._modules_before_turns:
            self._loaded_view()

    def prepare_screen(self) -> None:
        if self._modules_before_turns:  # or else the turns have not begun, or are over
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
        return bool(self._partial.first) or super().can_undo()

    def undo(self) -> None:
        """The jump of a half-made move, if there is one; or else the last person's whole move."""
        partial, tabletop = self._partial, self._console.tabletop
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
        screen = self._built_screen()
        from ui.pool.last_move import LastMove
        from ui.pool.play import Turns

        last_move = LastMove(self._last_moves, self.match.pool)
        turns = Turns(
            self._console, self.match, last_move, self._partial, self._roller(), self.commit
        )
        for _ in turns.scene(screen):
            yield
            if self._view_setting == CLOSE_UP and turns.is_b_held():
                return self._open_whole_pool
        return None if self.match.winners() else self._open_odds

    def _position_check(self) -> bytes:
        return pack("<I", crc32(self.match.pool.cells))

    def _built_screen(self) -> GameScreen:
        """Its pictures are loaded first and its sprites last, so large blocks come before small."""
        view_kind = self._loaded_view()
        from engine.pool import computer  # noqa: F401
        from ui.pool import play  # noqa: F401
        from ui.pool.game_screen import GameScreen

        self._roller()
        match = self.match
        self._screen = self._screen or GameScreen(self._console, match.table, match.pool, view_kind)
        return self._screen

    def _drop_screen(self) -> None:
        if self._screen:
            self._screen.free()
        self._screen = None

    def _loaded_view(self) -> ViewKind:
        setting = self._console.save.settings[POOL_VIEW]
        if setting != self._view_setting or not self._modules_before_turns:
            self._reload_screen_code(setting)
        from ui.pool.game_screen import load_view

        view_kind = load_view(setting)
        self._modules_before_turns = self._modules_before_turns or modules.mark()
        return view_kind

    def _roller(self) -> Roller:
        """Only the table's kind of dice is loaded."""
        if self.match.table.has(REAL_DICE):
            from ui.pool.real_dice import enter_dice

            return enter_dice
        from ui.pool.shaken_dice import shake_dice

        return shake_dice

    def _reload_screen_code(self, view_setting: int) -> None:
        """Free the screen and all its code, and load again only what both views share.

        In a heap that has been played in, nothing else leaves a block for a view's large picture.
        """
        self._drop_screen()
        self._modules_before_turns = 0
        self._console.lights.use(None)
        is_same = view_setting == self._view_setting
        modules.destroy_since(self._modules_after_art if is_same else self._modules_before_art)
        gc.collect()
        if view_setting == CLOSE_UP:
            from ui.pool import lane_art  # noqa: F401
        self._view_setting, self._modules_after_art = view_setting, modules.mark()
        from ui.pool import game_screen  # noqa: F401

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
