"""A large module's most used names come first, where their numbers take one byte."""

import ast

from host_sim.builder.ordering import put_common_names_first

RARE = "\n".join(f"def rare_{number}(): pass" for number in range(130))
COMMON = "def show(thing):\n    local = thing.often\n    print(local.often, local.often)\n"


def ordered(source):
    module = ast.parse(source)
    put_common_names_first([module])
    return ast.unparse(module)


def test_the_most_used_name_leads_and_is_never_evaluated(capsys):
    source = ordered(f"{RARE}\n{COMMON}print('ran')")
    first_line = source.splitlines()[0]
    assert first_line.startswith("__name__ or __name__.often.")
    assert "local" not in first_line
    exec(source, {"__name__": "module"})
    assert capsys.readouterr().out == "ran\n"


def test_a_small_module_is_left_alone():
    assert ordered(COMMON) == ast.unparse(ast.parse(COMMON))
