"""A picture of the screen inside its ring, or beside a disc, for screenshots and GIFs."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from host_sim.virtual.parts.ring import Colour, Place

ZOOM = 2
_BACKGROUND, _BOARD, _EDGE = (13, 27, 42), (7, 13, 20), (38, 62, 84)
_UNLIT = (26, 34, 44)
_RADIUS, _RING_PITCH, _LED_RADIUS, _GLOW_RADIUS = 228, 26, 10, 26
_MARGIN = 28
_BEZEL = 5
_SMOOTHING = 3
_LED_SHARE = 0.42  # its radius, of the distance to its nearest neighbour


class Leds(NamedTuple):
    centres: tuple[tuple[float, float], ...]  # from the middle of the rings
    radius: float


def picture(
    screen: Image.Image, ring: Sequence[Colour], places: Sequence[Place], backlight: float
) -> Image.Image:
    lights = ring_picture(tuple(ring), tuple(places))
    width, height = screen.width * ZOOM, screen.height * ZOOM
    if _is_disc(tuple(places)):
        image = Image.new("RGB", (_MARGIN + width + lights.width, lights.height), _BACKGROUND)
        image.paste(lights, (_MARGIN + width, 0))
        left = _MARGIN // 2
    else:
        image, left = lights.copy(), (lights.width - width) // 2
    top = (image.height - height) // 2
    bezel = (left - _BEZEL, top - _BEZEL, left + width + _BEZEL - 1, top + height + _BEZEL - 1)
    ImageDraw.Draw(image).rounded_rectangle(bezel, _BEZEL, _BOARD, _EDGE)
    shown = backlit(screen, backlight).resize((width, height), Image.Resampling.NEAREST)
    image.paste(shown, (left, top))
    return image


@lru_cache(maxsize=4)
def ring_picture(ring: tuple[Colour, ...], places: tuple[Place, ...]) -> Image.Image:
    unlit, leds = _unlit(places)
    image = unlit.copy()
    corner = image.width // 2 - _GLOW_RADIUS
    for led, (x, y) in zip(ring, leds.centres, strict=True):
        hue, strength = as_seen(led)
        if strength:
            glow = _glow(round(strength, 2), leds.radius)
            image.paste(hue, (corner + round(x), corner + round(y)), glow)
    return image


def backlit(screen: Image.Image, backlight: float) -> Image.Image:
    if backlight >= 1:
        return screen
    seen = backlight ** (1 / 2.2)  # the duty cycle is linear light; a PC's pixels are not
    return screen.point([round(level * seen) for level in range(256)] * 3)


def as_seen(led: Colour) -> tuple[Colour, float]:
    """An LED's hue at full strength, and how bright it looks, from 0 to 1.

    A NeoPixel at a quarter of its power already dazzles, so that counts as full.
    """
    peak = max(led)
    if not peak:
        return led, 0.0
    red, green, blue = (round(255 * (level / peak) ** 0.75) for level in led)
    return (red, green, blue), min(1.0, (peak / 64) ** 0.33)


@cache
def arrange(places: tuple[Place, ...], radius: float, pitch: float, led_radius: float) -> Leds:
    """The largest ring has `radius`. Rings and LEDs shrink from `pitch` and `led_radius` to fit."""
    sizes = Counter(place.ring for place in places)
    inner_rings = len(sizes) - 1
    if inner_rings:
        pitch = min(pitch, radius / (inner_rings + (sizes[0] > 1)))
    radii = {ring: radius - (inner_rings - ring) * pitch for ring in sizes}
    if inner_rings and sizes[0] == 1:
        radii[0] = 0
    gaps = [math.tau * radii[ring] / size for ring, size in sizes.items() if size > 1]
    centres = tuple(
        (radii[ring] * math.sin(math.tau * turns), -radii[ring] * math.cos(math.tau * turns))
        for ring, turns in places
    )
    return Leds(centres, min(led_radius, _LED_SHARE * min([pitch, *gaps])))


@cache
def _is_disc(places: tuple[Place, ...]) -> bool:
    """Rings of several sizes nest, and leave no room for the screen."""
    return len(set(Counter(place.ring for place in places).values())) > 1


@cache
def _unlit(places: tuple[Place, ...]) -> tuple[Image.Image, Leds]:
    if _is_disc(places):
        outer, leds = _RADIUS, arrange(places, _RADIUS, _RADIUS / 8, _LED_RADIUS)
    else:
        outer = _RADIUS + max(place.ring for place in places) * _RING_PITCH
        leds = arrange(places, outer, _RING_PITCH, _LED_RADIUS)
    half = outer + _MARGIN
    image = Image.new("RGB", (2 * half * _SMOOTHING,) * 2, _BACKGROUND)
    draw = ImageDraw.Draw(image)

    def box(x: float, y: float, radius: float) -> list[float]:
        return [(half + at) * _SMOOTHING for at in (x - radius, y - radius, x + radius, y + radius)]

    draw.ellipse(box(0, 0, outer + 15), _BOARD, _EDGE, _SMOOTHING)
    if not _is_disc(places):
        draw.ellipse(box(0, 0, _RADIUS - 15), _BACKGROUND, _EDGE, _SMOOTHING)
    for x, y in leds.centres:
        draw.ellipse(box(round(x), round(y), 0.7 * leds.radius), _UNLIT)
    return image.reduce(_SMOOTHING), leds


@cache
def _glow(strength: float, led_radius: float) -> Image.Image:
    """A dim LED is still plain to see in a lit room, so part of its dimness is drawn as size."""
    size = 2 * _GLOW_RADIUS * _SMOOTHING
    mask = Image.new("L", (size, size))
    lens = led_radius * (0.45 + 0.55 * strength) * _SMOOTHING

    def disc(radius: float, level: float) -> None:
        low, high = size / 2 - radius, size / 2 + radius
        ImageDraw.Draw(mask).ellipse((low, low, high, high), round(level))

    disc(1.5 * lens, 230 * strength**2)
    mask = mask.filter(ImageFilter.GaussianBlur(lens / 2))
    disc(lens, 255 * strength**0.8)
    return mask.reduce(_SMOOTHING)
