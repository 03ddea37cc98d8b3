"""A person picks a move, jump by jump."""

from __future__ import annotations

from engine.pool.rules import first_die, second_die
from hardware.buttons import DOWN, SELECT, UP, A, B
from ui.colours import PINK
from ui.controls import sideways
from ui.pool.jumps import (
    NO_JUMP,
    distance_in,
    frog_in,
    is_alone,
    jumps_after,
    jumps_of,
    move_of,
    next_distance,
    next_frog,
    step_in,
)
from ui.sound import CHIME, TICK
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.game_screen import GameScreen
    from ui.pool.partial_move import PartialMove

# What `_pick` may give in place of a jump.
_BACK = -1
_ADVISED_OTHERWISE = -2


class Chooser:
    """`advise` gives the coach's move, and a few words on why, or None while it thinks on."""

    def __init__(
        self,
        console: Console,
        screen: GameScreen,
        roll: int,
        advise: Callable[[], tuple[int, str] | None],
        partial: PartialMove,
    ) -> None:
        self._console = console
        self._screen = screen
        self._roll = roll
        self._advise = advise
        self._partial = partial
        pool = screen.view.pool
        self._moves = list(pool.moves[: pool.list_moves(first_die(roll), second_die(roll))])
        self._last = NO_JUMP

    def choose(self, way_back: str) -> Frames[int | None]:
        """Returns the move, whose last jump `finish` then shows.

        If `way_back` is the key of some hints, B before any jump returns None.
        """
        partial, screen = self._partial, self._screen
        trace = screen.view.pool.swim(step_in(partial.first))
        if partial.first:
            screen.view.draw_circle(frog_in(partial.first))
            screen.show_position()
        while True:
            jump = yield from self._pick(way_back)
            screen.clear()
            if jump == _BACK and not partial.first:
                partial.forget()
                return None
            if jump in (_BACK, _ADVISED_OTHERWISE):
                taken_back, partial.first = partial.first, NO_JUMP
                partial.cursor = taken_back if jump == _BACK else partial.tip[0]
                yield from screen.hop_back(taken_back, trace)
            elif partial.first or is_alone(jump):
                self._last = jump
                return move_of(partial.first, jump)
            else:
                partial.first, partial.cursor = jump, NO_JUMP
                screen.panel.show_hints("watch")
                trace = yield from screen.hop(jump)

    def finish(self) -> Frames[int]:
        return self._screen.hop(self._last)

    def _pick(self, way_back: str) -> Frames[int]:
        partial, first = self._partial, self._partial.first
        jumps = jumps_after(first, self._moves)
        if first in self._partial.tip:
            partial.cursor = self._advice_after(first)
        partial.cursor = partial.cursor or self._opening_jump(jumps)
        if first:
            self._screen.panel.show_hints("second" if len(jumps) > 1 else "last")
        else:
            self._screen.panel.show_hints(way_back or "first")
        while True:
            self._preview(jumps)
            button = yield from self._console.controls.press()
            if button == A:
                return partial.cursor
            if button == B:  # which shows the whole pool if it is held
                if (first or way_back) and (yield from self._console.controls.is_tap(B)):
                    return _BACK
                continue
            self._console.sound.play(CHIME if button == SELECT else TICK)
            if button == SELECT:
                yield from self._ask_the_coach()
                if first and first not in self._partial.tip:
                    return _ADVISED_OTHERWISE
                partial.cursor = self._advice_after(first)
            elif button in (UP, DOWN):
                partial.cursor = next_frog(partial.cursor, jumps, 1 if button == UP else -1)
            elif sideways(button):
                partial.cursor = next_distance(partial.cursor, jumps, sideways(button))

    def _ask_the_coach(self) -> Steps:
        panel, pacing = self._screen.panel, self._console.pacing
        while not (advice := self._advise()):
            panel.say(say("thinking"), PINK)
            yield from pacing.show_at_once()
        self._partial.tip, self._partial.reason = jumps_of(advice[0]), advice[1]

    def _opening_jump(self, jumps: list[int]) -> int:
        """The smaller die, for the first frog that would not be leaving a line."""
        view = self._screen.view
        own, line = view.cells_of(view.pool.turn), view.line_cell()
        by_one_die = [jump for jump in jumps if not is_alone(jump)]
        strays = [jump for jump in by_one_die if own[frog_in(jump) - 1] != line]
        return min(strays if strays and line and own.count(line) > 1 else by_one_die)

    def _advice_after(self, first: int) -> int:
        return self._partial.tip[1] if self._partial.tip[0] == first else self._partial.tip[0]

    def _preview(self, jumps: list[int]) -> None:
        partial, screen = self._partial, self._screen
        first, jump, tip = partial.first, partial.cursor, partial.tip
        distances = [distance_in(other) for other in jumps if frog_in(other) == frog_in(jump)]
        others = [distance for distance in distances if distance not in (0, distance_in(jump))]
        is_advised = jump in tip and (not first or first in tip)
        screen.preview(self._roll, first, jump, others, partial.reason if is_advised else "")
        if is_advised and not first and len(tip) > 1:
            screen.show_next_jump(self._advice_after(jump))
        if partial.undone is not None:
            screen.show_undo(partial.undone)
            partial.undone = None
