"""Where everything is, from the top left, in the pixels of the console's screen.

On the left is the case as it is printed, in the middle its screen enlarged, on the right the keys.
"""

import math

from host_sim.frontends.window.controls import SHAKE
from host_sim.generators.case.measures import Area, Point
from host_sim.generators.case.plan import Plan, on_ring
from host_sim.virtual.parts.ring import Place
from host_sim.virtual.parts.st7735r import HEIGHT, WIDTH
from host_sim.virtual.picture import Leds, arrange

Box = tuple[float, float, float, float]  # the centre's x and y, then half the width and height

# Five times this fits a desktop of 1366 by 768, with its bars.
SIZE = (270, HEIGHT + 4)
FROG: Box = (38, SIZE[1] / 2, 38, SIZE[1] / 2)
SCREEN: Box = (77 + WIDTH / 2, SIZE[1] / 2, WIDTH / 2, HEIGHT / 2)
LEGEND: Box = (254, SIZE[1] / 2, 16, SIZE[1] / 2)
SHAKE_BUTTON: Box = (FROG[0], 123.5, 19, 5)

PLAN = Plan()
MM = 0.76
_PICTURE_MIDDLE = (FROG[0], 41)
_CLICK_REACH = 8 * MM  # the caps are small, so a click near one counts
_RING_PITCH_MM = 5.2
_LED_RADIUS = 1.7


def place(point: Point) -> Point:
    """Of a point of the case."""
    return _PICTURE_MIDDLE[0] + point[0] * MM, _PICTURE_MIDDLE[1] - point[1] * MM


def box_of(area: Area) -> Box:
    return *place(area.centre), (area.right - area.left) * MM / 2, (area.top - area.bottom) * MM / 2


def leds_of(places: tuple[Place, ...]) -> Leds:
    """The largest ring is the case's own. Others, which it has no room for, are drawn inside it."""
    x, y = place(on_ring(0, 0))
    leds = arrange(places, PLAN.size.led_radius * MM, _RING_PITCH_MM * MM, _LED_RADIUS)
    return Leds(tuple((x + across, y + down) for across, down in leds.centres), leds.radius)


def control_at(point: Point) -> str | None:
    x, y, across, down = SHAKE_BUTTON
    if abs(point[0] - x) <= across and abs(point[1] - y) <= down:
        return SHAKE
    distance, button = min((math.dist(point, place(at)), name) for name, at in PLAN.buttons.items())
    return button if distance <= _CLICK_REACH else None
