import pytest

from host_sim import FIRMWARE_ROOT
from host_sim.checks.budget.dialect import violations


@pytest.fixture
def check(tmp_path):
    def complain(source):
        (tmp_path / "engine").mkdir()
        (tmp_path / "engine/rules.py").write_text(source)
        return violations(tmp_path)

    return complain


def test_the_firmware_uses_only_what_circuitpython_has():
    assert violations(FIRMWARE_ROOT) == []


@pytest.mark.parametrize(
    ("source", "lacking"),
    [
        ("next(iter([]), 0)", "the default of next"),
        ("import heapq", "the module heapq"),
        ("from typing import Any", "the module typing"),
        ("from collections.abc import Callable", "the module collections.abc"),
        ("from time import ticks_ms", "time.ticks_ms"),
        ("import time as clock; clock.sleep_ms(1)", "time.sleep_ms"),
        ("import gc; gc.threshold(1)", "gc.threshold"),
        ("import math; math.log2(8)", "math.log2"),
        ("import random; random.shuffle([])", "random.shuffle"),
        ("import sys; sys.print_exception(None)", "sys.print_exception"),
        ("from micropython import native", "micropython.native"),
        ("execfile('a')", "execfile"),
        ("raise FileNotFoundError", "FileNotFoundError"),
        ("format(1)", "format"),
        ("'a'.ljust(3)", "the method ljust"),
        ("b'ab'[::-1]", "stepped slices, except of lists"),
        ("zip([], [], strict=True)", "zip's strict"),
        ("[*(1, 2), 3]", "* in a display"),
        ("{**{}}", "** in a display"),
        ("def f(a, /): pass", "positional-only parameters"),
        ("def __setattr__(self, name, value): pass", "calls to __setattr__"),
        ("match 1:\n case 1: pass", "match"),
    ],
)
def test_what_circuitpython_lacks_is_refused(check, source, lacking):
    assert check("\n" + source) == [f"engine/rules.py:2: CircuitPython lacks {lacking}"]


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n from typing import Any",
        "def f(a: FileNotFoundError) -> NotADirectoryError: pass",
        "def f(format): return format",
        "class Page:\n def title(self): pass\nPage().title()",
        "first, *rest = 1, 2, 3",
    ],
)
def test_what_the_board_runs_or_never_evaluates_is_allowed(check, source):
    assert check(source) == []


def test_the_branch_that_the_board_takes_is_checked(check):
    assert check("if TYPE_CHECKING: pass\nelse: import typing")
