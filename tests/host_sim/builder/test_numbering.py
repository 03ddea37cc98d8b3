"""In a large module, the names that are used most take one byte each."""

import traceback

import pytest

from host_sim.checks.budget.bytecode import read_module

USES = 50


def program(rare_names):
    rare = "\n".join(f"rare_{number} = [{number}]" for number in range(rare_names))
    return f'''"""Prose."""
{rare}
common = [1]
def seldom():
    return [{", ".join(f"rare_{number}" for number in range(rare_names))}]
def often():
    return [{", ".join(["common"] * USES)}]
print(len(seldom()), len(often()))
'''


def bytes_of_often(drive):
    [code] = [code for name, code in drive.items() if name.endswith(".mpy")]
    return read_module(code).functions[-1].size_bytes


def test_a_common_name_costs_no_more_in_a_large_module_than_in_a_small_one(flat, run):
    small, large = flat(program(3), {}), flat(program(200), {})
    assert run(large) == [(200, USES)]
    assert bytes_of_often(large) - bytes_of_often(small) < USES // 10


def test_the_lines_stay_true(flat, run):
    source = program(200) + "raise KeyError\n"
    with pytest.raises(KeyError) as raised:
        run(flat(source, {}))
    assert traceback.extract_tb(raised.tb)[-1].lineno == source.count("\n")
