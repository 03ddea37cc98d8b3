import io
import json
import subprocess
import sys

import pytest

from engine import EASY, EXPERT, NORMAL
from engine.pool.computer import choose
from engine.pool.notation import move_text
from engine.pool.referee import checked_pool
from host_sim import FIRMWARE_ROOT
from host_sim.cli import main

ONE_SHORT = "1,5,5,5,5/12,13,13,13,13"


def type_in(monkeypatch, typed):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (f"{ONE_SHORT} 1 3 1", "1+4"),
        (f"{ONE_SHORT} 2 5 6", "1+1"),
        (f"{ONE_SHORT} 1 6 6 --level normal", "pass"),
        ("4,4,1,4,0/0,0,0,0,0 1 4 3 --level EASY", "3+3 5+4"),
    ],
)
def test_prints_the_move(capsys, question, answer):
    assert main(["hint", *question.split()]) == 0
    assert capsys.readouterr() == (answer + "\n", "")


@pytest.mark.parametrize(
    ("option", "level"),
    [("--level expert", EXPERT), ("--level normal", NORMAL), ("--level easy", EASY)],
)
def test_plays_at_the_level_asked(capsys, monkeypatch, option, level):
    pool = checked_pool([[14, 14, 18, 21, 3], [2, 6, 6, 6, 6]])
    dice = range(1, 7)
    type_in(monkeypatch, b"".join(b"14,14,18,21,3/2,6,6,6,6 1 3 %d\n" % die for die in dice))
    assert main(["hint", "-", *option.split()]) == 0
    moves = [move_text(choose(pool, 3, die, level)) for die in dice]
    assert capsys.readouterr().out.splitlines() == moves


@pytest.mark.parametrize(
    ("option", "answer"), [("", "2+5"), ("--level coach", "2+5"), ("--level expert", "2+3 3+2")]
)
def test_the_default_is_the_coachs_tip(capsys, option, answer):
    assert main(["hint", "1,8,7,8,7/13,13,13,9,13", "1", "3", "2", *option.split()]) == 0
    assert capsys.readouterr().out == answer + "\n"


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (f"{ONE_SHORT} 1 3", "expected a position, a seat and two dice"),
        (f"{ONE_SHORT} 0 3 1", "there is no seat 0"),
        (f"{ONE_SHORT} 3 3 1", "there is no seat 3"),
        (f"{ONE_SHORT} red 3 1", "expected a seat's number"),
        (f"{ONE_SHORT} 1 7 1", "a die shows 1 to 6, not 7"),
        (f"{ONE_SHORT} 1 1 -1", "expected a die"),
        ("1,5,5,5,5 1 3 1", "2 to 6 players"),
        ("5,5,5,5,5/0,0,0,0,0 2 3 1", "already aligned"),
    ],
)
def test_a_mistake_gets_one_line(capsys, question, reason):
    assert main(["hint", *question.split()]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert reason in err


def test_json_lists_every_move_with_its_chance_best_first(capsys, monkeypatch):
    type_in(monkeypatch, f"{ONE_SHORT} 1 3 1\n{ONE_SHORT} 1 5 6\n".encode())
    assert main(["hint", "-", "--json"]) == 0
    can_win, can_give = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(can_win) == ["move", "moves"]
    assert (can_win["move"], can_win["moves"][0]) == ("1+4", {"move": "1+4", "chance": 1})
    assert can_give["moves"][-1] == {"move": "1+11", "chance": 0}
    for answer in (can_win, can_give):
        chances = [listed["chance"] for listed in answer["moves"]]
        assert len({listed["move"] for listed in answer["moves"]}) == 30
        assert chances == sorted(chances, reverse=True)
        assert all(0 < chance < 1 for chance in chances[1:-1])


def test_plays_by_own_line_when_asked(capsys):
    assert main(["hint", "5,5,5,5,5/6,6,6,6,6", "2", "3", "3", "--own-line"]) == 0
    assert capsys.readouterr().out == "pass\n"


def test_reads_lines_as_people_type_them_and_stops_at_a_mistake(capsys, monkeypatch):
    typed = b"\xef\xbb\xbf1, 5,5,5,5 / 0,0,0,0,0\t1\xc2\xa03 1 # caf\xe9\r\n\r\n\xff\n"
    type_in(monkeypatch, typed + f"{ONE_SHORT} 1 3 1\n".encode())
    assert main(["hint", "-"]) == 1
    out, err = capsys.readouterr()
    assert out == "1+4\n"
    assert err.startswith("<stdin>:3: expected a position")


def test_answers_each_line_before_the_next_is_sent(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    # The watchdog turns an answer that is never flushed into a failure rather than a hang.
    program = (
        "import faulthandler; faulthandler.dump_traceback_later(20, exit=True);"
        "from host_sim.cli import main; raise SystemExit(main(['hint', '-']))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=FIRMWARE_ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as hint:
        for question, answer in (("1 3 1", "1+4\n"), ("2 5 6", "1+1\n")):
            print(ONE_SHORT, question, file=hint.stdin, flush=True)
            assert hint.stdout.readline() == answer
    assert hint.returncode == 0
