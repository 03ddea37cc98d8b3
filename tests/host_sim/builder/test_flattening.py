"""Our bytecode lies in one folder, and behaves as if it were still in its packages."""

import traceback

import pytest

from host_sim.builder.compiler import LINES
from host_sim.builder.spare_names import IN_ROM
from host_sim.errors import InputError

GAME = {
    "lib/game/__init__.py": "NAMES = ['pool']",
    "lib/game/scenes/__init__.py": "",
    "lib/game/scenes/title.py": "def show():\n    print(__file__)\ndef fail():\n    raise KeyError",
    "lib/game/boards/__init__.py": "",
    "lib/game/boards/pico.py": "print('loaded')\ndef fit():\n    pass",
}


def test_every_form_of_import_finds_its_module(flat, run):
    main = """
        import game.scenes.title as first
        from game import NAMES
        from game.scenes import title
        from game.scenes.title import show
        print(NAMES, first is title, show is title.show)
        show()
    """
    drive = flat(main, GAME)
    assert run(drive) == [(["pool"], True, True), ("lib/game/scenes/title.py",)]
    modules = [name for name in drive if name.endswith(".mpy")]
    assert len(modules) == 3, "main, game and title"
    assert set(modules) < {f"plouf/{name}.mpy" for name in IN_ROM}


def test_a_package_named_in_a_string_is_still_loaded_and_unloaded(flat, run):
    main = """
        import sys
        for _ in range(2):
            __import__("game.boards." + "pico", None, None, ["*"]).fit()
            for name in list(sys.modules):
                if name.startswith("game.boards"):
                    del sys.modules[name]
    """
    assert run(flat(main, GAME)) == [("loaded",)] * 2


def test_the_owners_modules_hide_none_of_ours(flat, run):
    drive = flat("import other", {"other.py": "print('ours')"})
    names = [path[len("plouf/") : -len(".mpy")] for path in drive if path.endswith(".mpy")]
    assert len(names) == 2
    theirs = {f"{lib}{name}.py": b"print('theirs')" for name in names for lib in ("", "lib/")}
    assert run(drive | theirs) == [("ours",)]


def test_a_traceback_names_the_source(flat, run):
    drive = flat("from game.scenes import title\ntitle.fail()", GAME)
    with pytest.raises(KeyError) as raised:
        run(drive)
    place = traceback.extract_tb(raised.tb)[-1]
    assert (place.filename.replace("\\", "/")[-24:], place.lineno) == (
        "lib/game/scenes/title.py",
        4,
    )
    # A board names the file that it loaded, and `ui.tracebacks` looks that up.
    rows = [row.split() for row in drive[LINES].decode().splitlines()]
    [(path, lines_before)] = [row[:2] for row in rows if row[2] == "lib/game/scenes/title.py"]
    assert path.encode() in drive[path] and lines_before == "0"


@pytest.mark.parametrize(
    ("main", "package", "message"),
    [
        ("import game.scenes.title\ngame.scenes.title.show()", "", r"main\.py:2: .*no packages"),
        ("from game.scenes import title\ntitle.show()", "\nprint(1)", r"__init__\.py:2: "),
    ],
)
def test_what_needs_a_package_is_refused(main, package, message, flat):
    with pytest.raises(InputError, match=message):
        flat(main, GAME | {"lib/game/__init__.py": package})
