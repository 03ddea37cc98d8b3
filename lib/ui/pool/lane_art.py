"""The close-up's pictures and colours."""

from __future__ import annotations

from displayio import Bitmap

from ui.colours import DEEP, GLOW, SHALLOW, frog_colours
from ui.sprites import Sheet, palette

frogs = Sheet("lane_frogs")  # with the water. No larger block is asked for in a game
small_pool = Bitmap(39, 39, 16)  # for `SmallPool` to draw in
marks = Sheet("lane_marks")
dots = Sheet("lane_dots")

plain_water = palette(frog_colours(DEEP, SHALLOW))
plain_water.make_opaque(0)
lit_water = palette(frog_colours(GLOW, GLOW))
lit_water.make_opaque(0)
