"""A frog in motion: its hops, and the splash and ripple of a push."""

from __future__ import annotations

from engine.pool.rules import ahead, distance_of, frog_of
from ui.pool.water import SPLASH_TILES
from ui.sound import HOP, SPLASH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Steps
    from ui.console import Console
    from ui.pool.lights import Lights
    from ui.pool.water import Spot, Water

_LEAP_PX = 4
_SHOVE_PX = 3


def hop(console: Console, water: Water, lights: Lights, step: int) -> Answer:
    """Take one step in `water.pool`, and return its trace."""
    if not step:
        return 0
    pool, pacing = water.pool, console.pacing
    mover, frog = pool.turn, frog_of(step)
    start, pushed = pool.cell(mover, frog), pool.pushed_by(step)
    water.look_at(start, distance_of(step) + len(pushed))
    yield from _leap(console, water, lights, step)
    trace = pool.swim(step)
    water.put_down(frog)
    if pushed or not start:
        console.sound.play(SPLASH)
        yield from _splash(console, water, mover, frog)
    for seat in pushed:
        water.lift(seat, frog, water.spot(seat, frog, pool.cell(seat, frog)), _SHOVE_PX)
        yield from pacing.delay(2)
        water.put_down(frog)
        yield from _splash(console, water, seat, frog)
    lights.show_circle(frog)
    yield from pacing.delay(4)
    return trace


def hop_back(console: Console, water: Water, step: int, trace: int) -> Steps:
    """Take that step back. The frog first rises, so that the eye can tell which one goes."""
    mover, frog = water.pool.turn, frog_of(step)
    water.lift(mover, frog, water.spot(mover, frog, water.pool.cell(mover, frog)), _LEAP_PX)
    yield from console.pacing.delay(2)
    water.pool.unswim(step, trace)
    water.put_down(frog)


def _leap(console: Console, water: Water, lights: Lights, step: int) -> Steps:
    """Cell by cell, so that a child can count along."""
    mover, frog = water.pool.turn, frog_of(step)
    start = water.pool.cell(mover, frog)
    before = water.spot(mover, frog, start)
    for distance in range(1, distance_of(step) + 1):
        cell = ahead(start, distance)
        after = water.spot(mover, frog, cell)
        if after and not console.pacing.is_skipping():
            console.sound.play(HOP)
            water.lift(mover, frog, _half_way(before, after), _LEAP_PX)
            yield from console.pacing.delay(2)
            water.lift(mover, frog, after, 0)
            lights.show_hop(frog, cell)
            yield from console.pacing.delay(2)
            before = after


def _half_way(before: Spot, after: tuple[int, int]) -> Spot:
    return before and ((before[0] + after[0]) // 2, (before[1] + after[1]) // 2)


def _splash(console: Console, water: Water, seat: int, frog: int) -> Steps:
    spot = water.spot(seat, frog, water.pool.cell(seat, frog))
    for stage in range(SPLASH_TILES):
        if not console.pacing.is_skipping():
            water.splash(spot, stage)
            yield from console.pacing.delay(2)
    water.splash(None, 0)
