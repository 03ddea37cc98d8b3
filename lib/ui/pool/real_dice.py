"""Takes a roll of physical dice, one die at a time."""

from __future__ import annotations

from engine import PERSON
from engine.pool.rules import first_die, roll_of, second_die
from hardware.buttons import DOWN, SELECT, UP, A, B
from ui.colours import GOLD
from ui.controls import sideways
from ui.dice import CHOSEN, PLAIN
from ui.sound import TICK
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.pool.match import GameMatch
    from ui import Frames
    from ui.console import Console
    from ui.pool.panel import Panel
    from ui.pool.partial_move import PartialMove


def enter_dice(
    console: Console,
    match: GameMatch,
    panel: Panel,
    partial: PartialMove,
    look: Callable[[int], None],
) -> Frames[bool]:
    """Sets `partial.roll`. False if Select breaks in. Left and right go to `look`.

    The dice start blank, so that no stray A makes a roll; or else from a roll that was taken back.
    Until the first is set, the last roll stays on the screen.
    """
    roll = partial.roll or (match.given_back[0] if match.given_back else 0)
    faces = [first_die(roll), second_die(roll)]
    is_person = match.table.levels[match.pool.turn] == PERSON
    panel.note.show(say("enter the dice" if is_person else "roll for the computer"), GOLD)
    chosen = 0
    while chosen < len(faces):
        partial.roll = roll_of(faces[0], faces[1])
        for die, face in enumerate(faces if partial.roll else ()):
            panel.dice.show(die, face, CHOSEN if die == chosen else PLAIN)
        if faces[chosen]:
            panel.show_hints("second die" if chosen else "first die")
        else:
            panel.show_hints("blank die")
        button = yield from console.controls.press()
        console.sound.play(TICK)
        if button == SELECT:
            return False
        if button in (A, B):
            chosen = chosen + bool(faces[chosen]) if button == A else 0
        elif button == UP:
            faces[chosen] = faces[chosen] % 6 + 1
        elif button == DOWN:
            faces[chosen] = faces[chosen] - 1 if faces[chosen] > 1 else 6
        elif sideways(button):
            look(sideways(button))
    return True
