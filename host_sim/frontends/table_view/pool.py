"""Pool Party: the round pool, and all that is in it."""

from __future__ import annotations

from . import figures, pool_panel, scenery
from .colours import (
    BARK,
    DEEP,
    GLOW,
    GOLD,
    GRASS,
    LAWN,
    NIGHT,
    PINK,
    PLANK,
    SAND,
    SHALLOW,
    WHITE,
    mixed,
)
from .pen import arc, polar
from .pool_panel import FROGS
from .table import CHOOSING, MOVING, NOBODY, WON, ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen, Point
    from .table import Table, Words

    Jump = tuple[int, int, int, int]

_CELLS = 24
_CELL_DEGREES = 360 / _CELLS
_CENTRE = (452, 450)
_EDGES = (146, 196, 248, 302, 358, 416)  # of the island, and then of each circle
_RIM = 432
_TOWERS_RADIUS = 88


def draw_backdrop(pen: Pen) -> None:
    scenery.sky(pen, [(70, 50), (830, 44)])
    scenery.meadow(pen, 170, [(40, 770), (110, 858), (44, 850), (790, 862), (858, 800), (866, 868)])
    pool = pen.at(_CENTRE)
    pool.ellipse(GRASS, 0, 6, _RIM + 12)
    pool.ellipse(SAND, 0, 0, _RIM + 10)
    pool.ellipse(GLOW, 0, 0, _EDGES[-1] + 6)
    pool.ellipse(DEEP, 0, 0, _EDGES[-1])
    for circle in range(1, FROGS + 1):
        for cell in range(1 + circle % 2, _CELLS + 1, 2):
            pool.polygon(SHALLOW, 0, _outline(circle, cell))
    _draw_footbridge(pool)
    pool.ellipse(SAND, 0, 0, _EDGES[0])
    pool.ellipse(GRASS, 0, 0, _EDGES[0] - 12)
    pool.ellipse(LAWN, 0, 0, _EDGES[0] - 17)
    pool.ellipse(GRASS, 3, 5, 34)
    for panel in range(8):  # a parasol
        edge = arc(0, 0, 33, 45 * panel, 45 * panel + 45)
        edge.append((0, 0))
        pool.polygon(PINK if panel % 2 else WHITE, 0, edge)
    pool.ellipse(GOLD, 0, 0, 6)


def draw(pen: Pen, table: Table, words: Words, beat: int) -> None:
    pool, phase, jump = pen.at(_CENTRE), table["phase"], table["jump"]
    threats = _threats(table)
    for seat in table["winners"]:
        _light_ray(pool, _cell_of(table, seat, 1), GLOW, GOLD)
    for seat in threats:
        _draw_threat(pool, table, seat)
    for made in table["jumps"] if phase != WON else ():
        _draw_trail(pool, table, made)
    if jump and phase == MOVING:
        _draw_trail(pool, table, jump)
    for seat in range(len(table["colours"])):
        _draw_frogs(pool, table, seat, beat)
    if jump and phase == CHOOSING and jump[2] != jump[3]:
        _draw_choice(pool, table, jump)
    if jump and phase == MOVING:
        seat, frog, _, cell = jump
        lifted = pool.at(_spot(frog, cell), 1.3 * _size(frog))
        figures.swimmer(lifted, table["colours"][seat], WHITE)
    if phase == WON:
        scenery.confetti(pen, beat)
    pool_panel.draw(pen, table, words, threats, beat)


def _threats(table: Table) -> list[int]:
    """The tabletop still counts the mover's after they have rolled."""
    rolled = table["turn"] if table["dice"] else NOBODY
    rays = table["rays"] if table["phase"] != WON else []
    return [seat for seat, (_, _, can_win) in enumerate(rays) if can_win and seat != rolled]


def _draw_footbridge(pool: Pen) -> None:
    pool.polygon(BARK, 6, [polar(140, -7), polar(_RIM, -7), polar(_RIM, 7), polar(140, 7)])
    for plank in range(16):
        near, far = 146 + 18 * plank, 158 + 18 * plank
        corners = [polar(near, -6.6), polar(far, -6.6), polar(far, 6.6), polar(near, 6.6)]
        pool.polygon(PLANK, 3, corners)


def _light_ray(pool: Pen, ray: int, colour: str, edge: str) -> None:
    outline = _outline(1, ray, FROGS)
    pool.polygon(edge, 10, outline)
    pool.polygon(colour, 0, outline)


