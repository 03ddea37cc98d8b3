"""With no game on: the title's picture."""

from __future__ import annotations

from . import figures, scenery
from .colours import DEEP, GLOW, GOLD, GRASS, LAWN, SHALLOW, SKY, WHITE
from .pen import arc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen, Point

_GREEN = 1
_LETTERS: list[list[Point]] = [
    [(5, 36), (5, 7)] + arc(12, 14.5, 7.5, 0, 180) + [(5, 22)],
    [(29, 5)] + arc(32, 33, 3, 270, 180),
    arc(47, 29, 7, 0, 360),
    [(63, 22)] + arc(69, 30, 6, 270, 90) + [(75, 22), (75, 36)],
    [(87, 36)] + arc(93, 12, 6, 270, 380),
    [(83, 21), (94, 21)],
]


def draw_backdrop(pen: Pen) -> None:
    scenery.sky(pen, [(120, 130), (1060, 90), (400, 60), (1110, 330)])
    scenery.fill_below(pen, SHALLOW, 500)
    for radius, colour in ((500, SKY), (488, SHALLOW), (400, WHITE), (384, GLOW), (250, SKY)):
        pen.ellipse(colour, 600, 570, radius, radius / 8)
    pen.ellipse(GLOW, 600, 568, 236, 27)
    for ripple in range(16):
        x, y = ripple * 331 % 1160, 660 + ripple * ripple * 41 % 230
        pen.line(GLOW, 7, [(x, y), (x + 46, y)])
    _draw_name(pen.at((200, 230), 8))
    figures.die(pen.at((690, 230), 6.4, 22), 5)
    for x, y in ((170, 470), (135, 420), (185, 535), (1000, 480), (1040, 440), (975, 535)):
        pen.ellipse(WHITE, x, y, 9, 13)
    pen.ellipse(GRASS, 190, 800, 160, 44)
    pen.ellipse(LAWN, 190, 792, 152, 38)
    figures.frog(pen.at((190, 690), 12), _GREEN)
    figures.hen(pen.at((1000, 700), 12))
    figures.nest(pen.at((1000, 800), 15))
    for player in range(6):
        place = 406 + 74 * player, 770 + player % 2 * 44
        pen.ellipse(GLOW, place[0], place[1] + 24, 44, 13)
        figures.swimmer(pen.at(place, 2.9), player)


def _draw_name(pen: Pen) -> None:
    for colour, width, y in ((DEEP, 8.4, 1.4), (DEEP, 8.4, 0), (GOLD, 6.4, 0), (WHITE, 4.2, -0.9)):
        for points in _LETTERS:
            pen.at((0, y)).line(colour, width, points)
