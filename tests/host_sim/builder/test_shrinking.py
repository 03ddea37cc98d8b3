"""What the build strips, inlines and drops, and where it must hold back."""

import pytest


def test_what_is_for_readers_and_mypy_goes(same):
    texts = same('''
        """Prose."""
        from __future__ import annotations
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        else:
            print("on the board")
        class Box:
            """Prose."""
            size: Any
        def show(box: Any = None) -> Any:
            assert isinstance(box, Box)
            label: Any = f"{{{3!r:>{4}}}} {'a'}\\n"
            print(label)
        show(Box())
    ''')
    for word in ("Prose", "Any", "TYPE_CHECKING", "__future__", "assert"):
        assert word not in texts["main.py"]


def test_constants_cross_modules_and_leave_nothing_behind(same):
    rules = """
        from micropython import const
        LOW, HIGH = range(2)
        (WIDE, TALL), LESS = (160, 128), -1
        AREA = const(WIDE * TALL)
        MOST = max(WIDE, TALL) << HIGH
    """
    main = """
        import pond.rules
        from pond import AREA as SIZE, rules
        def show():
            from pond.rules import MOST
            print(MOST, SIZE, rules.LESS**2, pond.rules.LOW, rules.HIGH.bit_length())
        show()
    """
    texts = same(main, {"pond/__init__.py": "AREA = 7", "pond/rules.py": rules})
    assert texts.keys() == {"code.py", "main.py"}
    assert "print(320, 7, (-1) ** 2, 0, 1 .bit_length())" in texts["main.py"]


@pytest.mark.parametrize(
    "main",
    [
        "LEVEL = 1\nLEVEL += 1\nprint(LEVEL)",
        "LEVEL = 1\ndef rise():\n    global LEVEL\n    LEVEL = 2\nrise()\nprint(LEVEL)",
        "LEVEL = 1\ndef show(LEVEL):\n    print(LEVEL)\nshow(2)",
        "LEVEL = 1\nprint([LEVEL for LEVEL in (2, 3)], (lambda LEVEL: LEVEL)(4))",
        "LEVEL = 1\nclass Box:\n    LEVEL = 2\n    top = LEVEL\nprint(Box.top, LEVEL)",
        "import other\nother.LEVEL = 2\nother.show()",
        "import other\ndef show(module):\n    print(module.LEVEL)\nshow(other)",
        "LEVEL = 1\ndef show(level=LEVEL):\n    LEVEL = 2\n    print(level, LEVEL)\nshow()",
        "def max(one, other):\n    print(one)\n    return 0\nMOST = max(1, 2)\nprint(MOST)",
    ],
)
def test_what_only_looks_constant_is_left(main, same):
    same(main, {"other.py": "LEVEL = 1\ndef show():\n    print(LEVEL)"})


def test_accessors_are_inlined(same):
    rules = """
        def frog_in(move):
            return frog_of(move & MASK)
        def frog_of(step):
            return step >> 4
        MASK = 0xFF
    """
    main = "from rules import frog_in\nmoves = [0x1234]\nprint(frog_in(moves[0] + 1) * 2)"
    texts = same(main, {"rules.py": rules})
    assert "rules.py" not in texts
    assert "[0] + 1 & 255) >> 4) * 2" in texts["main.py"]


@pytest.mark.parametrize(
    "result", ["a - b", "b - a", "a + a + b", "a", "a or b", "a if b else 0", "a < b < a"]
)
def test_arguments_are_worked_out_once_and_in_order(result, same):
    same(f"""
        def accessor(a, b):
            return {result}
        def noisy(number):
            print(number)
            return number
        a, b = 5, 7
        print(accessor(noisy(1), noisy(2)), accessor(b, a), accessor(b=1, a=2), accessor(*(1, 2)))
    """)


def test_what_nothing_names_is_dropped(same):
    library = """
        import reader
        UNUSED_TABLE = bytearray(b"dropped")
        def unused():
            return reader.read("dropped")
        class Unused:
            mark = "dropped"
        class Used:
            def __len__(self):
                return self.size()
            def size(self):
                return 3
            def spare(self):
                print("dropped")
        print("loaded")
    """
    others = {"library.py": library, "reader.py": "def read(text):\n    print(text)"}
    texts = same("from library import Used\nprint(len(Used()))", others)
    assert "reader.py" not in texts
    assert "dropped" not in texts["library.py"]


def test_what_is_only_deleted_is_never_made(same):
    library = "def spare():\n    print('dropped')\ndef once():\n    print(1)"
    main = "import library\nlibrary.once()\ndel library.spare, library.once"
    assert "dropped" not in same(main, {"library.py": library})["library.py"]


def test_an_import_only_to_load_and_one_by_a_computed_name_stay(same):
    main = """
        from boards import early
        print(__import__("boards." + "late", None, None, ["*"]).fit())
    """
    others = {
        "boards/__init__.py": "",
        "boards/early.py": "print('early')",
        "boards/late.py": "def fit():\n    return 1",
        "stranger.py": "",
    }
    assert "stranger.py" not in same(main, others)


def test_a_further_entry_and_kept_names_serve_code_that_is_not_built(built):
    others = {"page.py": "import js\nimport main\ndef step_frame():\n    js.draw(main.frames())"}
    main = "def frames():\n    yield 1"
    texts = built(main, others, entries=["page.py"], keep=["step_frame"])
    assert "def step_frame" in texts["page.py"]
    assert "yield 1" in texts["main.py"]


def test_a_method_that_only_subclasses_define_goes(same):
    texts = same("""
        class Shape:
            def area(self):
                "Prose."
                raise NotImplementedError
            def twice(self):
                return 2 * self.area()
        class Square(Shape):
            def area(self):
                return 9
        print(Square().twice())
    """)
    assert "NotImplementedError" not in texts["main.py"]


def test_a_short_string_of_a_passing_module_is_not_among_its_interned_names(flat, run):
    drive = flat("print('frog', ('toad', 1), f'{2} newts', {'egg': 3}['egg'])", {})
    assert run(drive) == [("frog", ("toad", 1), "2 newts", 3)]
    (bytecode,) = (content for name, content in drive.items() if name.endswith(".mpy"))
    as_a_name, as_an_object = bytes([2 * len("frog")]), bytes([5, len("frog")])
    assert as_a_name + b"frog" not in bytecode
    assert as_an_object + b"frog" in bytecode
