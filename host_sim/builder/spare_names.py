"""The names that the build gives out."""

import itertools
import string
from collections.abc import Iterator

from host_sim import circuitpython_api

# A board keeps every name that it has ever loaded on its heap, unless its ROM has it already.
# The .mpy format itself numbers these, so every board has them, and none needs looking up.
# Left out are those that the compiler knows by name, such as `range`, `super` and `const`.
_IN_THE_FORMAT = """
    abs all any append args bool builtins bytearray bytecode bytes callable chr clear close copy
    count dict dir divmod end endswith eval exec extend find format from_bytes get getattr globals
    hasattr hash id index insert int isalpha isdigit isinstance islower isspace issubclass isupper
    items iter join key keys len list little locals lower lstrip main map next object open ord pop
    popitem pow print read readinto readline remove replace repr reverse rfind rindex round rsplit
    rstrip self send sep set setattr setdefault sort sorted split start startswith step stop str
    strip sum throw to_bytes tuple type update upper value values write zip
"""
# Every board that Plouf supports has these modules, and so the names of all that is in them.
_IN_EVERY_BUILD = """binascii bitmaptools busdisplay busio digitalio displayio gc keypad math
    microcontroller os pwmio random struct supervisor sys time vectorio"""


def _on_every_board() -> set[str]:
    tables = [*circuitpython_api.MODULES.items(), *circuitpython_api.CLASSES.items()]
    owned = [names for owner, names in tables if owner.partition(".")[0] in _IN_EVERY_BUILD.split()]
    names = set().union(*owned, *circuitpython_api.METHODS.values())
    return {name for name in names if name.islower()} - set(_IN_THE_FORMAT.split())


IN_ROM = (
    *sorted(_IN_THE_FORMAT.split(), key=len),
    *sorted(_on_every_board(), key=lambda name: (len(name), name)),
)


def spare_names() -> Iterator[str]:
    """The cheapest first, and without end."""
    return itertools.chain(IN_ROM, _made_up())


def spare_module_names() -> Iterator[str]:
    """Of the ROM's other names, a board may have a module. Longer ones slow a FAT folder down."""
    names = [it for it in IN_ROM if it in _IN_THE_FORMAT.split() and len(it) <= 8]
    return itertools.chain((it for it in names if it != "builtins"), _made_up())


def _made_up() -> Iterator[str]:
    for number in itertools.count():
        yield from (f"{letter}{number}" for letter in string.ascii_lowercase)
