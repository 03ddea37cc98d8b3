"""What is round the games: the sky, the meadow, the cards that hold words, and confetti."""

from __future__ import annotations

from .colours import DEEP, GOLD, INKS, LAWN, MEADOW, NIGHT, PINK, SKY, WHITE
from .pen import HEIGHT, WIDTH, polar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen, Point

_CONFETTI = 44


def fill_below(pen: Pen, colour: str, top: float) -> None:
    pen.polygon(colour, 0, [(0, top), (WIDTH, top), (WIDTH, HEIGHT), (0, HEIGHT)])


def sky(pen: Pen, clouds: list[Point]) -> None:
    fill_below(pen, SKY, 0)
    for x, y in clouds:
        for across, down, radius in ((-42, 8, 24), (0, -4, 32), (42, 8, 24), (0, 14, 20)):
            pen.ellipse(WHITE, x + across, y + down, 1.4 * radius, radius)


def meadow(pen: Pen, horizon: float, flowers: list[Point]) -> None:
    pen.ellipse(MEADOW, 900, horizon + 60, 520, 130)
    pen.ellipse(MEADOW, 150, horizon + 60, 420, 110)
    fill_below(pen, LAWN, horizon + 30)
    for index, place in enumerate(flowers):
        flower = pen.at(place)
        for petal in range(5):
            flower.ellipse(PINK if index % 2 else WHITE, *polar(10, 72 * petal), 7.5)
        flower.ellipse(GOLD, 0, 0, 6)


def card(pen: Pen, across: float, down: float, rim: str = DEEP, rim_width: float = 7) -> None:
    pen.box(rim, across, down, 30)
    pen.box(NIGHT, across - rim_width, down - rim_width, 30 - rim_width)


def confetti(pen: Pen, beat: int) -> None:
    for bit in range(_CONFETTI):
        place = bit * 277 % WIDTH, (bit * bit * 53 + beat * (14 + bit % 4 * 4)) % HEIGHT
        pen.at(place, 1, 40 * (bit + beat)).line(INKS[bit % len(INKS)], 9, [(-6, 0), (6, 0)])
