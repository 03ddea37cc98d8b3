"""A command replaces what it wrote before, and no other file."""

import io
import os
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from host_sim.cli import main
from host_sim.commands import deploy, web
from host_sim.device import Device
from host_sim.errors import InputError
from host_sim.frontends.web.interpreter import Interpreter

COMMANDS = {
    "out.zip": ["deploy", "--zip", "out.zip"],
    "out.html": ["web", "out.html"],
    "out.gif": ["run", "shot.txt", "--gif", "out.gif"],
    "out.png": ["run", "shot.txt"],
}


def picture(kind):
    buffer = io.BytesIO()
    Image.new("RGB", (512, 512), "navy").save(buffer, kind)
    return buffer.getvalue()


def archive(*members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packing:
        for member in members:
            packing.writestr(member, "mine")
    return buffer.getvalue()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("shot.txt").write_text("screenshot out.png\n")
    monkeypatch.setattr(deploy, "_files", lambda *asked: {"code.py": b"", "settings.toml": b""})
    monkeypatch.setattr(web, "interpreter", lambda: Interpreter(script="", wasm=b""))
    monkeypatch.setattr("host_sim.frontends.web.document._firmware", dict)


@pytest.mark.parametrize("name", COMMANDS)
def test_an_empty_file_and_then_its_own_are_replaced(name):
    Path(name).touch()
    assert main(COMMANDS[name]) == 0
    first = Path(name).read_bytes()
    Path(name).write_bytes(first + b"\0")
    assert main(COMMANDS[name]) == 0
    assert Path(name).read_bytes() == first != b""


@pytest.mark.parametrize(
    ("name", "theirs"),
    [
        *((name, b"My essay\n") for name in COMMANDS),
        ("out.zip", archive(zipfile.ZipInfo("word/document.xml"))),
        ("out.zip", archive("plouf-files.txt", "code.py")),  # their copy of a drive
        ("out.html", b"<!doctype html>\n<title>Plouf</title><p>My review"),
        ("out.gif", picture("GIF")),
        ("out.png", picture("PNG")),
        ("out.png", picture("PNG")[:60]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_any_other_file_is_kept_and_nothing_is_written(capsys, name, theirs):
    Path(name).write_bytes(theirs)
    assert main(COMMANDS[name]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"{name}: this is not a" in err
    assert (Path(name).read_bytes(), sorted(os.listdir())) == (theirs, [name, "shot.txt"])


def test_a_device_keeps_another_file_too():
    with Device() as device, pytest.raises(InputError, match="not a screenshot"):
        device.screenshot("shot.txt")


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_what_is_no_plain_file_is_kept():
    os.mkfifo("out.zip")
    assert main(COMMANDS["out.zip"]) == 1
    assert Path("out.zip").is_fifo()
