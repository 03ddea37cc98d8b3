"""The consoles that are measured, and the heap that each may take."""

from dataclasses import dataclass

from host_sim.virtual.boards import BOARDS

HEAP_KB = 120


@dataclass(frozen=True)
class Config:
    title: str
    board: str
    settings: str = ""
    has_fram: bool = False
    is_brief: bool = False  # it adds too little to another console to need the whole tour

    @property
    def board_id(self) -> str:
        return BOARDS[self.board].board_id


_DISC = 'PLOUF_RING_PIXELS = "60,48,40,32,24,16,12,8,1"'
# An unknown value, and a buzzer on the ring's pin, which leaves the ring with none.
_MISTAKES = """
PLOUF_RING_DIRECTION = "widdershins"
PLOUF_RING_PIN = "GP99"
PLOUF_BUZZER_PIN = "GP22"
"""

CONFIGS = {
    "pico": Config("a Pico", "pico"),
    "pybadge": Config("a PyBadge", "pybadge"),
    "pico-w": Config("a Pico W with the disc and an FRAM", "pico-w", _DISC, True),
    "sprig": Config("a Sprig", "sprig"),
    "miswired": Config(
        "a miswired Pico, over a few turns", "pico", settings=_MISTAKES, is_brief=True
    ),
    "pygamer": Config("a PyGamer, over a few turns", "pygamer", is_brief=True),
}
REFERENCE = "pybadge"
