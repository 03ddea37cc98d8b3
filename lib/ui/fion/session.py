"""A match of Le Fion de Poule: rounds, with the score between them."""

from __future__ import annotations

from engine.fion.rules import FION, OVER
from ui import texts
from ui.fion import score
from ui.fion.play import Round
from ui.game import GameSession
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fion.match import GameMatch
    from ui import Steps
    from ui.console import Console


class FionSession(GameSession):
    match: GameMatch

    def __init__(self, console: Console, match: GameMatch) -> None:
        super().__init__(console)
        self.match = match

    def play(self) -> Steps:
        console, match = self._console, self.match
        texts.load("fion")
        while match.game.phase != OVER:
            if match.game.phase == FION and match.game.stones != match.shown:
                yield from score.scene(console, match)
            console.pacing.allow_fast_forward(True)
            yield from Round(console, match, self.commit).scene()
            console.pacing.allow_fast_forward(False)
        yield from score.scene(console, match)

    def show_result(self) -> None:
        super().show_result()
        self._console.tabletop.stones = self.match.game.stones

    def ending_words(self) -> str:
        has_losers = len(self.match.winners()) < self.match.game.seats
        return say("what was won" if has_losers else "nobody lost")
