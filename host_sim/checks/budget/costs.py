"""What each kind of work takes on a Pico. docs/budgets.md says how these were fitted."""

from collections.abc import Iterable

MICROSECONDS: dict[str, dict[str, float]] = {
    "code": {
        "plain opcode": 0.4,
        "operator": 0.6,
        "global": 2,
        "attribute": 2,
        "store": 24,
        "subscript": 1.5,
        "call": 25,
        "new object": 5,
        "import statement": 20,
        "function entered": 0.083,
    },
    "heap": {"KB alive at a collection": 130, "collection": 300, "byte allocated": 0.48},
    "loading": {"module": 0, "byte of bytecode": 1, "name": 310},
    "files": {"file opened": 1700, "file access": 20, "byte read": 5.7, "byte of a line": 3},
    "blitting": {
        "blit": 100,
        "pixel blitted": 1.9,
        "pixel filled": 1.5,
        "pixel read": 0.3,
    },
    "drawing": {
        "area": 20,
        "strip": 80,
        "layer in a strip": 3.3,
        "pixel sent": 1.2,
        "tile pixel": 4.6,
        "rectangle pixel": 2.3,
        "covered pixel": 0.27,
    },
    "parts": {
        "display's pause": 1,
        "I2C byte": 90,
        "ring byte": 18,
        "flash erase": 45_000,
        "flash page": 1300,
    },
}
GROUPS = tuple(MICROSECONDS)
CODE = GROUPS.index("code")
LOADING = GROUPS.index("loading")
_GROUP_OF = {kind: group for group, kinds in MICROSECONDS.items() for kind in kinds}

_OPCODES = {
    "operator": range(0xD0, 0xFA),
    "global": (0x11, 0x12),
    "attribute": (0x13, 0x14, 0x15),
    "store": (0x16, 0x17, 0x18),
    "subscript": (0x55, 0x56),
    "call": range(0x34, 0x38),
    "new object": (0x20, 0x21, *range(0x2A, 0x30), 0x32, 0x33, 0x54),
    "import statement": (0x1B, 0x1C),
}
_KIND_OF_OPCODE = {opcode: kind for kind, opcodes in _OPCODES.items() for opcode in opcodes}

Reading = tuple[float, ...]  # microseconds since power-on, in each of GROUPS


def microseconds(kind: str, amount: int = 1) -> float:
    return MICROSECONDS[_GROUP_OF[kind]][kind] * amount


def of_opcodes(opcodes: Iterable[int]) -> float:
    return sum(microseconds(_KIND_OF_OPCODE.get(opcode, "plain opcode")) for opcode in opcodes)


class Meter:
    """The time for which a Pico would have been busy."""

    def __init__(self) -> None:
        self.busy_us: list[float] = [0] * len(GROUPS)
        self.collections = 0  # since somebody last reset this

    def add(self, kind: str, amount: int = 1) -> None:
        self.busy_us[GROUPS.index(_GROUP_OF[kind])] += microseconds(kind, amount)

    def collect(self) -> None:
        """What it costs for the objects alive is added later, once they have been weighed."""
        self.add("collection")
        self.collections += 1

    def read(self) -> Reading:
        return tuple(self.busy_us)
