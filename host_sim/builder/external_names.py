"""The names that belong to CircuitPython, to Adafruit's libraries and to the simulator."""

import ast

from host_sim import circuitpython_api
from host_sim.builder.syntax import Program, bindings, imports, source_of, walk

# `PixelBuf` calls the first. The simulator reads the others of a group, to know what it says.
# The large view reads the tabletop, and all its fields.
_TABLETOP = """tabletop changes game colours turn dice winners phase cells rays jump jumps eggs
    hands stones stones_left senders flight"""
CALLED_FROM_OUTSIDE = {"_transmit", "text", "font", "bounding_box", *_TABLETOP.split()}
# Of exceptions, generators, files, ranges, properties, `sys.implementation`, `os.uname()`,
# `supervisor.runtime` and `microcontroller.cpu`.
_OF_OTHER_BUILT_INS = """args errno value send throw close readlines start stop step getter setter
    deleter name version sysname nodename release machine autoreload safe_mode_reason
    serial_connected usb_connected frequency reset_reason uid"""


def native_names(program: Program) -> set[str]:
    """All that a native object might have."""
    nodes = walk(*(module.tree for module in program.values()))
    return CALLED_FROM_OUTSIDE.union(
        _OF_OTHER_BUILT_INS.split(),
        *circuitpython_api.METHODS.values(),
        *circuitpython_api.CLASSES.values(),
        *(circuitpython_api.MODULES.get(source_of(*pair), ()) for pair in imports(nodes)),
    )


def public_names(libraries: Program, ours: Program) -> set[str]:
    """These stay, so that a library's own release may still take the place of its build."""
    trees = [module.tree for module in libraries.values()]
    names = set(bindings(walk(*trees, into_functions=False)))
    for node in walk(*trees):
        match node:
            case ast.Attribute(attr=name):
                names.add(name)
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                names.add(name)
    our_imports = imports(walk(*(module.tree for module in ours.values())))
    taken = {alias.name for step, alias in our_imports if source_of(step, alias) in libraries}
    return {name for name in names if not name.startswith("_")} | taken
