"""Commands as real processes: their output fails, a signal ends them, or two share a folder."""

import contextlib
import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim import FIRMWARE_ROOT
from host_sim.cli import main
from host_sim.formats.record_files import open_record

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")

PLOUF = [sys.executable, "-c", "import sys, host_sim.cli; sys.exit(host_sim.cli.main())"]
GAME = "game pool\nplayers yellow green\n1 4: 1+4 2+1\n"
TURN = "press a\nwait 3000\n" * 3  # a roll, and a dive for each die
FULL = "plouf: cannot write to standard output: no space left on device\n"
FOLDERS = ["--state", "state", "--records", "games"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(FIRMWARE_ROOT))
    Path("game.txt").write_text(GAME)
    Path("turn.txt").write_text(TURN)


def in_shell(command, redirection):
    words = ["sh", "-c", f'"$@" {redirection}', "sh", *command]
    done = subprocess.run(words, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("words", "redirection", "said"),
    [
        (["replay", "game.txt"], ">/dev/full", FULL),
        (["--help"], ">/dev/full", FULL),
        (["replay", "game.txt"], ">&-", "plouf: cannot write to standard output: it is closed\n"),
        (["replay", "game.txt"], ">/dev/full 2>&1", ""),
        (["replay", "lost.txt"], "2>&-", ""),
    ],
)
def test_a_failed_output_gets_one_line_at_most(words, redirection, said):
    assert in_shell(PLOUF + words, redirection) == (1, said)


def test_a_reader_that_has_left_is_no_news():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PLOUF, "replay", "game.txt"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_game_goes_on_and_is_recorded_when_its_console_cannot_be_shown(monkeypatch, capsys):
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        status = main(["run", "turn.txt", "--load", "game.txt", *FOLDERS])
    assert (status, capsys.readouterr().err) == (1, FULL)
    assert len(open_record("games/001.txt").turns) == 1


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_second_run_is_refused_until_the_first_ends_however_it_does(capsys, ending):
    Path("long.txt").write_text(TURN + "wait 3600000\n" * 11)
    command = [*PLOUF, "run", "long.txt", "--load", "game.txt", *FOLDERS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as first:
        try:
            turn = next(line for line in first.stdout if line[:1].isdigit()).decode()
            first.send_signal(signal.SIGSTOP)
            os.waitpid(first.pid, os.WUNTRACED)
            before = {file: file.read_bytes() for file in Path().glob("*/*")}
            for option in (FOLDERS[:2], FOLDERS[2:]):
                assert main(["run", "turn.txt", "--load", "game.txt", *option]) == 1
                out, err = capsys.readouterr()
                assert (out, err.count("\n")) == ("", 1)
                assert err.startswith(f"{option[1]}: another Plouf is")
            assert {file: file.read_bytes() for file in Path().glob("*/*")} == before
        finally:
            first.send_signal(getattr(signal, ending))
            first.send_signal(signal.SIGCONT)
        assert first.stderr.read() == b""
    if ending != "SIGKILL":
        assert first.returncode == 128 + getattr(signal, ending)
        assert turn in Path("games/001.txt").read_text()
    assert main(["run", "turn.txt", *FOLDERS]) == 0
    assert not list(Path().glob("*/*.lock"))


def test_a_drive_without_locks_can_still_be_used(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    assert main(["run", "turn.txt", "--load", "game.txt", *FOLDERS]) == 0
    assert len(open_record("games/001.txt").turns) == 1


@pytest.mark.parametrize(
    "words",
    [
        ["replay", "{}.txt"],
        ["replay", "lost\n{}.txt"],
        ["replay", "{}.txt", "--{}"],
        ["run", "expect.txt"],
        ["shakes", "{}.csv"],
        ["deploy", "{}", "--remove"],
    ],
    ids=lambda words: " ".join(words).replace("\n", ""),
)
def test_no_control_character_reaches_the_terminal(capsys, words):
    name = "a\x1b[2J\x9b\u202e\r"
    Path(name).mkdir()
    Path(f"{name}.txt").write_text(GAME)
    Path(f"{name}.csv").write_text("0,0,1\n")
    Path("expect.txt").write_text("expect a\x9b2J\n", encoding="utf-8")
    with contextlib.suppress(SystemExit):
        main([word.format(name) for word in words])
    out, err = capsys.readouterr()
    assert r"\x9b" in out + err
    assert (out + err).replace("\n", "").isprintable()
    assert err.count("\n") <= 1
