"""A game of Pool Party, turn after turn."""

from __future__ import annotations

import gc

from engine import PERSON, REAL_DICE
from engine.pool.reasons import reason
from engine.pool.rules import NOBODY, first_die, second_die
from hardware.buttons import B
from ui import texts
from ui.controls import HOLD_MS
from ui.pool.choosing import Chooser
from ui.pool.jumps import NO_JUMP, jumps_of
from ui.tabletop import MOVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.pool.match import GameMatch
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.game_screen import GameScreen
    from ui.pool.last_move import LastMove
    from ui.pool.panel import Panel
    from ui.pool.partial_move import PartialMove

    # `enter_dice` or `shake_dice`.
    Roller = Callable[[Console, GameMatch, Panel, PartialMove, Callable[[int], None]], Frames[bool]]

# In frames.
_DICE_SETTLING = 2
_READING_DICE = 12
_CHECKING_REAL_DICE = 45
_READING_A_JUMP = 24


class Turns:
    """A move is played in the match and saved, and then shown on the screen's copy of the pool."""

    def __init__(
        self,
        console: Console,
        match: GameMatch,
        last_move: LastMove,
        partial: PartialMove,
        roller: Roller,
        commit: Callable[[list[str]], None],
    ) -> None:
        self._console = console
        self._match = match
        self._last_move = last_move
        self._partial = partial
        self._roller = roller
        self._commit = commit
        self._reason = ""  # for the hint, once it is worked out

    def scene(self, screen: GameScreen) -> Steps:
        """Ends at the win, or when someone asks who is ahead."""
        console, match = self._console, self._match
        self._screen = screen
        screen.show(match.pool)
        console.pacing.work_in_spare_time(self._think)
        is_correcting = False  # real dice, which leaves the rest of the screen as it is
        while not match.winners():
            if not is_correcting:
                self._screen.show_player(match.pool.turn)
            is_person = self._is_persons_turn()
            if not match.roll:
                screen.show_roll(0)
                if not is_correcting:
                    self._last_move.show(screen, is_person)
                if not (yield from self._roll()):
                    return
            else:
                screen.show_roll(match.roll)
            moves = self._person_moves if is_person else self._computer_moves
            is_correcting = not (yield from moves())
            if is_correcting:
                match.take_back_roll()
                self._commit([])
        yield from console.pacing.delay(_READING_DICE)

    def is_b_held(self) -> bool:
        """On a person's turn, before the roll or while choosing."""
        is_held = self._console.controls.is_long_press(B, HOLD_MS)
        return is_held and self._console.tabletop.phase != MOVING and self._is_persons_turn()

    def _roll(self) -> Frames[bool]:
        """False if Select is pressed instead."""
        console, match, screen = self._console, self._match, self._screen
        if not (yield from self._roller(console, match, screen.panel, self._partial, self._look)):
            return False
        roll = self._partial.roll
        screen.clear()
        self._partial.forget()
        self._reason = ""
        self._commit(match.take_roll(roll))
        screen.show_roll(roll)
        yield from console.pacing.delay(_DICE_SETTLING)
        return True

    def _look(self, direction: int) -> None:
        self._screen.view.scroll(direction)
        self._last_move.mark(self._screen)

    def _person_moves(self) -> Frames[bool]:
        """False if they go back to correct real dice."""
        match = self._match
        chooser = Chooser(self._console, self._screen, match.roll, self._advise, self._partial)
        move = yield from chooser.choose("fix dice" if match.table.has(REAL_DICE) else "")
        if move is not None:
            yield from self._play(move)
            yield from chooser.finish()
        return move is not None

    def _think(self) -> bool:
        """One step of what can be done before it is asked for, so that Select is quick."""
        match = self._match
        if match.think():
            return True
        if self._reason or not (match.roll and self._is_persons_turn()):
            return False
        why, rival = reason(
            match.pool, first_die(match.roll), second_die(match.roll), match.advice()
        )
        name = "" if rival == NOBODY else self._screen.name(rival)
        self._reason = texts.say_once("pool_reasons", f"reason {why}", name)
        return True

    def _advise(self) -> tuple[int, str] | None:
        """None if a frame's worth of thought has not been enough."""
        while self._think():
            if not self._console.pacing.has_time_left():
                return None
        if not self._match.helped:
            self._match.helped = True
            self._commit([])
        return self._match.advice(), self._reason

    def _is_persons_turn(self) -> bool:
        return self._match.table.levels[self._match.pool.turn] == PERSON

    def _computer_moves(self) -> Frames[bool]:
        """False if real dice are to be corrected, which they can be until a frog jumps."""
        match, screen, pacing = self._match, self._screen, self._console.pacing
        has_real_dice = match.table.has(REAL_DICE)
        screen.panel.show_hints("check dice" if has_real_dice else "watch")
        yield from pacing.delay(_CHECKING_REAL_DICE if has_real_dice else _READING_DICE)
        while match.think() and not self._is_corrected():
            yield from pacing.delay(1)
        if self._is_corrected():
            return False
        roll, move, first = match.roll, match.advice(), NO_JUMP
        for jump in jumps_of(move):
            if not pacing.is_skipping():
                screen.preview(roll, first, jump)
                yield from pacing.delay(_READING_A_JUMP)
                screen.clear()
            if first == NO_JUMP:
                if self._is_corrected():
                    return False
                yield from self._play(move)
            yield from screen.hop(jump)
            first = jump
        return True

    def _is_corrected(self) -> bool:
        return self._match.table.has(REAL_DICE) and self._console.controls.pressed == B

    def _play(self, move: int) -> Steps:
        match = self._match
        self._screen.panel.show_hints("watch")
        while match.history.think():  # which `play` would finish in one long step
            if not self._console.pacing.has_time_left():
                yield
        gc.collect()  # so that what is kept for undoing does not break up the free blocks
        self._last_move.note(match.pool, match.roll, move, self._is_persons_turn())
        self._commit(match.play(move))
        self._partial.forget()
        yield from self._console.pacing.delay(2)  # the save is written before the frog sets off
