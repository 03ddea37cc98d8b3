"""Says why a line of settings.toml will not do what its author meant."""

import re

from hardware.boards import catalogue, checking
from host_sim.virtual.boards import Board
from host_sim.virtual.settings import Settings
from host_sim.virtual.wiring import pin_identities, settle

_CURLY_QUOTES = "“”\u2018’«»„"
_A_FREE_PIN = "give the name of a pin that the board has and does not use itself"
_WHAT_IT_TAKES = {
    "PLOUF_RING_PIN": _A_FREE_PIN,
    "PLOUF_RING_FIRST": "give a pixel of the largest ring, counting from 0",
    "PLOUF_RING_DIRECTION": "give clockwise or anticlockwise",
    "PLOUF_RING_ORDER": "give R, G and B in any order, then W if the ring has it",
    "PLOUF_RINGS": "give 1 or 5, for at most 256 pixels in all",
    "PLOUF_RING_PIXELS": "list the rings' pixels, with commas: one of 12 or more, and 256 at most",
    "PLOUF_RING_MILLIAMPS": "give 0, or a limit up to 3000 that is more than 1 for each pixel",
    "PLOUF_DRIVE_SAVES": "give 0 or 1",
    "PLOUF_DISPLAY_PINS": "give five pins with commas between, first SCK and MOSI of one SPI port",
    "PLOUF_DISPLAY_COLSTART": "give a number from 0 to 4",
    "PLOUF_DISPLAY_ROWSTART": "give a number from 0 to 2",
    "PLOUF_DISPLAY_ORDER": "give BGR or RGB",
    "PLOUF_BACKLIGHT_PIN": _A_FREE_PIN,
    "PLOUF_BUTTON_PINS": "give eight different pins with commas between",
    "PLOUF_I2C_PINS": "give SCL and then SDA of one I2C port, with a comma between",
    "PLOUF_BUZZER_PIN": _A_FREE_PIN,
}


def mistake_in_line(before_key: str, after_key: str) -> str:
    """What keeps CircuitPython from reading the line, in some version or in all; or ""."""
    if before_key:
        quoted = before_key in _CURLY_QUOTES + "'\""
        return (
            f"is ignored: remove {'the quotes round' if quoted else 'what comes before'} its name"
        )
    sign, value = after_key[:1], after_key[1:].strip()
    if sign != "=":
        return f"is ignored: write = {'in place of the colon' if sign == ':' else 'after its name'}"
    if re.match(r"=[ \t]*[^\S \t]", after_key):
        return "has a no-break space before its value: type a plain space"
    bare = value.partition("#")[0].strip()
    if not bare:
        return "has no value: give it one, or put a # before the line"
    if re.fullmatch(r'"[^"\\]*"\s*(#.*)?', value) or re.fullmatch(r"[+-]?[0-9][0-9_]*|0x\w+", bare):
        return ""
    if any(quote in bare for quote in _CURLY_QUOTES):
        return 'has curly quotes: type straight double quotes (") in a plain text editor'
    if bare.startswith("'"):
        return 'has single quotes: CircuitPython reads only double quotes (")'
    if bare.count('"') == 1:
        return (
            f"has an unclosed quote: add the {'closing' if bare[0] == chr(34) else 'opening'} one"
        )
    if not bare.startswith('"'):
        return "has no quotes: put its value in double quotes, which CircuitPython needs up to 10.1"
    if "\\" in bare:
        return "has a backslash in its value: remove it"
    return "has more after its closing quote: put the whole value in one pair of quotes"


def mistakes_in_values(settings: Settings, board: Board) -> dict[str, str]:
    """By key, why the firmware will refuse a value on that board."""
    _, defaults, own_pins = catalogue.BOARDS[board.board_id]
    pins = checking.free_pins(pin_identities(board), own_pins)
    used, refusals = settle(board, settings)
    mistakes = {
        key: "is ignored: this board has no such setting"
        for key in _WHAT_IT_TAKES
        if key not in defaults
    }
    for key, written, instead in refusals:
        cause = _WHAT_IT_TAKES[key]
        value = checking.understand(key, written, defaults[key], pins)
        if value and key.endswith(("_PIN", "_PINS")):
            cause = _clash(key, value, used, pins)
        outcome = f"use {instead}" if instead else "do without that part, whose usual pin is taken"
        mistakes[key] = f"cannot be '{written[:60]}': {cause}. Plouf will {outcome}"
    return mistakes


def _clash(key: str, value: str, used: dict[str, str], pins: dict[str, object]) -> str:
    clash = checking.find_clash(used | {key: value}, pins)
    if not clash:
        return "another setting asks for one of its pins"
    other = next(name for name in clash if name != key)
    wanted = {pins[name] for name in value.split(",")}
    shared = [name for name in used[other].split(",") if pins[name] in wanted]
    if shared:
        return f"{other} has {shared[0]}"
    return f"it shares a PWM slice with {used[other]}, which {other} has"
