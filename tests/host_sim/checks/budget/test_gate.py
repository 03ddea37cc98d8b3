"""Faults planted in the firmware's source, which the measures must catch."""

import ast
from functools import partial

import pytest

from engine import PERSON
from host_sim import FIRMWARE_ROOT
from host_sim.checks.budget import engine_memory, games, memory, situations, tours
from host_sim.checks.budget.breakdown import breakdown
from host_sim.checks.budget.replay import LARGE_HEAP, first_failure
from host_sim.checks.budget.runner import KB

pytestmark = pytest.mark.micropython

HUGE = "bytearray(200000)"
DAMAGED = "console.saved_state.scheduler.problem == 'damaged'"


def planted(place, statement, at_the_end=""):
    """The source with a statement at the start of `file:function`, and more at the file's end."""
    path, name = place.split(":")
    source = (FIRMWARE_ROOT / path).read_text(encoding="utf-8")
    nodes = ast.walk(ast.parse(source))
    (function,) = (it for it in nodes if isinstance(it, ast.FunctionDef) and it.name == name)
    first, lines = function.body[bool(ast.get_docstring(function))], source.splitlines()
    lines.insert(first.lineno - 1, " " * first.col_offset + statement)
    return {path: "\n".join([*lines, at_the_end, ""]).encode()}


def title(player):
    player.reach("menus.title")
    player.wait_briefly()


def waiting_to_roll(player):
    games.set_up(player, "pool", [PERSON, PERSON])
    games.await_pool_roll(player)
    player.idle()


def test_a_leak_fails(tour):
    leak = planted("engine/match.py:opening_lines", "leaked.append(bytes(16))", "leaked = []")
    (replay,) = tour(partial(tours.many_games, count=3), leak).replays
    row = memory.leak(replay, LARGE_HEAP // KB)
    assert row.fails
    assert row.value >= 32


def test_allocating_in_an_idle_frame_fails(tour):
    changed = planted("hardware/accelerometer.py:read", "[self]")
    row = memory.idle_allocation(tour(waiting_to_roll, changed).replays)
    assert row.fails
    assert row.value >= 16


def test_a_large_table_and_allocating_to_make_a_move_fail_the_engine():
    table = "table = bytearray(32 * 1024)"
    changed = planted("engine/pool/rules.py:make", "bytes(self.cells + table[:1])", table)
    assert [row.fails for row in engine_memory.engine_rows(1, changed)] == [True, True]


def test_running_out_of_memory_names_the_scene_and_the_line(tour):
    changed = planted("lib/ui/menus/title.py:scene", "bytearray(1_000_000)")
    failure = first_failure(tour(title, changed).replays, LARGE_HEAP)
    assert failure.startswith('menus.title: allocating 1000000 bytes; File "lib/ui/menus/title.py"')


@pytest.mark.parametrize(
    ("place", "statement", "route"),
    [
        (
            "lib/ui/fion/play.py:_throw",
            f"self._game.phase == ROLL_OFF and {HUGE}",
            situations.a_roll_off,
        ),
        ("engine/pool/match.py:take_back_roll", HUGE, tours.round_pool_with_real_dice),
        ("lib/ui/menus/welcome.py:scene", f"{DAMAGED} and {HUGE}", situations.bad_saves),
        ("lib/ui/menus/welcome.py:_ask_about_newer_save", HUGE, situations.bad_saves),
    ],
    ids=["roll-off", "corrected dice", "damaged save", "newer save"],
)
def test_an_allocation_in_a_rare_place_does_not_fit(tour, place, statement, route):
    assert route in tours.STAGES
    failure = first_failure(tour(route, planted(place, statement)).replays, 192 * KB)
    assert f'allocating 200000 bytes; File "{place.partition(":")[0]}"' in failure


def test_a_function_that_the_tour_misses_is_known_by_its_name_in_the_source(tour):
    never = "def seldom_needed(): pass"
    changed = planted("lib/ui/menus/title.py:scene", "len('') and seldom_needed()", never)
    run = tour(title, changed)
    missed = run.functions_deployed - run.functions_run
    assert "lib/ui/menus/title.py:seldom_needed" in missed
    assert "lib/ui/menus/title.py:scene" in run.functions_deployed - missed


def test_the_breakdown_bills_a_module_for_what_it_keeps(tour):
    changed = planted(
        "lib/ui/menus/title.py:scene", "len([]) and ballast", "ballast = bytearray(30_000)"
    )
    lines = [line.split() for line in breakdown(tour(title, changed).replays)]
    size = next(words[1] for words in lines if words[0] == "ui.menus.title")
    assert [words[0] for words in lines].count("native.Bitmap") == 1
    assert 30_000 < int(size.replace(",", "")) < 40_000


def test_200_more_long_identifiers_cost_under_2_kb(tour):
    """Against the same code with two names: globals, attributes, functions and their variables."""

    def alive_bytes(name):
        lines = []
        for number in range(50):
            function, parameter = f"function_that_is_number_{number}", name("parameter", number)
            variable, attribute = name("variable", number), name("attribute", number)
            lines += [
                f"def {function if name is long else f'f{number}'}({parameter}):",
                f"    {variable} = {parameter}.{attribute} = len('')",
                f"    return {variable} + {parameter}.{attribute}",
            ]
        calls = ", ".join(line[4:].partition("(")[0] for line in lines[::3])
        changed = planted("lib/ui/menus/title.py:scene", f"len(({calls}))", "\n".join(lines))
        return memory.peak(tour(title, changed).replays)[0]

    def long(kind, number):
        return f"{kind}_with_a_name_that_says_what_it_is_{number}"

    def short(kind, number):
        return kind[0]

    assert alive_bytes(long) - alive_bytes(short) < 2 * KB
