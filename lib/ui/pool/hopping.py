"""Frogs in motion: hops, the splash and ripple of a push, and the winners' dance."""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS, NOBODY, ahead
from ui.colours import GOLD
from ui.pool.water import LEAPING, SITTING, SPLASHING
from ui.sound import CHIME, HOP, SPLASH
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Steps
    from ui.pool.lights import Lights
    from ui.pool.panel import Panel
    from ui.pool.water import Water
    from ui.shell import Shell

_SPLASH_TILES = 3


def hop(shell: Shell, water: Water, lights: Lights, step: int) -> Answer:
    """Take one step in `water.pool`, and return its trace."""
    if not step:
        return 0
    pool = water.pool
    seat, frog = pool.turn, step >> 4
    start = cell = pool.cell(seat, frog)
    x, y = water.spot(seat, frog, cell)
    water.pick_up(seat, frog)
    for _ in range(step & 15):
        cell = ahead(cell, 1)
        before = x, y
        x, y = water.spot(seat, frog, cell)
        if not shell.skipping:
            shell.sound.play(HOP)
            water.pose((before[0] + x) // 2, (before[1] + y) // 2 - 2, LEAPING)
            yield from shell.delay(2)
            water.pose(x, y, SITTING)
            lights.show_hop(frog, cell)
            yield from shell.delay(2)
    pushes = pool.occupant(frog, cell) != NOBODY
    trace = pool.swim(step)
    water.place(seat, frog)
    water.put_down()
    if pushes or not start:
        shell.sound.play(SPLASH)
        yield from _splash(shell, water, x, y)
    for _ in range(trace & 7):
        cell = ahead(cell, 1)
        pushed = pool.occupant(frog, cell)
        water.place(pushed, frog, 3)
        yield from shell.delay(2)
        water.place(pushed, frog)
        x, y = water.spot(pushed, frog, cell)
        yield from _splash(shell, water, x, y)
    lights.show_circle(frog)
    yield from shell.delay(4)
    return trace


def celebrate(shell: Shell, water: Water, panel: Panel, lights: Lights, seat: int) -> Steps:
    ray = water.pool.cell(seat, 1)
    shell.skipping = False
    water.light_ray(ray)
    panel.show_player(seat)
    panel.note(say("all lined up"), GOLD)
    yield from panel.show_hints("watch")
    shell.sound.play(CHIME)
    for _ in range(20):  # too short a glimpse of the line would leave the losers puzzled
        yield
    for count in range(CELLS):
        for frog in range(1, FROGS + 1):
            water.place(seat, frog, 3 * (frog == count % 6))
        lights.show_wave(seat, ray, count % (CELLS // 2))
        yield from shell.delay(3)


def _splash(shell: Shell, water: Water, x: int, y: int) -> Steps:
    if not shell.skipping:
        for tile in range(SPLASHING, SPLASHING + _SPLASH_TILES):
            water.pose(x, y, tile)
            yield from shell.delay(2)
        water.put_down()
