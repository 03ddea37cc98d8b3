"""Settles what settings.toml asks for before any pin is claimed, so that the console always starts.

It touches no hardware: `plouf deploy` warns from the same code.
"""

from __future__ import annotations

from hardware.boards.catalogue import ring_sizes
from hardware.ring import DARK_PIXEL_MA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards.catalogue import Settings

    Pins = dict[str, object]  # by each name that it has in `board`
    Refusal = tuple[str, str, str]  # key, value, and the value used in its place

# Of two settings that want one pin, the earlier keeps it.
_PIN_KEYS = (
    "PLOUF_DISPLAY_PINS",
    "PLOUF_BACKLIGHT_PIN",
    "PLOUF_BUTTON_PINS",
    "PLOUF_I2C_PINS",
    "PLOUF_BUZZER_PIN",
    "PLOUF_RING_PIN",
)
_NEEDED_TO_PLAY = _PIN_KEYS[:3]
_PWM_KEYS = ("PLOUF_BACKLIGHT_PIN", "PLOUF_BUZZER_PIN")

_MOST_PIXELS = 256  # in the whole chain
_FEWEST_PIXELS = 12  # in its largest ring
_MOST_RINGS = 12
_NUMBERS = {
    "PLOUF_RING_FIRST": range(_MOST_PIXELS),
    "PLOUF_RING_MILLIAMPS": range(3001),
    "PLOUF_RINGS": (1, 5),
    "PLOUF_DRIVE_SAVES": (0, 1),
    # An ST7735R's memory is 132 by 162, and the panel shows 128 by 160 of it.
    "PLOUF_DISPLAY_COLSTART": range(5),
    "PLOUF_DISPLAY_ROWSTART": range(3),
}
_RP2_PINS = 30


def check_settings(
    written: Settings, defaults: Settings, pins: Pins, own_pins: str
) -> tuple[Settings, list[Refusal]]:
    """The settings to use, spelled as the defaults are, and what was refused.

    Only a key that is in `written` is ever refused. A part that is left out gets "".
    """
    pins = free_pins(pins, own_pins)
    settings = dict(defaults)
    refused = []
    for key, text in written.items():
        value = understand(key, text, defaults[key], pins)
        if value:
            settings[key] = value
        else:
            refused.append(key)
    for key in _too_much_for_the_rings(settings):
        settings[key] = defaults[key]
        refused.append(key)
    while clash := find_clash(settings, pins):
        key, value = _give_way(clash, settings, defaults, refused)
        settings[key] = value
        if key not in refused:
            refused.append(key)
    return settings, [(key, written[key].strip(), settings[key]) for key in sorted(refused)]


def free_pins(pins: Pins, own_pins: str) -> Pins:
    taken = [pins[name] for name in pins for start in own_pins.split() if name.startswith(start)]
    return {name: pin for name, pin in pins.items() if pin not in taken}


def understand(key: str, text: str, default: str, pins: Pins) -> str:
    """The value in its one spelling, or "" if it cannot be used."""
    value = ",".join([word.strip() for word in text.upper().split(",")])
    if key in _PIN_KEYS:
        usable = _are_usable_pins(key, value.split(","), len(default.split(",")), pins)
    elif key in _NUMBERS:
        value = value.lstrip("0") or value[:1]
        usable = _is_number(value) and int(value) in _NUMBERS[key]
    elif key == "PLOUF_RING_PIXELS":
        sizes = [int(word) if _is_number(word) else 0 for word in value.split(",")]
        usable = len(sizes) <= _MOST_RINGS and min(sizes) > 0 and max(sizes) >= _FEWEST_PIXELS
        usable = usable and sum(sizes) <= _MOST_PIXELS
    elif key == "PLOUF_RING_DIRECTION":
        value = value.lower().replace("-", "").replace("counter", "anti")
        usable = value in ("clockwise", "anticlockwise")
    elif key == "PLOUF_RING_ORDER":
        usable = sorted(value[:3]) == ["B", "G", "R"] and value[3:] in ("", "W")
    else:
        usable = value in ("RGB", "BGR")
    return value if usable else ""


def _is_number(word: str) -> bool:
    return 0 < len(word) <= 4 and not word.strip("0123456789")


def _too_much_for_the_rings(settings: Settings) -> list[str]:
    """The keys whose values are possible, but not with these rings."""
    sizes, limit_ma = ring_sizes(settings), int(settings["PLOUF_RING_MILLIAMPS"])
    checks = (
        ("PLOUF_RINGS", sum(sizes) > _MOST_PIXELS),
        ("PLOUF_RING_FIRST", int(settings["PLOUF_RING_FIRST"]) >= max(sizes)),
        ("PLOUF_RING_MILLIAMPS", 0 < limit_ma <= sum(sizes) * DARK_PIXEL_MA),
    )
    return [key for key, is_wrong in checks if is_wrong]


def _are_usable_pins(key: str, names: list[str], count: int, pins: Pins) -> bool:
    if len(names) != count or len({id(pins[name]) for name in names if name in pins}) != count:
        return False
    # On an RP2 a pin's number fixes which port it can serve, and as which line.
    if key == "PLOUF_DISPLAY_PINS":
        clock, data = [_gpio(name, pins) for name in names[:2]]
        return clock % 4 == 2 and data % 4 == 3 and clock // 8 % 2 == data // 8 % 2
    if key == "PLOUF_I2C_PINS":
        clock, data = [_gpio(name, pins) for name in names]
        return data % 2 == 0 and clock % 4 == data % 4 + 1
    return True


def find_clash(settings: Settings, pins: Pins) -> tuple[str, str] | None:
    """Two keys that want one pin or one PWM slice."""
    users: dict[object, str] = {}
    for key in _PIN_KEYS:
        if not settings.get(key):
            continue
        wanted: list[object] = [id(pins[name]) for name in settings[key].split(",")]
        if key in _PWM_KEYS:  # a slice has one frequency, and the buzzer's changes
            wanted.append(f"slice {_gpio(settings[key], pins) // 2 % 8}")
        for thing in wanted:
            if thing in users:
                return users[thing], key
            users[thing] = key
    return None


def _give_way(
    clash: tuple[str, str], settings: Settings, defaults: Settings, refused: list[str]
) -> tuple[str, str]:
    """Which of two keys changes, and to what. The defaults never clash with each other."""
    earlier, later = clash
    moved, other = (later, earlier) if settings[later] != defaults[later] else (earlier, later)
    if other in refused and other not in _NEEDED_TO_PLAY:
        return other, ""  # it is not wired to its default pin: the owner gave that to another part
    return moved, defaults[moved]


def _gpio(name: str, pins: Pins) -> int:
    return [pins.get(f"GP{number}") for number in range(_RP2_PINS)].index(pins[name])