def _draw_threat(pool: Pen, table: Table, seat: int) -> None:
    """The ray in the player's colour, with a hoop on each cell that is still to fill."""
    ray, ink = table["rays"][seat][0], ink_of(table, seat)
    _light_ray(pool, ray, mixed(NIGHT, ink, 0.12), ink)
    for frog in range(1, FROGS + 1):
        if _cell_of(table, seat, frog) != ray:
            gap = pool.at(_spot(frog, ray), _size(frog))
            gap.ellipse(ink, 0, 0, 8)
            gap.ellipse(NIGHT, 0, 0, 6)
    figures.warning(pool.at(polar(_RIM, (ray - 1) * _CELL_DEGREES), 1.7), table["colours"][seat])


def _draw_trail(pool: Pen, table: Table, jump: Jump) -> None:
    """The way that a frog came; or a splash, if it was pushed."""
    seat, frog, start, landing = jump
    mover = table["turn"] if table["phase"] == MOVING else table["jumps"][0][0]
    ink, first = ink_of(table, seat), start or 1
    if seat != mover:
        splash = pool.at(_spot(frog, landing), _size(frog))
        for drop in range(12):
            splash.line(WHITE, 1.7, [polar(10, 30 * drop), polar(15.5 - drop % 2 * 2, 30 * drop)])
        return
    degrees = (first - 1) * _CELL_DEGREES
    way = arc(0, 0, _radius(frog), degrees, degrees + (landing - first) % _CELLS * _CELL_DEGREES)
    if not start:
        way.insert(0, polar(_EDGES[0] - 8, 0))
    pool.line(NIGHT, 13, way)
    pool.line(ink, 7, way)
    pool.ellipse(ink, way[0][0], way[0][1], 10)


def _draw_frogs(pool: Pen, table: Table, seat: int, beat: int) -> None:
    """Those of the player to move have a white edge. The next to dive is on top of its tower."""
    is_winner = seat in table["winners"]
    edge = WHITE if is_winner or (seat == table["turn"] and not table["winners"]) else NIGHT
    for frog in range(FROGS, 0, -1):
        cell = _cell_of(table, seat, frog)
        place = _spot(frog, cell) if cell else _tower_spot(table, seat, frog)
        size = _size(frog if cell else 0)
        if is_winner and beat % FROGS == frog - 1:
            size *= 1.3
        figures.swimmer(pool.at(place, size), table["colours"][seat], edge)


def _draw_choice(pool: Pen, table: Table, jump: Jump) -> None:
    """A dot on each cell of the way, to count along, and a frame on the landing."""
    seat, frog, start, landing = jump
    for cell in range(start + 1, start + (landing - start) % _CELLS):
        dot = pool.at(_spot(frog, cell))
        dot.ellipse(NIGHT, 0, 0, 10)
        dot.ellipse(GOLD, 0, 0, 7)
    frame = _outline(frog, landing)
    frame.append(frame[0])
    pool.line(NIGHT, 13, frame)
    pool.line(GOLD, 8, frame)
    place = _spot(frog, start) if start else _tower_spot(table, seat, frog)
    chosen = pool.at(place, 1.15 * _size(frog if start else 0))
    chosen.ellipse(NIGHT, 0, 0, 14.5)
    chosen.ellipse(WHITE, 0, 0, 13.5)
    figures.swimmer(chosen, table["colours"][seat])


def _cell_of(table: Table, seat: int, frog: int) -> int:
    cell: int = table["cells"][seat * FROGS + frog - 1]
    return cell


def _size(frog: int) -> float:
    return 1.9 + 0.13 * frog


def _radius(circle: int) -> float:
    return (_EDGES[circle - 1] + _EDGES[circle]) / 2


def _spot(circle: int, cell: int) -> Point:
    return polar(_radius(circle), (cell - 1) * _CELL_DEGREES)


def _tower_spot(table: Table, seat: int, frog: int) -> Point:
    seats = len(table["colours"])
    x, y = polar(_TOWERS_RADIUS, 360 * (seat + 0.5) / seats + 180)
    return x, 0.92 * y + 9 * (frog - 3)


def _outline(circle: int, cell: int, circles: int = 1) -> list[Point]:
    left, right = (cell - 1.5) * _CELL_DEGREES, (cell - 0.5) * _CELL_DEGREES
    inner, outer = _EDGES[circle - 1], _EDGES[circle - 1 + circles]
    return arc(0, 0, inner, left, right) + arc(0, 0, outer, right, left)
