"""A move, jump by jump: picked by a person, or shown for the computer."""

from __future__ import annotations

from engine import EXPERT
from engine.pool.computer import choose
from hardware.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from ui.pool.hopping import hop
from ui.pool.jumps import (
    NO_JUMP,
    frog_of,
    is_alone,
    jumps_after,
    jumps_of,
    move_of,
    next_distance,
    next_frog,
    step_of,
)
from ui.pool.preview import Preview
from ui.sound import CHIME, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Answer, Steps
    from ui.pool.lights import Lights
    from ui.pool.panel import Panel
    from ui.pool.water import Water
    from ui.shell import Shell

# What a pick may give in place of a jump.
BACK = -1
_ADVISED_OTHERWISE = -2


class Chooser:
    def __init__(
        self, shell: Shell, match: GameMatch, water: Water, panel: Panel, lights: Lights
    ) -> None:
        self.shell = shell
        self.match = match
        self.water = water
        self.panel = panel
        self.lights = lights
        self.preview = Preview(shell, match.table, water, panel, lights)
        self.best: list[int] = []  # the coach's move, which shows only once `advised`
        self.advised = False

    def play(self) -> Answer:
        """Play a person's move, or return BACK if they want to correct real dice."""
        pool, roll, water = self.match.pool, self.match.roll, self.water
        moves = list(pool.moves[: pool.list_moves(roll >> 4, roll & 15)])
        self.best = jumps_of(choose(pool, roll >> 4, roll & 15, EXPERT))  # so Select is quick
        self.advised = False
        first = NO_JUMP
        while True:
            first = yield from self._pick(NO_JUMP, jumps_after(NO_JUMP, moves), first)
            if first == BACK:
                yield from self.preview.hide()
                return BACK
            if is_alone(first):
                return (yield from self._finish(NO_JUMP, first))
            yield from self._clear()
            trace = yield from self._hop(first)
            second = yield from self._pick(first, jumps_after(first, moves), NO_JUMP)
            if second > NO_JUMP:
                return (yield from self._finish(first, second))
            water.pool.unswim(step_of(first), trace)
            for seat in range(pool.seats):
                water.place(seat, frog_of(first))
            if second == _ADVISED_OTHERWISE:
                first = self.best[0]

    def demonstrate(self, move: int) -> Steps:
        jumps, first, roll = jumps_of(move), NO_JUMP, self.match.roll
        self.match.play(move)
        self.shell.keep()
        for jump in jumps:
            if not self.shell.skipping:
                yield from self.preview.show(roll, first, jump, [], False)
                yield from self.shell.delay(24)
                yield from self.preview.hide()
            yield from self._hop(jump)
            first = jump

    def _pick(self, first: int, jumps: list[int], jump: int) -> Answer:
        shell, real_dice = self.shell, self.match.table.real_dice
        if self.advised and first in self.best:
            jump = self.best[1 - self.best.index(first)]
        jump = jump or min([other for other in jumps if not is_alone(other)])
        yield from self._show(first, jump, jumps)
        yield from self.panel.show_hints(
            "first" if not first else "second" if len(jumps) > 1 else "last"
        )
        while (button := (yield from shell.press())) != A:
            if button == B and (first or real_dice):
                return BACK
            if button == SELECT:
                self.advised = True
                if first and first not in self.best:
                    return _ADVISED_OTHERWISE
                jump = self.best[int(self.best[0] == first)]
            elif button in (UP, DOWN):
                jump = next_frog(jump, jumps, 1 if button == UP else -1)
            elif button in (LEFT, RIGHT):
                jump = next_distance(jump, jumps, 1 if button == RIGHT else -1)
            shell.sound.play(CHIME if button == SELECT else TICK)
            yield from self._show(first, jump, jumps)
        return jump

    def _show(self, first: int, jump: int, jumps: list[int]) -> Steps:
        advised = self.advised and jump in self.best and (not first or first in self.best)
        yield from self.preview.show(self.match.roll, first, jump, jumps, advised)

    def _finish(self, first: int, last: int) -> Answer:
        yield from self._clear()
        better = move_of(self.best[0], self.best[1] if len(self.best) > 1 else NO_JUMP)
        self.match.play(move_of(first, last), better)
        self.shell.keep()
        yield from self._hop(last)
        return last

    def _clear(self) -> Steps:
        """Answer a confirming press at once, before the review thinks and the frog sets off."""
        yield from self.preview.hide()
        yield from self.shell.breathe()
        yield from self.panel.show_hints("watch")

    def _hop(self, jump: int) -> Answer:
        trace = yield from hop(self.shell, self.water, self.lights, step_of(jump))
        yield from self.shell.breathe()
        return trace
