"""Folders that stand for drives, and a tiny firmware for tests that deploy many times."""

import os
from types import SimpleNamespace

import pytest

from host_sim.cli import main
from host_sim.commands import deploy as command

BOOT_OUT = (
    "Adafruit CircuitPython {} on 2025-05-28; A board with a chip\r\nBoard ID:{}\r\nUID:0A\r\n"
)


@pytest.fixture(autouse=True)
def no_real_drive(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(command, "data_folder", lambda: tmp_path_factory.getbasetemp() / "data")
    monkeypatch.setattr("host_sim.deploy.drives._mounted_drives", list)
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # which would only cost time here


@pytest.fixture
def make_drive(tmp_path):
    def make(files=None, board="pybadge", version="9.2.8", name="CIRCUITPY"):
        drive = tmp_path / name
        files = {"boot_out.txt": BOOT_OUT.format(version, board).encode(), **(files or {})}
        for file, content in files.items():
            (drive / file).parent.mkdir(parents=True, exist_ok=True)
            (drive / file).write_bytes(content)
        return drive

    return make


@pytest.fixture
def deploy(capsys):
    def run(*words, status=0):
        answer = main(["deploy", *map(str, words)])
        out, err = capsys.readouterr()
        assert answer == status, err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def refused(deploy, tmp_path, contents):
    """The one line of a refusal, which must have changed nothing."""

    def run(*words):
        before = contents(tmp_path)
        message = deploy(*words, status=1).err
        assert contents(tmp_path) == before
        assert message.count("\n") == 1
        return message

    return run


@pytest.fixture
def contents():
    def read(folder):
        files = [path for path in folder.rglob("*") if path.is_file()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return read


@pytest.fixture
def tree_of(contents):
    """The folders too."""

    def read(folder):
        folders = [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
        return dict.fromkeys(folders) | contents(folder)

    return read


@pytest.fixture
def release(monkeypatch):
    """What `plouf deploy` installs. Change it to make an upgrade."""
    files = {
        "code.py": b"import ui",
        "engine/__init__.py": b"",
        "engine/old/rules.py": b"rules = 1",
        "lib/adafruit_display_text/__init__.py": b"base = 1",
        "lib/neopixel.py": b"pixels = 1",
        "lib/ui/__init__.py": b"ui = 1",
        "lib/ui/title.bin": b"\x00\x01",
        "safemode.py": b"safe = 1",
        "settings.toml": b"# PLOUF_RINGS = 1\n",
    }
    monkeypatch.setattr(command, "_files", lambda *asked: dict(files))
    return files
