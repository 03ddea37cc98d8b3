"""A position on the real game screen, outside any match, with a narrator."""

from __future__ import annotations

from engine.match import Table
from engine.pool.rules import NOBODY
from hardware.buttons import A, B
from ui import texts
from ui.colours import WHITE
from ui.paragraphs import wrapped
from ui.pool.choosing import Chooser
from ui.pool.game_screen import CLOSE_UP, GameScreen, load_view
from ui.pool.jumps import NO_JUMP
from ui.pool.partial_move import PartialMove
from ui.texts import say, say_once
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.pool.rules import Pool
    from ui import Frames, Steps
    from ui.console import Console

_READING_A_JUMP = 36  # frames

_view = load_view(CLOSE_UP)
_screens: list[GameScreen] = []  # the latest exercise's, until it is freed


class Exercise:
    def __init__(self, console: Console, colours: list[int], pool: Pool, roll: int) -> None:
        texts.load("pool_exercise")
        _free_screen()
        console.screen.make_room()
        self.screen = GameScreen(console, Table("pool", colours), pool, _view)
        _screens.append(self.screen)
        self.screen.show(pool)
        self.screen.show_player(pool.turn)
        self.screen.show_roll(roll)
        self._console = console
        self._roll = roll

    def tell(self, sentence: str, hint: str, colour: int = WHITE) -> None:
        """`hint` is the key of what the buttons do."""
        panel = self.screen.panel
        panel.narrate(wrapped(sentence, panel.message_px), colour, say(hint))

    def show_beside_dice(self, two_lines: str) -> None:
        upper, lower = two_lines.split("\n")
        self.screen.panel.detail.show(upper)
        self.screen.panel.note.show(lower)

    def name(self, seat: int) -> str:
        return "" if seat == NOBODY else self.screen.name(seat)

    def fault_text(self, fault: int, rival: int = NOBODY) -> str:
        """For one of `engine.pool.faults`."""
        return say_once("pool_faults", f"fault {fault}", self.name(rival))

    def read(self, sentence: str, hint: str = "next or back", colour: int = WHITE) -> Frames[bool]:
        """True for A, and False for B."""
        self.tell(sentence, hint, colour)
        return (yield from self._console.controls.press_of(A, B)) == A

    def attempt(
        self,
        sentence: str,
        answer: int,
        on_tip: Callable[[], None] | None = None,
        hint: str = "hop or tip",
    ) -> Frames[int | None]:
        """Returns the move once it has been shown, or None for B. Select gives the answer away."""

        def advise() -> tuple[int, str]:
            if on_tip:
                on_tip()
            return answer, sentence

        self.tell(sentence, hint)
        chooser = Chooser(self._console, self.screen, self._roll, advise, PartialMove())
        move = yield from chooser.choose("first")
        if move is not None:
            yield from chooser.finish()
        return move

    def demonstrate(self, sentence: str, jumps: list[int]) -> Steps:
        self.tell(sentence, "skip")
        first = NO_JUMP
        for jump in jumps:
            self.screen.preview(self._roll, first, jump)
            yield from self._console.pacing.delay(_READING_A_JUMP)
            self.screen.clear()
            yield from self.screen.hop(jump)
            first = jump


def pausable(
    console: Console, start_exercises: Callable[[], Steps], way_out: str = "title screen"
) -> Frames[bool]:
    """Start offers the way out, which is a text's key. False if it is taken."""
    navigator = console.navigator
    is_finished = yield from navigator.pausable(start_exercises, lambda: _pause(console, way_out))
    _free_screen()
    return is_finished


def _free_screen() -> None:
    while _screens:
        _screens.pop().free()


def _pause(console: Console, way_out: str) -> Frames[bool]:
    texts.load("pause")
    stage = page(console, say("pause"), say("choose or back"))
    return (yield from menu(console, stage, [say("go on"), say(way_out)], 52).choose()) != 1
