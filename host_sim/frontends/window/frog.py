"""The case from the front, drawn from the plan that it is printed from."""

from collections.abc import Collection

import pygame

from host_sim.frontends.window.canvas import POND, Canvas, Ink
from host_sim.frontends.window.controls import SHAKE
from host_sim.frontends.window.layout import FROG, MM, PLAN, SHAKE_BUTTON, box_of, place
from host_sim.frontends.window.words import Words
from host_sim.generators.case.measures import Point
from host_sim.generators.case.plan import (
    ARROW_CAP_WIDTH,
    ARROWS,
    BELLY,
    EYE_WHITES,
    LIMBS,
    NOSTRILS,
    PUPILS,
    ROUND_CAP_WIDTH,
    Disc,
)
from host_sim.virtual.picture import Leds

_SKIN, _SKIN_DARK, _GROOVE = (120, 200, 84), (66, 148, 72), (22, 80, 48)
_CREAM, _INK = (255, 248, 226), (22, 34, 42)
# The printed belly is white. Here it is in the shade, or its lights could not outshine it.
_BELLY, _CELL = (24, 34, 42), (44, 54, 62)
_CAP, _CAP_PRESSED = (255, 206, 64), (226, 110, 30)
_WATER, _WATER_DARK = (112, 208, 246), (40, 116, 160)


def draw_frog(zoom: int, leds: Leds, words: Words, down: Collection[str]) -> pygame.Surface:
    canvas = Canvas(FROG, zoom)
    _draw_body(canvas)
    _draw_features(canvas, leds)
    for button, centre in PLAN.buttons.items():
        _draw_cap(canvas, button, centre, _SKIN_DARK, margin_mm=0.6)
        _draw_cap(canvas, button, centre, _CAP_PRESSED if button in down else _CAP)
    for word, centre in PLAN.labels.items():
        canvas.text(place(centre), word, (5 if len(word) == 1 else 4) * MM, _GROOVE)
    _draw_shake_button(canvas, words.shake, SHAKE in down)
    return canvas.surface()


def _draw_body(canvas: Canvas) -> None:
    for triangle, hollow in PLAN.waist:
        canvas.polygon([place(corner) for corner in triangle], _SKIN)
        _disc(canvas, hollow, POND)
    canvas.rounded(box_of(PLAN.head), PLAN.head_corner * MM, _SKIN)
    for disc in (BELLY, *LIMBS):
        _disc(canvas, disc, _SKIN)
    canvas.rounded(box_of(PLAN.switch_bay), 2 * MM, POND)


def _draw_features(canvas: Canvas, leds: Leds) -> None:
    for white, pupil in zip(EYE_WHITES, PUPILS, strict=True):
        _disc(canvas, white._replace(radius=white.radius + 0.7), _SKIN_DARK)
        _disc(canvas, white, _CREAM)
        _disc(canvas, pupil, _INK)
    for nostril in NOSTRILS:
        _disc(canvas, nostril, _GROOVE)
    canvas.rounded(box_of(PLAN.size.picture.grown(3.2)), 2.6 * MM, _SKIN_DARK)
    canvas.rounded(box_of(PLAN.size.picture.grown(1)), 0.4 * MM, _INK)
    _disc(canvas, BELLY._replace(radius=PLAN.diffuser_radius + 0.7), _SKIN_DARK)
    _disc(canvas, BELLY._replace(radius=PLAN.diffuser_radius), _BELLY)
    for led in leds.centres:
        canvas.disc(led, 0.6 * leds.radius, _CELL)


def _draw_cap(canvas: Canvas, button: str, centre: Point, ink: Ink, margin_mm: float = 0) -> None:
    if button not in ARROWS:
        _disc(canvas, Disc(centre, ROUND_CAP_WIDTH / 2 + margin_mm), ink)
        return
    x, y = place(centre)
    reach = (ARROW_CAP_WIDTH + 2 * margin_mm) * MM / 2**0.5
    canvas.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], ink)


def _draw_shake_button(canvas: Canvas, word: str, pressed: bool) -> None:
    x, y, across, down = SHAKE_BUTTON
    canvas.rounded((x, y + 1, across, down), down, _WATER_DARK)
    y += 0.8 if pressed else 0
    canvas.rounded((x, y, across, down), down, _WATER)
    canvas.text((x, y + 0.2), word, 5, _INK)


def _disc(canvas: Canvas, disc: Disc, ink: Ink) -> None:
    canvas.disc(place(disc.centre), disc.radius * MM, ink)
