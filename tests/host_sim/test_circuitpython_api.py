"""The description of CircuitPython against Adafruit's stubs, and the virtual boards against it."""

import re
from importlib.metadata import distribution

import pytest

from host_sim import circuitpython_api
from host_sim.device import Device
from host_sim.virtual.boards import BOARDS

STUBS = distribution("circuitpython-stubs")
INTERPRETERS_OWN = {"__future__", "gc", "micropython"}
# A Pico has these, and the stubs leave them out.
UNDOCUMENTED = {"BGR555", "BGR555_SWAPPED", "BGR565", "BGR565_SWAPPED", "L8"}
UNDOCUMENTED |= {"contains", "count", "show"}
# Prints every name that a program can reach.
CENSUS = """
for name in MODULES:
    try:
        module = __import__(name, None, None, ["*"])
    except ImportError:
        continue
    print(name)
    for member in dir(module):
        print(f"{name}.{member}")
        value = getattr(module, member)
        if isinstance(value, type) and value.__module__.startswith("host_sim"):
            for attribute in dir(value):
                if hasattr(value, attribute):
                    print(f"{name}.{member}.{attribute}")
"""


def board_stub(board):
    path = STUBS.locate_file(f"board_definitions/{board.board_id}/__init__.pyi")
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_each_chip_has_the_modules_of_its_boards_own_build(board):
    built = set(re.search("Included modules: (.*)", board_stub(board))[1].split(", "))
    for module in circuitpython_api.MODULES.keys() - INTERPRETERS_OWN:
        assert circuitpython_api.has_module(board.chip.family, module) == (
            module.split(".")[0] in built
        )


def test_members_and_attributes_are_in_adafruits_stubs():
    missing, checked = [], 0
    for owner, names in (circuitpython_api.MODULES | circuitpython_api.CLASSES).items():
        folder = STUBS.locate_file(owner.split(".")[0] + "-stubs")
        if folder.is_dir():
            text = " ".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.pyi"))
            words = set(re.findall(r"\w+", text)) | {path.stem for path in folder.iterdir()}
            missing += [f"{owner}.{name}" for name in names - words - UNDOCUMENTED]
            checked += len(names)
    assert checked > 250
    assert sorted(missing) == []


@pytest.mark.parametrize("name", BOARDS)
def test_a_virtual_board_offers_nothing_that_its_board_lacks(little_drive, name):
    tried = [*circuitpython_api.MODULES, "typing", "itertools", "storage"]
    with Device(name, firmware=little_drive(f"MODULES = {tried}{CENSUS}")) as device:
        assert device.crash is None
        found = device.console[:-1]
    assert "displayio.TileGrid.flip_x" in found
    declared = re.findall(r"(?m)^(?:def )?(\w+)[:(]", board_stub(device.board))
    # A virtual board's pin is also the wire that its parts drive and read.
    found = [name for name in found if not name.startswith("microcontroller.Pin.")]
    beyond = circuitpython_api.beyond(device.board.chip.family, found)
    assert set(beyond) - {f"board.{member}" for member in declared} == set()


def test_it_names_what_a_model_has_too_much():
    names = ["audioio", "audioio.AudioOut", "random.shuffle", "displayio.Group.clear"]
    fine = ["random.choice", "displayio.Group.pop", "displayio.Group._layers"]
    assert circuitpython_api.beyond("rp2040", names + fine) == sorted(names)
    assert circuitpython_api.beyond("samd51", names[:2]) == []
