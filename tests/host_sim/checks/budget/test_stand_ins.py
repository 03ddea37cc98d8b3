"""The model of a board on MicroPython: what it offers, what it weighs, and what it counts."""

import pytest

from host_sim import circuitpython_api
from host_sim.checks.budget import BudgetError, costs, stack
from host_sim.checks.budget.bench import KB
from host_sim.checks.budget.outfits import OUTFITS
from host_sim.checks.budget.replay import ROOMY
from host_sim.virtual.boards import BOARDS

pytestmark = pytest.mark.micropython

ON_MICROPYTHON = "import sys\nif sys.implementation.name == 'micropython':"
CENSUS = """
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
SCREEN = """
import bitmaptools, board, displayio, vectorio
palette, bitmap = displayio.Palette(2), displayio.Bitmap(20, 10, 2)
palette.make_transparent(0)
bitmaptools.fill_region(bitmap, 0, 0, 5, 10, 1)
board.DISPLAY.auto_refresh = False
board.DISPLAY.root_group = root = displayio.Group()
root.append(vectorio.Rectangle(pixel_shader=palette, width=30, height=10, color_index=1))
root.append(displayio.TileGrid(bitmap, pixel_shader=palette))
board.DISPLAY.refresh()
"""


def unchecked(outing, heap):
    """For a program that stops before the tape does."""
    return outing.replays[0].run_unchecked(heap, "plain")


@pytest.mark.parametrize("console", OUTFITS)
def test_the_stand_ins_offer_nothing_that_the_board_lacks(little_outing, console):
    board = BOARDS[OUTFITS[console].board]
    output = unchecked(little_outing(ON_MICROPYTHON + CENSUS, console), ROOMY)
    names = {name for (name,) in output.reports("name") if not name.startswith("lib")}
    assert "displayio.TileGrid.flip_x" in names
    its_own = {f"board.{name}" for name in (*board.pins, *["DISPLAY"] * board.opens_display)}
    assert circuitpython_api.beyond(board.chip.family, names - its_own) == []


def test_the_firmware_gets_the_heap_that_was_asked_for_and_no_more(little_outing):
    outing = little_outing("bytearray(98 * 1024)\nraise SystemExit")
    assert unchecked(outing, 98 * KB).out_of_memory
    assert not unchecked(outing, 100 * KB).failure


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
def test_stand_ins_weigh_what_the_native_objects_do(little_outing, thing, size):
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
    assert str(size) in unchecked(little_outing(source), ROOMY).lines


def test_a_console_that_differs_fails(little_outing):
    outing = little_outing("import sys\nprint(sys.implementation.name)\nraise SystemExit")
    with pytest.raises(BudgetError, match="'circuitpython' where MicroPython printed"):
        outing.replays[0].run(ROOMY)


def test_recursion_fails_the_stack(little_outing):
    outing = little_outing("def dive(depth):\n    depth and dive(depth - 1)\ndive(40)")
    row = stack.python_stack(outing.deepest_chain)
    assert row.fails
    assert row.note.count("dive") == 41


def spent_us(outing, group):
    return outing.replays[0].recording.frames[-1].ended[costs.GROUPS.index(group)]


def test_drawing_is_priced_by_the_pixels_that_each_layer_must_look_up(little_outing):
    work = {
        "area": 1,
        "strip": 128,
        "layer in a strip": 2 * 128,
        "pixel sent": 160 * 128,
        "tile pixel": 200,
        "covered pixel": 50,
        "rectangle pixel": 250,
    }
    expected_us = sum(costs.microseconds(kind, amount) for kind, amount in work.items())
    assert spent_us(little_outing(SCREEN), "drawing") == pytest.approx(expected_us)


def test_code_is_priced_by_the_lines_that_run(little_outing):
    loop = "def count():\n for _ in range({}):\n  len('')\ncount()\n" + SCREEN
    none, some, more = (spent_us(little_outing(loop.format(n)), "code") for n in (0, 1000, 3000))
    assert some > none
    assert more - none == pytest.approx(3 * (some - none), rel=0.01)
