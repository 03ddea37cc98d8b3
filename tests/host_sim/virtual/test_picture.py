"""Screenshots follow the chain of rings that settings.toml describes."""

import numpy as np
import pytest

from host_sim.checks.gallery.table import DISC
from host_sim.virtual.picture import ring_picture

DIMMEST = """
    import board, neopixel
    ring = neopixel.NeoPixel(board.D2, {})
    ring.fill((0, 2, 0))
"""


def green_spots(picture):
    """How many separate patches are plainly green."""
    red, green, _ = np.moveaxis(np.asarray(picture).astype(int), 2, 0)
    unseen, spots = set(zip(*np.nonzero(green - red > 70), strict=True)), 0
    while unseen:
        spots += 1
        edge = {unseen.pop()}
        while edge:
            edge = unseen & {
                (y + j, x + i) for y, x in edge for i in (-1, 0, 1) for j in (-1, 0, 1)
            }
            unseen -= edge
    return spots


@pytest.mark.parametrize(
    ("settings", "pixels"),
    [
        ('PLOUF_RING_PIXELS = "12"', 12),
        ('PLOUF_RING_PIXELS = "60"', 60),
        ("PLOUF_RINGS = 5", 120),
        (DISC, 241),
    ],
)
def test_each_pixel_shows_by_itself_however_dim(little_device, settings, pixels):
    device = little_device(DIMMEST.format(pixels), settings=settings)
    assert green_spots(device.picture()) == pixels


def test_a_discs_first_pixel_is_at_the_top_and_its_last_in_the_middle(little_device):
    places = tuple(little_device("", settings=DISC).ring_places())
    picture = ring_picture(((255, 0, 0), *[(0, 0, 0)] * 239, (0, 0, 255)), places)
    middle = picture.width // 2
    assert picture.getpixel((middle, 28)) == (255, 0, 0)
    assert picture.getpixel((middle, middle)) == (0, 0, 255)
