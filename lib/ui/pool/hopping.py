"""A frog in motion: its hops, and the splash and ripple of a push."""

from __future__ import annotations

from engine.pool.rules import FROGS, ahead, distance_of, frog_of
from ui.pool.view import SPLASH_TILES
from ui.sound import HOP, SPLASH
from ui.tabletop import MOVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.view import PoolView, Spot

_LEAP_PX = 4
_SHOVE_PX = 3
_SHOVE_FRAMES = 6


def hop(console: Console, view: PoolView, step: int) -> Frames[int]:
    """Take one step in `view.pool`, and return its trace."""
    if not step:
        return 0
    pool, pacing = view.pool, console.pacing
    mover, frog = pool.turn, frog_of(step)
    start, pushed = pool.cell(mover, frog), pool.pushed_by(step)
    view.look_at(start, distance_of(step) + len(pushed))
    yield from _leap(console, view, step)
    trace = pool.swim(step)
    view.put_down(frog)
    _tell_table(console, mover, frog, start, pool.cell(mover, frog), has_landed=True)
    if pushed or not start:
        console.sound.play(SPLASH)
        yield from _splash(console, view, mover, frog)
    for seat in pushed:
        cell = pool.cell(seat, frog)
        view.lift(seat, frog, view.spot(seat, frog, cell), _SHOVE_PX)
        _tell_table(console, seat, frog, ahead(cell, -1), cell, has_landed=True)
        yield from pacing.delay(_SHOVE_FRAMES)
        view.put_down(frog)
        yield from _splash(console, view, seat, frog)
    yield from pacing.delay(4)
    return trace


def hop_back(console: Console, view: PoolView, step: int, trace: int) -> Steps:
    """Take that step back. The frog first rises, so that the eye can tell which one goes."""
    mover, frog = view.pool.turn, frog_of(step)
    view.lift(mover, frog, view.spot(mover, frog, view.pool.cell(mover, frog)), _LEAP_PX)
    yield from console.pacing.delay(2)
    view.pool.unswim(step, trace)
    view.put_down(frog)


def _leap(console: Console, view: PoolView, step: int) -> Steps:
    """Cell by cell, so that a child can count along."""
    mover, frog = view.pool.turn, frog_of(step)
    start = view.pool.cell(mover, frog)
    before = view.spot(mover, frog, start)
    for distance in range(1, distance_of(step) + 1):
        cell = ahead(start, distance)
        after = view.spot(mover, frog, cell)
        if after and not console.pacing.is_skipping():
            console.sound.play(HOP)
            view.lift(mover, frog, _half_way(before, after), _LEAP_PX)
            yield from console.pacing.delay(2)
            view.lift(mover, frog, after, 0)
            _tell_table(console, mover, frog, start, cell, has_landed=False)
            yield from console.pacing.delay(2)
            before = after


def _tell_table(
    console: Console, seat: int, frog: int, start: int, cell: int, has_landed: bool
) -> None:
    tabletop = console.tabletop
    tabletop.cells[seat * FROGS + frog - 1] = cell
    tabletop.jump = (seat, frog, start, cell)
    if has_landed:
        tabletop.jumps.append(tabletop.jump)
    tabletop.show(MOVING)


def _half_way(before: Spot, after: tuple[int, int]) -> Spot:
    return before and ((before[0] + after[0]) // 2, (before[1] + after[1]) // 2)


def _splash(console: Console, view: PoolView, seat: int, frog: int) -> Steps:
    spot = view.spot(seat, frog, view.pool.cell(seat, frog))
    for stage in range(SPLASH_TILES):
        if not console.pacing.is_skipping():
            view.splash(spot, stage)
            yield from console.pacing.delay(2)
    view.splash(None, 0)
