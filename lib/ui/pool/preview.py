"""Shows what a jump would do: in the water, on the dice, in words, and on the ring."""

from __future__ import annotations

from engine.pool.rules import NOBODY, ahead
from ui.colours import INKS, PINK, WHITE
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
        if start and frog < 3 and distance_of(jump) == 1:  # the large frog would hide the landing
            water.put_down()
        else:
            water.pick_up(water.pool.turn, frog)
        pushed = water.mark_landing(
            frog, landing, [cell for cell in cells if cell not in (start, landing)]
        )
        self.lights.show_circle(frog, landing)
        yield from self.shell.breathe(hurry=True)  # the pool answers first, then the words
        text = self._show_dice(roll, first, jump)
        self.panel.show_distance(
            say("with a tick", text) if advised else text, PINK if advised else WHITE
        )
        winner = self._wins(jump, bool(first) or is_alone(jump))
        if winner != NOBODY:
            colour = self.colours[winner]
            self.panel.note(say("wins", name_of(colour)[2:]), INKS[colour])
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

    def _show_dice(self, roll: int, first: int, jump: int) -> str:
        """Light the dice that the jump spends, and return its distance in writing."""
        distance = distance_of(jump)
        small, large = sorted((roll >> 4, roll & 15))
        if is_alone(jump):
            self.panel.show_dice(roll, CHOSEN, CHOSEN)
            if distance > large:
                return f"{large}+{small}={distance}"
            return f"{large}-{small}={distance}" if distance else say("pass")
        other = SPENT if first else PLAIN
        if distance == roll >> 4 and not (first and small == large):
            self.panel.show_dice(roll, CHOSEN, other)
        else:
            self.panel.show_dice(roll, other, CHOSEN)
        if self.water.pool.cell(self.water.pool.turn, frog_of(jump)):
            return f"+{distance}"
        return say("step", frog_of(jump), distance)  # on a tower, all frogs look alike

    def _wins(self, jump: int, last: bool) -> int:
        """Who is in line after the jump. The mover counts only if it is the move's last."""
        pool = self.water.pool
        trace = pool.swim(step_of(jump))
        seats = [(pool.turn + offset) % pool.seats for offset in range(int(not last), pool.seats)]
        winners = [seat for seat in seats if pool.aligned(seat)]
        pool.unswim(step_of(jump), trace)
        return winners[0] if winners else NOBODY
