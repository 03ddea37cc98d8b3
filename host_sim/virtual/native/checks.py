"""The argument checks of CircuitPython's native modules, with its messages."""

from host_sim.virtual.parts.wire import Wire

DEINITIALISED = "Object has been deinitialized and can no longer be used. Create a new object."


def integer(value: object, name: str) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    return value


def within(value: object, low: int, high: int, name: str, error: type = ValueError) -> int:
    if isinstance(value, int) and low <= value <= high:
        return value
    integer(value, name)
    raise error(f"{name} must be {low}-{high}")


def pin(value: object) -> Wire:
    if not isinstance(value, Wire):
        raise TypeError(f"pin must be of type Pin, not {type(value).__name__}")
    return value


def free_pins(*values: object) -> list[Wire]:
    """Checks them all before any is claimed, so that a refusal leaves none taken."""
    wires = [pin(value) for value in values if value is not None]
    for wire in wires:
        if wire.claimed or wires.count(wire) > 1:
            raise ValueError(f"{wire.name} in use")
    return wires
