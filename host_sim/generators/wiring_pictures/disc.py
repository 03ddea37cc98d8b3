"""The disc of 241 pixels on a supply of its own, with any board."""

import math

from host_sim.generators.wiring_pictures.drawing import (
    GROUND,
    INK,
    PART,
    POWER,
    SIGNAL,
    WHITE,
    Drawing,
)

_RINGS = (1, 8, 12, 16, 24, 32, 40, 48, 60)
_CENTRE, _PITCH = (760, 220), 14
_PLUS_Y, _DATA_Y, _GROUND_Y = 60, 220, 380


def draw(pybadge_pin: str, pico_pin: str) -> str:
    page = Drawing(900, 450, "The disc on its own 5 V supply, behind a level shifter")
    x = _CENTRE[0]
    page.wire(POWER, (190, _PLUS_Y), (x, _PLUS_Y), (x, _DATA_Y))
    page.wire(
        GROUND, (60, _PLUS_Y + 20), (20, _PLUS_Y + 20), (20, _GROUND_Y), (x, _GROUND_Y), _CENTRE
    )
    page.wire(SIGNAL, (190, _DATA_Y), _CENTRE)
    page.box(50, _PLUS_Y - 30, 140, 70)
    page.text(120, _PLUS_Y - 12, "5 V, 2 A supply", size=14)
    page.text(182, _PLUS_Y + 4, "+", "end", size=14)
    page.text(58, _PLUS_Y + 20, "–", "start", size=14)
    _in_line(page, 240, _PLUS_Y, "2 A fuse")
    _board(page, pybadge_pin, pico_pin)
    page.wire(SIGNAL, (220, _DATA_Y), (220, 330))
    _to_rail(page, GROUND, 220, 330)
    page.disc(220, _DATA_Y, 5, SIGNAL)
    _in_line(page, 220, 330, "10 kΩ")
    _level_shifter(page)
    _capacitor(page)
    _in_line(page, 570, _DATA_Y, "330 Ω")
    _disc(page)
    page.text(450, 420, "Only ground and the signal go to the board. Its own power pin stays free.")
    return page.svg()


def _in_line(page: Drawing, x: int, y: int, name: str) -> None:
    page.box(x - 32, y - 10, 64, 20, WHITE)
    page.text(x, y, name)


def _to_rail(page: Drawing, colour: str, x: int, y: int) -> None:
    rail_y = _PLUS_Y if colour == POWER else _GROUND_Y
    page.wire(colour, (x, y), (x, rail_y))
    page.disc(x, rail_y, 5, colour)


def _board(page: Drawing, pybadge_pin: str, pico_pin: str) -> None:
    _to_rail(page, GROUND, 120, _DATA_Y)
    page.box(50, _DATA_Y - 55, 140, 120)
    page.text(120, _DATA_Y - 36, "The board", size=14)
    page.text(182, _DATA_Y - 8, f"PyBadge: {pybadge_pin}", "end")
    page.text(182, _DATA_Y + 8, f"Pico: {pico_pin}", "end")
    page.text(120, _DATA_Y + 52, "GND")


def _level_shifter(page: Drawing) -> None:
    _to_rail(page, POWER, 340, _DATA_Y)
    _to_rail(page, GROUND, 340, _DATA_Y)
    page.box(250, _DATA_Y - 55, 180, 120)
    page.text(340, _DATA_Y - 42, "VCC (14)")
    page.text(340, _DATA_Y - 20, "74AHCT125", size=14)
    page.text(258, _DATA_Y, "1A (2)", "start")
    page.text(422, _DATA_Y, "1Y (3)", "end")
    page.text(340, _DATA_Y + 36, "GND (7), 1OE (1), and")
    page.text(340, _DATA_Y + 52, "4, 5, 9, 10, 12, 13")


def _capacitor(page: Drawing) -> None:
    x, y = 490, 130
    _to_rail(page, POWER, x, y - 5)
    page.wire(WHITE, (x, _DATA_Y - 5), (x, _DATA_Y + 5), width=13)  # they cross, and do not join
    _to_rail(page, GROUND, x, y + 5)
    for plate_y in (y - 5, y + 5):
        page.wire(INK, (x - 16, plate_y), (x + 16, plate_y))
    page.text(x - 14, y - 18, "+", size=14)
    page.text(x + 24, y - 8, "1000 µF,", "start")
    page.text(x + 24, y + 8, "6.3 V or more", "start")


def _disc(page: Drawing) -> None:
    x, y = _CENTRE
    radius = _PITCH * len(_RINGS) - 4
    page.disc(x, y, radius, INK)
    for ring, size in enumerate(_RINGS):
        for pixel in range(size):
            angle, reach = math.tau * pixel / size, _PITCH * ring
            page.disc(
                x + round(reach * math.sin(angle)), y - round(reach * math.cos(angle)), 4, PART
            )
    page.text(x + 8, y - radius - 14, "5V", "start")
    page.text(x + 8, y + radius + 14, "GND", "start")
    page.text(x - radius - 4, y - 14, "DIN", "end")
