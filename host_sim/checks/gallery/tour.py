"""Visits every screen, by the buttons."""

from host_sim.checks.gallery import fion, menus, pool, practice
from host_sim.checks.gallery.staging import Screens


def tour(language: str) -> Screens:
    """Each screen's name, with the device that shows it until the next is asked for."""
    for part in (*menus.TOURS, *pool.TOURS, *practice.TOURS, *fion.TOURS):
        yield from part(language)
