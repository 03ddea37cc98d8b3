"""Draws the font, the sprites and the pictures in lib/ui/art: `make art`."""
