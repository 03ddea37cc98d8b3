"""A picture of the screen inside its ring, for screenshots and GIFs."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFilter

from host_sim.virtual.parts.ring import PIXELS, Colour

ZOOM = 2
_BACKGROUND, _BOARD, _EDGE = (13, 27, 42), (7, 13, 20), (38, 62, 84)
_UNLIT = (44, 52, 62)
_INNER_RADIUS, _RING_PITCH, _LED_RADIUS, _GLOW_RADIUS = 228, 26, 9, 26
_SMOOTHING = 3


def picture(screen: Image.Image, ring: Sequence[Colour], backlight: float) -> Image.Image:
    image = _with_ring(tuple(ring)).copy()
    size = (screen.width * ZOOM, screen.height * ZOOM)
    shown = backlit(screen, backlight).resize(size, Image.Resampling.NEAREST)
    image.paste(shown, ((image.width - size[0]) // 2, (image.height - size[1]) // 2))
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


def led_places(count: int, inner_radius: float, pitch: float) -> list[tuple[float, float]]:
    """From the centre, clockwise from the top, the innermost ring first."""
    places = []
    for index in range(count):
        radius, angle = inner_radius + index // PIXELS * pitch, math.tau * index / PIXELS
        places.append((radius * math.sin(angle), -radius * math.cos(angle)))
    return places


@lru_cache(maxsize=4)
def _with_ring(ring: tuple[Colour, ...]) -> Image.Image:
    image = _unlit(len(ring)).copy()
    corner = image.width // 2 - _GLOW_RADIUS
    for led, (x, y) in zip(ring, led_places(len(ring), _INNER_RADIUS, _RING_PITCH), strict=True):
        hue, strength = as_seen(led)
        if strength:
            image.paste(hue, (corner + round(x), corner + round(y)), _glow(round(strength, 2)))
    return image


@cache
def _unlit(count: int) -> Image.Image:
    outer = _INNER_RADIUS + (count // PIXELS - 1) * _RING_PITCH
    half = outer + _GLOW_RADIUS + 2
    image = Image.new("RGB", (2 * half * _SMOOTHING,) * 2, _BACKGROUND)
    draw = ImageDraw.Draw(image)

    def box(x: float, y: float, across: float, down: float) -> list[float]:
        return [(half + side) * _SMOOTHING for side in (x - across, y - down, x + across, y + down)]

    for radius, fill in ((outer + 15, _BOARD), (_INNER_RADIUS - 15, _BACKGROUND)):
        draw.ellipse(box(0, 0, radius, radius), fill, _EDGE, _SMOOTHING)
    draw.rounded_rectangle(box(0, 0, 165, 133), 6 * _SMOOTHING, _BOARD, _EDGE, _SMOOTHING)
    for x, y in led_places(count, _INNER_RADIUS, _RING_PITCH):
        draw.ellipse(box(round(x), round(y), _LED_RADIUS - 2, _LED_RADIUS - 2), _UNLIT)
    return image.reduce(_SMOOTHING)


@cache
def _glow(strength: float) -> Image.Image:
    size = 2 * _GLOW_RADIUS * _SMOOTHING
    mask = Image.new("L", (size, size))

    def disc(radius: int, level: float) -> None:
        low, high = size // 2 - radius * _SMOOTHING, size // 2 + radius * _SMOOTHING
        ImageDraw.Draw(mask).ellipse((low, low, high, high), round(level * strength))

    disc(_LED_RADIUS + 5, 230)
    mask = mask.filter(ImageFilter.GaussianBlur(5 * _SMOOTHING))
    disc(_LED_RADIUS, 255 / math.sqrt(max(strength, 0.01)))  # the lens stays bright when dimmed
    return mask.reduce(_SMOOTHING)
