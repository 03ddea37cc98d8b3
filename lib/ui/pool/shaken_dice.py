"""Takes a roll of the console's own dice: by a shake or A, or unaided for the computer."""

from __future__ import annotations

from engine import PERSON
from engine.pool.rules import roll_of
from hardware.buttons import SELECT, A
from ui import throwing
from ui.colours import GOLD
from ui.controls import sideways
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.pool.match import GameMatch
    from ui import Frames
    from ui.console import Console
    from ui.pool.panel import Panel
    from ui.pool.partial_move import PartialMove

_FRAMES_BEFORE_ROLLING = 12


def shake_dice(
    console: Console,
    match: GameMatch,
    panel: Panel,
    partial: PartialMove,
    look: Callable[[int], None],
) -> Frames[bool]:
    """Sets `partial.roll`. False if Select breaks in. Left and right go to `look`."""
    level = match.table.levels[match.pool.turn]
    if level != PERSON:
        console.pacing.stop_skipping()
        panel.show_hints("watch")
        yield from console.pacing.delay(_FRAMES_BEFORE_ROLLING)
        yield from throwing.throw_unaided(console, panel.dice.tumble)
    while level == PERSON:
        how = throwing.listen(console)
        panel.note.show(say("shake" if how == "shake" else "button"), GOLD)
        panel.show_hints("no sensor" if how == "no sensor" else "roll")
        button = yield from throwing.wait_for_throw(console, panel.dice.tumble, panel.dice.stir)
        if button == A:
            break
        if button == SELECT:
            return False
        if sideways(button):
            look(sideways(button))
    if match.given_back:
        partial.roll = match.given_back[0]
    else:
        partial.roll = roll_of(throwing.settle(console, level), throwing.settle(console, level))
    return True
