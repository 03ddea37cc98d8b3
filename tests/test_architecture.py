import ast
import graphlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
OURS = {"engine", "hardware", "ui", "host_sim"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield node.module


def imports_under(folder):
    paths = list((ROOT / folder).rglob("*.py")) or [ROOT / folder]
    return {name for path in paths for name in imported(path)}


def packages_under(folder):
    return {name.partition(".")[0] for name in imports_under(folder)}


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("code.py", {"ui"}),
        ("lib/ui", {"ui", "engine", "hardware"}),
        ("engine", {"engine"}),
        ("hardware", {"hardware"}),
    ],
)
def test_imports_go_one_way(folder, allowed):
    assert packages_under(folder) & OURS == allowed


def test_the_engine_has_no_hardware_clock_or_random_source():
    plain = {"__future__", "array", "binascii", "collections", "struct", "typing", "engine"}
    assert packages_under("engine") <= plain


def test_the_engine_prints_nothing():
    printing = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in (ROOT / "engine").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Name) and node.id == "print"
    ]
    assert printing == []


def test_only_the_dice_draw_random_numbers():
    files = [path for folder in ("lib", "hardware") for path in (ROOT / folder).rglob("*.py")]
    assert [path.name for path in files if "random" in imported(path)] == ["throwing.py"]


@pytest.mark.parametrize(("game", "other"), [("pool", "fion"), ("fion", "pool")])
def test_the_games_know_nothing_of_each_other(game, other):
    names = imports_under(f"engine/{game}") | imports_under(f"lib/ui/{game}")
    assert not [name for name in names if f".{other}" in name]


def module_name(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(part for part in parts if part not in ("lib", "__init__"))


def modules_named_in(path, modules):
    """`from a import b` names the module `a.b` if there is one, and otherwise `a`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (name if name in modules else node.module for name in names)


@pytest.mark.parametrize("folder", ["engine", "hardware", "lib", "host_sim"])
def test_no_files_import_each_other_in_a_circle_even_for_types(folder):
    files = {module_name(path): path for path in (ROOT / folder).rglob("*.py")}
    needs = {name: set(modules_named_in(path, files)) - {name} for name, path in files.items()}
    assert_no_circle(needs)


def assert_no_circle(needs):
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def parts_needed_by_each_part_of_host_sim():
    """A part is a folder or a file at the top of host_sim."""
    files = {module_name(path): path for path in (ROOT / "host_sim").rglob("*.py")}
    part_of = {name: name.split(".")[1] for name in files if name != "host_sim"}
    needs = {part: set() for part in part_of.values()}
    for name, part in part_of.items():
        named = modules_named_in(files[name], files)
        needs[part] |= {part_of[other] for other in named if other in part_of} - {part}
    return needs


def test_no_parts_of_host_sim_import_each_other_in_a_circle():
    assert_no_circle(parts_needed_by_each_part_of_host_sim())


def test_nothing_that_users_run_imports_the_checks():
    needs = parts_needed_by_each_part_of_host_sim()
    assert "device" in needs["commands"]
    assert [part for part in needs if "checks" in needs[part]] == []
