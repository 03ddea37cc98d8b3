"""The guide's wiring pictures. `python -m host_sim.generators.wiring_pictures` draws them."""

from host_sim.generators.wiring_pictures import disc, pico, pybadge
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.settings import Settings
from host_sim.virtual.wiring import read_wiring


def pictures() -> dict[str, str]:
    """By file name. They show how the virtual boards are wired by default."""
    no_settings = Settings("", (10, 2))
    on_pybadge, on_pico = (read_wiring(BOARDS[name], no_settings) for name in ("pybadge", "pico"))
    return {
        "wiring-pybadge.svg": pybadge.draw(on_pybadge),
        "wiring-pico.svg": pico.draw(on_pico),
        "wiring-disc.svg": disc.draw(on_pybadge.ring, on_pico.ring),
    }
