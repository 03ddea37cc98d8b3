"""Our names change, nobody else's do, and what cannot be told apart is refused."""

import pytest

from host_sim.builder.spare_names import IN_ROM
from host_sim.deploy.firmware import board_ids, built_firmware
from host_sim.errors import InputError

PROGRAMS = {
    "scopes": """
        long_total = 0
        def long_counter(long_start, *long_rest, long_stride=1):
            long_count = long_start
            def long_next():
                nonlocal long_count
                global long_total
                long_count += long_stride + len(long_rest)
                long_total += 1
                return [long_count + long_item for long_item in range(2)]
            return long_next
        try:
            raise KeyError(long_counter(1, 2, long_stride=5)())
        except KeyError as long_error:
            print(long_error.args, long_total, abs(-1), all([]))
    """,
    "classes": """
        from other import LongBase as LongAlias, long_make
        long_default = 3
        class LongChild(LongAlias):
            long_rate = 2
            long_double = long_rate * long_default
            def __init__(self, long_size=long_rate):
                super().__init__()
                self.long_size = long_size
            @property
            def long_area(self):
                return self.long_size * self.long_first + self.long_method()
        long_child, long_thing = LongChild(long_size=4), long_make()
        long_thing.long_extra = 9
        print(long_child.long_area, long_child.long_double)
        print(long_thing.long_extra, long_thing.long_first)
    """,
    "a native base": """
        from displayio import Group
        class LongRow(Group):
            def long_fill(self):
                MEMBERS
                self.append(1)
                return self.pop(), self.count(1), self.long_0
        print(LongRow().long_fill())
    """.replace("MEMBERS", "; ".join(f"self.long_{number} = {number}" for number in range(300))),
    "a namedtuple": """
        from collections import namedtuple
        LongRow = namedtuple("LongRow", "long_key long_most")
        LongPair = namedtuple("LongPair", ("long_most", "long_least"))
        print(LongRow(1, 2).long_most, LongPair(long_most=3, long_least=4).long_least)
    """,
    "unloading": """
        import sys
        def long_visit():
            from menus import title
            title.long_scene()
        def long_unload(long_name):
            del sys.modules["menus." + long_name]
            delattr(sys.modules["menus"], long_name)
        long_visit()
        long_unload("title")
        long_visit()
    """,
}
OTHERS = {
    "other.py": """
        class LongBase:
            def __init__(self):
                self.long_first = 1
            def long_method(self):
                return 5
        def long_make():
            return LongBase()
    """,
    "menus/__init__.py": "",
    "menus/title.py": "print('loaded')\ndef long_scene():\n    print('shown')",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_long_name_goes_and_the_meaning_stays(name, same):
    assert "long" not in "".join(same(PROGRAMS[name], OTHERS).values()).lower()


def test_a_name_that_others_use_too_stays(same):
    same("""
        from displayio import Palette
        class SaveError(Exception):
            def __init__(self, width, shade):
                self.width = width
                self.inner = Palette(width=2, shade=shade)
        error = SaveError(1, shade=3)
        print(type(error).__name__, error.width, str(error.inner), "{shade}".format(shade=4))
    """)


def test_a_librarys_own_release_may_take_the_place_of_its_build(flat, run):
    library = b"""
def measure(font, *, spacing=0):
    return _doubled(font.get_glyph()) + spacing if hasattr(font, "ascent") else None
def _doubled(number):
    return sum([number, number])
def unused():
    print("dropped")
_TABLE = [0]
"""
    main = """
        from library import measure, _TABLE
        class Font:
            ascent = 8
            def get_glyph(self):
                return 3
        print(measure(Font(), spacing=len(_TABLE)))
    """
    drive = flat(main, {}, {"lib/library.py": library})
    assert b"dropped" not in drive["lib/library.mpy"]
    assert b"_doubled" not in drive["lib/library.mpy"]
    assert run(drive) == run(drive | {"lib/library.py": library}) == [(7,)]


def test_the_firmware_gets_by_with_names_from_the_rom():
    build = built_firmware(board_ids())
    assert len(build.short_names) > 300
    assert set(build.short_names.values()) <= set(IN_ROM)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("async def play(): pass", "async"),
        ("print(getattr(box, 'long_name'))", "getattr"),
        ("setattr(box, 'long_' + box, 1)", "setattr"),
        ("print(globals())", "globals"),
        ("print(dir(box))", "dir"),
        ("print(box.__dict__)", "__dict__"),
        ("print(box.__name__)", "__name__"),
        ("print('{0.long_name}'.format(box))", "template"),
        ("box(**{'long_name': 1})", r"\*\*"),
        ("print(lambda **options: options)", r"\*\*options"),
        ("print(namedtuple('Row', box))", "namedtuple"),
        ("from box import *", r"import \*"),
        ("import wifi", "does not know the names in wifi"),
        ("def (", "fix it"),
    ],
)
def test_what_cannot_be_renamed_safely_is_refused_with_its_line(line, cause, built):
    with pytest.raises(InputError, match=rf"^main\.py:3: .*{cause}"):
        built(f"def box(long_name):\n    print(long_name)\n{line}", {"box.py": ""})
