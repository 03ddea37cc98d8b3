"""Lays screens out on a contact sheet."""

import numpy as np
from PIL import Image, ImageDraw

_COLUMNS = 8
_GAP = 6
_CAPTION = 14
_PAPER = (58, 58, 62)
# Machado, Oliveira and Fernandes (2009): full deuteranopia, in linear RGB.
_DEUTERANOPIA = np.array(
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]]
)


def contact_sheet(screens: dict[str, Image.Image], zoom: int) -> Image.Image:
    size = 160 * zoom, 128 * zoom
    enlarged = {name: it.resize(size, Image.Resampling.NEAREST) for name, it in screens.items()}
    return lay_out(enlarged, _COLUMNS)


def lay_out(pictures: dict[str, Image.Image], columns: int) -> Image.Image:
    """They are all of one size."""
    first = next(iter(pictures.values()))
    width, height = first.width + _GAP, first.height + _GAP + _CAPTION
    rows = -(-len(pictures) // columns)
    sheet = Image.new(
        "RGB", (min(len(pictures), columns) * width + _GAP, rows * height + _GAP), _PAPER
    )
    for index, (name, picture) in enumerate(pictures.items()):
        x, y = _GAP + index % columns * width, _GAP + index // columns * height
        ImageDraw.Draw(sheet).text((x, y), name, "white")
        sheet.paste(picture, (x, y + _CAPTION))
    return sheet


def red_green_blind(image: Image.Image) -> Image.Image:
    linear = (np.asarray(image) / 255) ** 2.2
    seen = np.clip(linear @ _DEUTERANOPIA.T, 0, 1) ** (1 / 2.2)
    return Image.fromarray((255 * seen).round().astype(np.uint8))
