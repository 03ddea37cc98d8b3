"""Joined modules behave as they did apart, and a fault still gives the source's file and line."""

import textwrap
import traceback

import pytest

from host_sim.builder.compiler import LINES
from host_sim.builder.syntax import module_name
from host_sim.deploy.firmware import JOINED, board_ids, firmware_files
from host_sim.errors import InputError

GAME = {
    "game/__init__.py": "",
    "game/rules.py": """
        from array import array
        score = [1]
        total = 0
        class RuleError(ValueError):
            pass
        def name(seat):
            global total
            total += seat
            return [score for score in range(seat)], score, total
        def fail():
            raise RuleError
    """,
    "game/board.py": """
        from array import array
        from game import rules
        from game.rules import name as rules_name, fail
        score = array("B", [2])
        class Board:
            score = 3
            twice = score * 2
            def name(self, score=score):
                return score, name(), rules_name(1), rules.total
            def outer(self):
                return list(score)
        def name():
            rules = "a variable"
            return rules, (lambda score: score)(4), list(score)
        def late():
            from game.rules import score
            from game.scene import show
            return score, show()
    """,
    "game/scene.py": """
        from game import board, rules
        def show():
            return board.Board.twice, rules.name(seat=2)
    """,
}
MAIN = """
    from game.board import Board, fail, late
    from game import rules
    print(Board().name(), Board().outer(), late(), rules.total)
    try:
        fail()
    except rules.RuleError as error:
        print(type(error).__name__)
"""


@pytest.mark.parametrize(
    ("joined", "files"),
    [(["game.board"], 3), (["game.scene"], 2), (["game.rules", "game.scene"], 3), (["main"], 2)],
)
def test_the_meaning_stays(joined, files, flat, run):
    texts = {"code.py": "import main", "main.py": MAIN, **GAME}
    expected = run({name: textwrap.dedent(text).encode() for name, text in texts.items()})
    drive = flat(MAIN, GAME, joined=joined)
    assert run(drive) == expected
    assert len([name for name in drive if name.endswith(".mpy")]) == files


def test_the_simulator_gives_the_sources_place(flat, run):
    with pytest.raises(ValueError) as raised:
        run(flat("from game.board import fail\nfail()", GAME, joined=["main"]))
    place = traceback.extract_tb(raised.tb)[-1]
    assert (place.filename[-8:], place.lineno) == ("rules.py", 12)


def test_a_boards_traceback_is_put_right(flat, run):
    drive = flat("from game.board import fail\nfail()", GAME, joined=["main"])
    path, lines_before, source = drive[LINES].decode().splitlines()[-1].split()
    assert source == "main.py"
    raw = f"""Traceback (most recent call last):
  File "code.py", line 1, in <module>
  File "{path}", line {int(lines_before) + 2}, in <module>
  File "{path}", line 12, in abs
RuleError: "quoted"
"""
    program = {
        "code.py": b"from tracebacks import print_fault\nprint_fault(None)",
        "traceback.py": f"def format_exception(error):\n    return [{raw!r}]".encode(),
        "tracebacks.py": firmware_files(["pybadge"])["lib/ui/tracebacks.py"],
    }
    ((printed,),) = run(drive | program)
    assert printed.splitlines()[1:] == [
        '  File "code.py", line 1',
        '  File "main.py", line 2',
        '  File "game/rules.py", line 12',
        'RuleError: "quoted"',
    ]


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ("from game import rules\nprint(rules)", "used as an object"),
        ("from game import rules\nrules.score = 1", "score is set"),
        (
            "from game.rules import name\nfrom game.rules import total\nprint(name(1), total)",
            "new value",
        ),
        ("from game.board import score\nimport array\nprint(array, score)", "something else"),
        ("\nprint(__name__)", "__name__"),
    ],
)
def test_what_cannot_be_joined_is_refused(main, cause, flat):
    with pytest.raises(InputError, match=rf"^main\.py:2: .*{cause}"):
        flat(main, GAME, joined=["main"])


def test_every_listed_module_exists():
    assert set(" ".join(JOINED).split()) <= set(map(module_name, firmware_files(board_ids())))
