"""The colours of things."""

from __future__ import annotations

BLACK = 0
NIGHT = 0x081828
PANEL = 0x14345C
WHITE = 0xFFFFFF
GREY = 0x98B4D0
GOLD = 0xFFD860
PINK = 0xFF88C0
SKY = 0x88DCFF
DEEP = 0x0C3868
SHALLOW = 0x14508C
GLOW = 0x3C84C0
PLANK = 0x8C5C30
GRASS = 0x1C5C34
SAND = 0xE0C888
BEAK = 0xD85808

# By player's colour. LEDs need purer mixes than the screen to look the same.
INKS = (0xFFEC38, 0x30D070, 0xFF4838, 0xFF9C28, 0x70C8FF, 0xDC80FF)
LIGHTS = (0xFFC000, 0x00FF00, 0xFF0000, 0xFF5000, 0x0040FF, 0xA000FF)


def dimmed(colour: int, sixteenths: int) -> int:
    return (colour >> 4 & 0x0F0F0F) * sixteenths


def player_colours(colour: int) -> list[int]:
    """The palette of every sheet that is drawn in a player's colour. The first entry is clear."""
    return [0, INKS[colour], dimmed(INKS[colour], 11), NIGHT, WHITE, PINK, BEAK]


def frog_colours(deep: int, shallow: int, sixteenths: int = 16) -> list[int]:
    """The palette of the frogs in the pool, and of the water that they sit in."""
    inks = [dimmed(ink, sixteenths) for ink in INKS] if sixteenths < 16 else list(INKS)
    return [deep, shallow, NIGHT, WHITE, PLANK, GRASS, GLOW] + inks


def die_colours(face_colour: int) -> list[int]:
    """The palette of dice and eggs."""
    return [0, face_colour, dimmed(face_colour, 12), NIGHT]
