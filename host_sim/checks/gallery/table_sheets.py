"""Contact sheets of the ring and the large view."""

from collections.abc import Iterator
from typing import Any

from PIL import Image

from host_sim.checks.gallery.sheets import lay_out, red_green_blind
from host_sim.checks.gallery.table import DISC, states
from host_sim.formats.texts import LANGUAGES
from host_sim.frontends.table_view import painter
from host_sim.virtual.picture import ring_picture

_VIEW_WIDTH = 640


def table_sheets() -> Iterator[tuple[str, Image.Image]]:
    """Each with its name."""
    tables: dict[str, dict[str, Any]] = {"no game": {}}
    for chain, settings in (("ring", None), ("disc", DISC)):
        lights = {}
        for name, device in states(settings):
            tables[name] = device.tabletop()
            lights[name] = ring_picture(tuple(device.ring()), tuple(device.ring_places())).reduce(2)
        yield chain, lay_out(lights, 5)
    for language in LANGUAGES:
        views = {
            name: painter.picture(table, language, _VIEW_WIDTH) for name, table in tables.items()
        }
        sheet = lay_out(views, 4)
        yield f"large-view-{language}", sheet
    yield "large-view-colour-blind", red_green_blind(sheet)
