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
    from engine.pool.match import GameMatch
    from ui import Frames
    from ui.console import Console
    from ui.pool.choosing import PartialMove
    from ui.pool.panel import Panel


def enter_dice(
    console: Console, match: GameMatch, panel: Panel, partial: PartialMove
) -> Frames[bool]:
    """Sets `partial.roll`, starting from one that was taken back. False if Select breaks in."""
    roll = partial.roll or (match.given_back[0] if match.given_back else roll_of(1, 1))
    faces = [first_die(roll), second_die(roll)]
    is_person = match.table.levels[match.pool.turn] == PERSON
    panel.note.show(say("enter the dice" if is_person else "roll for the computer"), GOLD)
    chosen = 0
    while chosen < len(faces):
        partial.roll = roll_of(faces[0], faces[1])
        for die, face in enumerate(faces):
            panel.dice.show(die, face, CHOSEN if die == chosen else PLAIN)
        panel.show_hints("second die" if chosen else "first die")
        button = yield from console.controls.press()
        console.sound.play(TICK)
        if button == SELECT:
            return False
        if button in (A, B):
            chosen = chosen + 1 if button == A else 0
        else:
            change = (button == UP) - (button == DOWN) + sideways(button)
            faces[chosen] = (faces[chosen] + change - 1) % 6 + 1
    return True
