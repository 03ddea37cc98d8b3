"""The model of a board on MicroPython: what it offers, and what it weighs."""

import pytest

from host_sim import circuitpython_api
from host_sim.checks.budget import BudgetError, stack
from host_sim.checks.budget.configs import CONFIGS
from host_sim.checks.budget.replay import LARGE_HEAP
from host_sim.checks.budget.runner import KB
from host_sim.virtual.boards import BOARDS

pytestmark = pytest.mark.micropython

ON_MICROPYTHON = "import sys\nif sys.implementation.name == 'micropython':"
LIST_NAMES = """
    for name, module in sys.modules.items():
        print("@name", name)
        for member in dir(module) if not name.startswith("lib") else ():
            print("@name", name + "." + member)
            value = getattr(module, member)
            for attribute in dir(value) if isinstance(value, type) else ():
                if not (issubclass(value, list) and hasattr(list, attribute)):
                    print("@name", name + "." + member + "." + attribute)
    sys.exit()
"""


def unchecked(run, heap):
    """For a program that stops before the tape does."""
    return run.replays[0].run_unchecked(heap, "plain")


@pytest.mark.parametrize("console", CONFIGS)
def test_the_stand_ins_offer_nothing_that_the_board_lacks(little_run, console):
    board = BOARDS[CONFIGS[console].board]
    output = unchecked(little_run(ON_MICROPYTHON + LIST_NAMES, console), LARGE_HEAP)
    names = {name for (name,) in output.reports("name") if not name.startswith("lib")}
    assert "displayio.TileGrid.flip_x" in names
    its_own = {f"board.{name}" for name in (*board.pins, *["DISPLAY"] * board.opens_display)}
    assert circuitpython_api.beyond(board.chip.family, names - its_own) == []


def test_the_firmware_gets_the_heap_that_was_asked_for_and_no_more(little_run):
    run = little_run("bytearray(98 * 1024)\nraise SystemExit")
    assert unchecked(run, 98 * KB).out_of_memory
    assert not unchecked(run, 100 * KB).failure


@pytest.mark.parametrize(
    ("thing", "size"),
    [
        ("Bitmap(33, 10, 2)", 48 + 8 * 10),
        ("Bitmap(160, 58, 11)", 48 + 80 * 58),
        ("Palette(1)", 32),
        ("Palette(6)", 16 + 6 * 16),
        ("TileGrid(bitmap, pixel_shader=palette)", 96),
        ("Rectangle(pixel_shader=palette, width=1, height=1)", 96),
        ("Group()", 48 + 32),
    ],
)
def test_stand_ins_weigh_what_the_native_objects_do(little_run, thing, size):
    source = f"""
        import gc
        from displayio import Bitmap, Group, Palette, TileGrid
        from vectorio import Rectangle
        def weigh(bitmap, palette):
            things = [None] * 40
            gc.collect()
            before = gc.mem_alloc()
            for index in range(40):
                things[index] = {thing}
            gc.collect()
            return round((gc.mem_alloc() - before) / 40 / 16) * 16
        print(weigh(Bitmap(1, 1, 1), Palette(1)))
        raise SystemExit
        """
    assert str(size) in unchecked(little_run(source), LARGE_HEAP).lines


def test_a_console_that_differs_fails(little_run):
    run = little_run("import sys\nprint(sys.implementation.name)\nraise SystemExit")
    with pytest.raises(BudgetError, match="'circuitpython' where MicroPython printed"):
        run.replays[0].run(LARGE_HEAP)


def test_recursion_fails_the_stack(little_run):
    run = little_run("def dive(depth):\n    depth and dive(depth - 1)\ndive(40)")
    row = stack.python_stack(run.deepest_chain)
    assert row.fails
    assert row.note.count("dive") == 41
