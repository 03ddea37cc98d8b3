"""Shows what a jump would do: in the water, on the dice, in words, and on the ring."""

from __future__ import annotations

from engine.pool.rules import ahead
from ui.colours import GOLD, INKS, PINK, WHITE
from ui.dice import CHOSEN, PLAIN, SPENT
from ui.pool.jumps import distance_of, frog_of, is_alone, step_of
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Steps
    from ui.pool.lights import Lights
    from ui.pool.panel import Panel
    from ui.pool.water import Water
    from ui.shell import Shell


class Preview:
    def __init__(
        self, shell: Shell, table: Table, water: Water, panel: Panel, lights: Lights
    ) -> None:
        self.shell = shell
        self.colours = table.colours
        self.water = water
        self.panel = panel
        self.lights = lights

    def show(self, roll: int, first: int, jump: int, jumps: list[int], advised: bool) -> Steps:
        """`first` is the jump already made, if any; `jumps` are all that could be picked."""
        water, frog = self.water, frog_of(jump)
        start = water.pool.cell(water.pool.turn, frog)
        landing = ahead(start, distance_of(jump))
        cells = [ahead(start, distance_of(other)) for other in jumps if frog_of(other) == frog]
        water.pick_up(water.pool.turn, frog)
        pushed = water.mark_landing(
            frog, landing, [cell for cell in cells if cell not in (start, landing)]
        )
        self.lights.show_circle(frog, landing)
        yield from self.shell.breathe(hurry=True)  # the pool answers first, then the words
        self._show_dice(roll, first, jump, PINK if advised else WHITE)
        if (first or is_alone(jump)) and self._wins(jump):
            self.panel.note(say("wins"), GOLD)
        elif len(pushed) == 1:
            colour = self.colours[pushed[0]]
            self.panel.note(say("pushes", name_of(colour)[2:]), INKS[colour])
        elif pushed:
            text = "".join([name_of(self.colours[seat])[0] for seat in pushed])
            self.panel.note(say("pushes", text), WHITE)
        else:
            self.panel.note(say("advised") if advised else "", PINK)

    def hide(self) -> Steps:
        self.water.hide()
        self.water.put_down()
        self.panel.note("")
        self.panel.show_distance("")
        yield from self.shell.breathe(hurry=True)

    def _show_dice(self, roll: int, first: int, jump: int, colour: int) -> None:
        panel, distance = self.panel, distance_of(jump)
        small, large = sorted((roll >> 4, roll & 15))
        if is_alone(jump):
            panel.show_dice(roll, CHOSEN, CHOSEN)
            text = (
                f"{large}+{small}={distance}" if distance > large else f"{large}-{small}={distance}"
            )
            panel.show_distance(text if distance else say("pass"), colour)
            return
        other = SPENT if first else PLAIN
        if distance == roll >> 4 and not (first and small == large):
            panel.show_dice(roll, CHOSEN, other)
        else:
            panel.show_dice(roll, other, CHOSEN)
        panel.show_distance(f"+{distance}", colour)

    def _wins(self, jump: int) -> bool:
        pool = self.water.pool
        trace = pool.swim(step_of(jump))
        aligned = pool.aligned(pool.turn)
        pool.unswim(step_of(jump), trace)
        return aligned
