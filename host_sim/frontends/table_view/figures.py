"""Those who play, and what they play with. Each is drawn about its pen's origin, 10 to its edge."""

from __future__ import annotations

from .colours import BEAK, GOLD, INKS, NIGHT, PINK, SHELL, STRAW, WHITE, mixed
from .pen import arc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen, Point

_RED = INKS[2]
_PLUS = [
    (x * cos - y * sin, x * sin + y * cos)
    for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for x, y in ((-2.7, -9), (2.7, -9), (2.7, -2.7))
]
# By colour, as in the players' names: a disc, square, triangle, diamond, plus and cross.
_OUTLINES: list[list[Point]] = [
    [],
    [(-7, -7), (7, -7), (7, 7), (-7, 7)],
    [(0, -10), (9.3, 7), (-9.3, 7)],
    [(0, -9.8), (9.3, 0), (0, 9.8), (-9.3, 0)],
    _PLUS,
    [(0.72 * (x - y), 0.72 * (x + y)) for x, y in _PLUS],
]
_EGG = [(x * (7.2 + 1.3 * y), 9.4 * y) for x, y in arc(0, 0, 1, 0, 348)]
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places in a grid of three by three


def badge(pen: Pen, colour: int, edge: str = NIGHT) -> None:
    """A colour's shape."""
    _shape(pen, colour, edge, 2.2)
    _shape(pen, colour, INKS[colour], 1)


def swimmer(pen: Pen, colour: int, edge: str = NIGHT) -> None:
    """A frog that is its colour's shape."""
    badge(pen, colour, edge)
    for x in (-2.9, 2.9):
        pen.ellipse(NIGHT, x, -2.4, 3.1)
        pen.ellipse(WHITE, x, -2.4, 2.5)
        pen.ellipse(NIGHT, 0.88 * x, -2.2, 1.25)
    pen.line(NIGHT, 0.9, [(-2.8, 2.4), (-1.1, 3.6), (1.1, 3.6), (2.8, 2.4)])


def frog(pen: Pen, colour: int, is_cheering: bool = False) -> None:
    ink = INKS[colour]
    shade, hand_y = mixed(ink, NIGHT, 0.25), -3 if is_cheering else 8.6
    for side in (-1, 1):
        _blobs(pen, shade, [(side * 7, 6, 3, 3.2), (side * 8.4, 8.8, 2.8, 1.1)])
    _blobs(pen, ink, [(0, 4.6, 6.2, 5)])
    pen.ellipse(WHITE, 0, 5.6, 4, 3.6)
    for side in (-1, 1):
        arm = [(side * 5.2, 3.4), (side * (10.6 if is_cheering else 4.6), hand_y)]
        pen.line(NIGHT, 3, arm)
        pen.line(ink, 2, arm)
    _blobs(pen, ink, [(0, -2.4, 8.6, 5), (-4.6, -7, 3.2, 3.2), (4.6, -7, 3.2, 3.2)])
    for side in (-1, 1):
        pen.ellipse(WHITE, side * 4.6, -7, 2.3)
        pen.ellipse(NIGHT, side * 4.2, -6.8, 1.3)
        pen.ellipse(WHITE, side * 4.2 + 0.4, -7.3, 0.4)
        pen.ellipse(PINK, side * 6.2, -2, 1.3, 0.9)
    smile = arc(0, -5.4, 5.6, 135, 225)
    (pen.polygon if is_cheering else pen.line)(NIGHT, 0.6, smile)
    _shape(pen.at((0, 6), 0.24), colour, NIGHT, 1)


def chick(pen: Pen, colour: int, is_cheering: bool = False) -> None:
    ink, wing_y = INKS[colour], -1 if is_cheering else 4
    _blobs(pen, BEAK, [(-3, 9.4, 2, 0.9), (3, 9.4, 2, 0.9)])
    _blobs(pen, _RED, [(-1.8, -8, 1.1, 1.5), (0, -8.8, 1.2, 1.7), (1.8, -8, 1.1, 1.5)])
    _blobs(pen, mixed(ink, NIGHT, 0.25), [(-8, wing_y, 2, 3), (8, wing_y, 2, 3)])
    _blobs(pen, ink, [(0, -2.4, 5.6, 5.2), (0, 3.4, 7.4, 5.8)])
    for side in (-1, 1):
        pen.ellipse(NIGHT, side * 2.4, -3.2, 1, 1.2)
        pen.ellipse(WHITE, side * 2.4 + 0.3, -3.7, 0.35)
        pen.ellipse(PINK, side * 4, -1, 1.1, 0.8)
    pen.polygon(BEAK, 0.6, [(-1.4, -1.4), (1.4, -1.4), (0, 0.6)])
    _shape(pen.at((0, 5), 0.26), colour, NIGHT, 1)


