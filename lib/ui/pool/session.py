"""A match of Pool Party, with what it adds to the pause and to the victory."""

from __future__ import annotations

from engine import PERSON
from engine.save import LADDER_SECTION
from engine.settings import POOL_VIEW
from ui import modules, texts
from ui.game import GameSession
from ui.pool.game_screen import CLOSE_UP  # the build inlines it, so this loads nothing
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from engine.pool.match import GameMatch
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import Page
    from ui.pool.choosing import PartialMove
    from ui.pool.game_screen import ViewKind
    from ui.pool.last_move import LastMove

_NO_VIEW = -1


class PoolSession(GameSession):
    match: GameMatch

    def __init__(self, console: Console, match: GameMatch) -> None:
        super().__init__(console)
        self.match = match
        self._last_move: LastMove | None = None
        self._partial: PartialMove | None = None
        self._view = _NO_VIEW  # the one that is loaded
        self._before_the_view = self._before_the_turns = 0  # marks of `modules`
        self._ladder_before_the_end = b""

    def play(self) -> Steps:
        console = self._console
        texts.load("pool")
        while not self.match.winners():
            wants_odds = yield from self._take_turns()
            console.pacing.work_in_spare_time(None)
            if wants_odds:
                console.screen.clear()  # the board makes room
                yield from console.navigator.run_modal(self._open_odds, console)
        self._load(CLOSE_UP)  # for the review, which might find no block for it later
        self._free_since(self._before_the_turns)
        yield from self._open_celebration()
        self._free_since(self._before_the_turns)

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

    def save_match(self) -> None:
        if self.match.winners():
            self._climb_ladder()
        super().save_match()

    def undo(self) -> None:
        if self.match.winners():
            self._console.saved_state.set_section(LADDER_SECTION, self._ladder_before_the_end)
        self._last_move = self._partial = None
        super().undo()

    def _take_turns(self) -> Frames[bool]:
        view = self._load(self._console.save.settings[POOL_VIEW])
        from ui.pool.choosing import PartialMove
        from ui.pool.last_move import LastMove
        from ui.pool.play import Turns

        self._last_move = self._last_move or LastMove()
        self._partial = self._partial or PartialMove()
        return Turns(
            self._console, self.match, self._last_move, self._partial, self.save_match
        ).scene(view)

    def _load(self, view: int) -> ViewKind:
        """In place of the other, and before the turns: its pictures need the largest blocks."""
        from ui.pool.game_screen import (
            load_view,  # only now, so that the last game's ending opens sooner
        )

        if view != self._view:
            self._before_the_view = self._before_the_view or modules.mark()
            self._free_since(self._before_the_view)
            load_view(view)
            self._view, self._before_the_turns = view, modules.mark()
        return load_view(view)

    def _free_since(self, mark: int) -> None:
        self._last_move = None
        modules.unload_since(mark)
        self._console.screen.make_room()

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

    def _open_celebration(self) -> Steps:
        from ui.pool.celebration import scene

        return scene(self._console, self.match)

    def _open_review(self, console: Console) -> Steps:
        from ui.pool.review import scene

        return scene(console, self.match)
