"""Takes a roll of physical dice, one die at a time."""

from __future__ import annotations

from engine import PERSON
from hardware.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from ui.colours import GOLD
from ui.dice import CHOSEN, PLAIN
from ui.sound import TICK
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Answer
    from ui.pool.panel import Panel
    from ui.shell import Shell


def enter_dice(shell: Shell, match: GameMatch, panel: Panel) -> Answer:
    """Returns A once the match has the roll, or SELECT."""
    roll = match.roll or (match.given_back[0] if match.given_back else 0x11)
    faces = [roll >> 4, roll & 15]
    index = 0
    is_person = match.table.levels[match.pool.turn] == PERSON
    panel.note(say("enter the dice" if is_person else "roll for the computer"), GOLD)
    while index < len(faces):
        for die, face in enumerate(faces):
            panel.dice.show(die, face, CHOSEN if die == index else PLAIN)
        yield from panel.show_hints("second real die" if index else "first real die")
        button = yield from shell.press()
        shell.sound.play(TICK)
        if button == SELECT:
            return SELECT
        if button in (A, B):
            index = index + 1 if button == A else 0
        faces[index % 2] += (button in (UP, RIGHT)) - (button in (DOWN, LEFT))
        faces[index % 2] = (faces[index % 2] - 1) % 6 + 1
    panel.note("")
    match.take_roll(faces[0] << 4 | faces[1])
    return A
