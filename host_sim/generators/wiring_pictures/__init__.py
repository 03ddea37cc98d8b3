"""The guide's wiring pictures. `python -m host_sim.generators.wiring_pictures` draws them."""

from host_sim.generators.wiring_pictures import pico, pybadge
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.settings import Settings
from host_sim.virtual.wiring import read_wiring


def pictures() -> dict[str, str]:
    """By file name. They show how the virtual boards are wired by default."""
    no_settings = Settings("", (10, 2))
    return {
        "wiring-pybadge.svg": pybadge.draw(read_wiring(BOARDS["pybadge"], no_settings)),
        "wiring-pico.svg": pico.draw(read_wiring(BOARDS["pico"], no_settings)),
    }