def hen(pen: Pen) -> None:
    """She faces right."""
    _blobs(pen, _RED, [(3.6, -9, 1, 1.4), (5.2, -9.6, 1.1, 1.5), (6.7, -8.8, 1, 1.3)])
    pen.polygon(BEAK, 0.6, [(8, -6.4), (10.8, -5.2), (8, -4.2)])
    tail = [(-8.6, -2.6, 1.7, 3.6), (-6.6, -2, 1.8, 3.4), (-9.2, 0.6, 2, 2)]
    _blobs(pen, WHITE, tail + [(0, 3, 8.6, 5.8), (5, -2, 3.2, 5), (5.2, -5.4, 3.2, 3.2)])
    pen.ellipse(_RED, 8, -3, 0.9, 1.4)
    pen.ellipse(NIGHT, 6.2, -6, 0.65)
    pen.ellipse(PINK, 5, -4.2, 0.9, 0.65)
    pen.line(SHELL, 0.9, arc(-1, 0.6, 4.6, 110, 255))


def nest(pen: Pen) -> None:
    _blobs(pen, STRAW, [(0, 0, 10, 2)], 0.2)
    for straw in range(11):
        x, y = 1.6 * straw - 8, 0.7 * (straw % 3 - 1)
        pen.line(GOLD, 0.3, [(x - 1.3, y - 0.3 + straw % 2 * 0.6), (x + 1.3, y)])


def egg(pen: Pen) -> None:
    pen.polygon(NIGHT, 1.4, _EGG)
    pen.polygon(SHELL, 0, _EGG)
    pen.at((-0.6, -0.7), 0.88).polygon(WHITE, 0, _EGG)


def stone(pen: Pen) -> None:
    _blobs(pen, mixed(PINK, NIGHT, 0.25), [(0, 0, 10, 8.4)], 1.2)
    pen.ellipse(PINK, -0.8, -1, 8.8, 7)
    pen.ellipse(WHITE, -3.8, -3.6, 2.4, 1.6)


def die(pen: Pen, face: int, colour: str = WHITE) -> None:
    """0 is a die that has not landed."""
    pen.box(NIGHT, 10.6, 10.6, 3.6)
    pen.box(mixed(colour, NIGHT, 0.2), 10, 10, 3)
    pen.at((0, -0.5)).box(colour, 10, 9.5, 3)
    if not face:
        pen.text(NIGHT, (0, 0), 15, 15, "?")
    for pip in _PIPS[face - 1] if face else "":
        pen.ellipse(NIGHT, 5.3 * (int(pip) % 3 - 1), 5.3 * (int(pip) // 3 - 1) - 0.4, 2.1)


def crown(pen: Pen) -> None:
    points = [(-8, 5), (-10, -5), (-4.5, 0), (0, -8), (4.5, 0), (10, -5), (8, 5)]
    pen.polygon(NIGHT, 3, points)
    pen.polygon(GOLD, 1, points)
    pen.ellipse(_RED, 0, 1.6, 1.8)


def warning(pen: Pen, colour: int) -> None:
    pen.ellipse(NIGHT, 0, 0, 11.4)
    pen.ellipse(WHITE, 0, 0, 10)
    pen.ellipse(INKS[colour], 0, 0, 8.4)
    pen.line(NIGHT, 3, [(0, -4.8), (0, 0.6)])
    pen.ellipse(NIGHT, 0, 4.9, 1.7)


def _shape(pen: Pen, colour: int, ink: str, margin: float) -> None:
    if _OUTLINES[colour]:
        pen.polygon(ink, 2 * margin, _OUTLINES[colour])
    else:
        pen.ellipse(ink, 0, 0, 8.2 + margin)


def _blobs(
    pen: Pen, colour: str, blobs: list[tuple[float, float, float, float]], edge: float = 0.5
) -> None:
    """Ellipses with one outline round them all."""
    for x, y, across, down in blobs:
        pen.ellipse(NIGHT, x, y, across + edge, down + edge)
    for blob in blobs:
        pen.ellipse(colour, *blob)
