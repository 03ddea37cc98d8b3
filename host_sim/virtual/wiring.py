"""How the twin is wired: as settings.toml says, or the default way where a value is unusable."""

from dataclasses import dataclass

from host_sim.virtual.boards import Board
from host_sim.virtual.parts.ring import PIXELS, RingLayout
from host_sim.virtual.settings import Settings

_PICO_PINS = {
    "PLOUF_DISPLAY_PINS": "GP18,GP19,GP17,GP20,GP21",
    "PLOUF_BACKLIGHT_PIN": "GP16",
    "PLOUF_I2C_PINS": "GP5,GP4",
    "PLOUF_BUTTON_PINS": ",".join(f"GP{n}" for n in range(6, 14)),
    "PLOUF_BUZZER_PIN": "GP14",
    "PLOUF_RING_PIN": "GP22",
}


@dataclass(frozen=True)
class Wiring:
    """Pins go by their names in `board`."""

    ring: str
    display: list[str]  # SCK, MOSI, CS, DC, RESET
    backlight: str
    i2c: list[str]  # SCL, SDA
    buttons: list[str]  # none where a shift register reads them
    sound: str


def read_wiring(board: Board, settings: Settings) -> Wiring:
    def pins(key: str, default: str) -> list[str]:
        names = [name.strip().upper() for name in settings.text(key).split(",")]
        count = default.count(",") + 1
        known = all(name in board.pins for name in names)
        if known and len(names) == len({board.pins[name] for name in names}) == count:
            return names
        return default.split(",")

    if not board.bare:
        display = ["TFT_SCK", "TFT_MOSI", "TFT_CS", "TFT_DC", "TFT_RST"]
        ring_pin = pins("PLOUF_RING_PIN", "D2")[0]
        return Wiring(ring_pin, display, "TFT_LITE", ["SCL", "SDA"], [], "SPEAKER")
    display, backlight, i2c, buttons, buzzer, ring = (pins(*row) for row in _PICO_PINS.items())
    return Wiring(ring[0], display, backlight[0], i2c, buttons, buzzer[0])


def read_ring_layout(settings: Settings) -> RingLayout:
    first = settings.text("PLOUF_RING_FIRST")
    order = settings.text("PLOUF_RING_ORDER").upper()
    return RingLayout(
        first=int(first) if first.isdecimal() and int(first) < PIXELS else 0,
        clockwise=settings.text("PLOUF_RING_DIRECTION").lower() != "anticlockwise",
        order=order if sorted(order.removesuffix("W")) == sorted("RGB") else "GRB",
        rings=5 if settings.text("PLOUF_RINGS") == "5" else 1,
    )
