"""How the twin is wired: as settings.toml says, or the default way where a value is unusable."""

from collections.abc import Callable
from dataclasses import dataclass

from host_sim.virtual.boards import Board
from host_sim.virtual.parts.ring import PIXELS, RingLayout
from host_sim.virtual.settings import Settings

# The pins of a PyBadge or PyGamer that its own parts use.
_BUILT_IN = ("TFT_", "BUTTON_", "JOYSTICK_", "SPEAKER", "A6")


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
    """Parts are wired in the firmware's order, so a pin goes to the first that asks for it."""
    taken = {pin for name, pin in board.pins.items() if name.startswith(_BUILT_IN)}

    def pins(key: str, default: str, suit: Callable[..., bool] = lambda *names: True) -> list[str]:
        names = [name.strip().upper() for name in settings.text(key).split(",")]
        free = {board.pins[name] for name in names if name in board.pins} - taken
        if not (len(names) == len(free) == default.count(",") + 1 and suit(*names)):
            names = default.split(",")
        taken.update(board.pins[name] for name in names)
        return names

    if not board.bare:
        if board.accelerometer_address:
            taken.update(board.pins[name] for name in ("SCL", "SDA"))
        display = ["TFT_SCK", "TFT_MOSI", "TFT_CS", "TFT_DC", "TFT_RST"]
        ring = pins("PLOUF_RING_PIN", "D2")[0]
        return Wiring(ring, display, "TFT_LITE", ["SCL", "SDA"], [], "SPEAKER")
    display = pins(
        "PLOUF_DISPLAY_PINS",
        "GP18,GP19,GP17,GP20,GP21",
        lambda *names: board.can_be_spi(*names[:2]),
    )
    light = pins("PLOUF_BACKLIGHT_PIN", "GP16")[0]
    buttons = pins("PLOUF_BUTTON_PINS", "GP6,GP7,GP8,GP9,GP10,GP11,GP12,GP13")
    i2c = pins("PLOUF_I2C_PINS", "GP5,GP4", board.can_be_i2c)
    buzzer = pins("PLOUF_BUZZER_PIN", "GP14", lambda name: not board.share_a_timer(name, light))[0]
    return Wiring(pins("PLOUF_RING_PIN", "GP22")[0], display, light, i2c, buttons, buzzer)


def read_ring_layout(settings: Settings) -> RingLayout:
    first = settings.text("PLOUF_RING_FIRST")
    order = settings.text("PLOUF_RING_ORDER").upper()
    return RingLayout(
        first=int(first) if first.isdecimal() and int(first) < PIXELS else 0,
        clockwise=settings.text("PLOUF_RING_DIRECTION").lower() != "anticlockwise",
        order=order if sorted(order.removesuffix("W")) == sorted("RGB") else "GRB",
        rings=5 if settings.text("PLOUF_RINGS") == "5" else 1,
    )
