"""The consoles that are measured, and the heap that each may take."""

from dataclasses import dataclass

from host_sim.virtual.boards import BOARDS

HEAP_KB = 120


@dataclass(frozen=True)
class Outfit:
    title: str
    board: str
    settings: str = ""
    has_fram: bool = False
    is_brief: bool = False  # it adds too little to another console to need the whole tour

    @property
    def board_id(self) -> str:
        return BOARDS[self.board].board_id


# An unknown value, and a buzzer on the ring's pin, which leaves the ring with none.
_MISTAKES = """
PLOUF_RING_DIRECTION = "widdershins"
PLOUF_RING_PIN = "GP99"
PLOUF_BUZZER_PIN = "GP22"
"""

OUTFITS = {
    "pico": Outfit("a Pico", "pico"),
    "pybadge": Outfit("a PyBadge", "pybadge"),
    "pico-w": Outfit("a Pico W with five rings and an FRAM", "pico-w", "PLOUF_RINGS = 5", True),
    "sprig": Outfit("a Sprig", "sprig"),
    "miswired": Outfit(
        "a miswired Pico, over a few turns", "pico", settings=_MISTAKES, is_brief=True
    ),
    "pygamer": Outfit("a PyGamer, over a few turns", "pygamer", is_brief=True),
}
REFERENCE = "pybadge"
TIMED = "pico"
