"""`plouf web`, as far as it needs neither npm nor a browser."""

import base64
import json
import os
import re

import pytest

from host_sim.builder import listing
from host_sim.builder.compiler import installed_compiler
from host_sim.cli import main
from host_sim.deploy.firmware import compiled_firmware
from host_sim.formats.texts import LANGUAGES
from host_sim.frontends.web import interpreter
from host_sim.frontends.web.document import BOARD_ID, document
from host_sim.frontends.web.words import WORDS, Words


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, and the path of the only npm that can be found."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "npm"


@pytest.fixture(scope="module")
def page():
    return document(interpreter.Interpreter("// MicroPython", b"wasm"))


def refusal(capsys, file):
    assert main(["web", str(file)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    return line


def test_without_npm_it_says_what_to_install(npm, tmp_path, capsys):
    assert "install Node.js" in refusal(capsys, tmp_path / "plouf.html")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt", reason="the npm here is a shell script")
@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "(ENOTFOUND)"),
        ("echo other > micropython.tgz", "wrong checksum"),
    ],
)
def test_a_failed_fetch_keeps_the_old_page(npm, tmp_path, capsys, script, why):
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    (tmp_path / "plouf.html").write_text("old")
    assert why in refusal(capsys, tmp_path / "plouf.html")
    assert (tmp_path / "plouf.html").read_text() == "old"


def test_a_folder_is_refused(npm, tmp_path, capsys):
    assert refusal(capsys, tmp_path).startswith(f"{tmp_path}: this is a folder")


@pytest.fixture
def write_site(page, tmp_path, monkeypatch):
    monkeypatch.setattr("host_sim.commands.web.interpreter", lambda: None)
    monkeypatch.setattr("host_sim.frontends.web.site.document", lambda *given: page)
    return lambda: main(["web", "--site", str(tmp_path)])


def test_the_site_replaces_its_own_files_and_leaves_others(write_site, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert write_site() == write_site() == 0
    assert (tmp_path / "CNAME").read_text() == "mine"
    manifest = json.loads((tmp_path / "manifest.webmanifest").read_text(encoding="utf-8"))
    assert {(tmp_path / icon["src"]).exists() for icon in manifest["icons"]} == {True}


@pytest.mark.parametrize(
    "name", ["index.html", "manifest.webmanifest", "service-worker.js", "plouf-512.png"]
)
def test_another_sites_folder_is_left_as_it_is(write_site, tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert write_site() == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path / name}: this is not a ")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}


@pytest.mark.skipif(not installed_compiler(), reason="mpy-cross does not run here")
def test_it_carries_the_very_files_that_a_pico_gets(page):
    payload = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    carried = {name: base64.b64decode(content) for name, content in payload["drive"].items()}
    deployed = compiled_firmware([BOARD_ID])
    code = [name for name in deployed if name.endswith(".mpy")]
    assert [name for name in code if carried[name] != b"M" + deployed[name][1:]] == []
    assert len(code) > 10
    assert listing.NAME not in carried
    assert list(payload["firstSaves"]) == list(LANGUAGES)


def test_it_carries_the_licences(page):
    for holder in ("The Plouf contributors", "Adafruit", "Damien P. George", "Emscripten"):
        assert re.search(f"Copyright.*{holder}", page)


def test_every_sentence_is_used_and_every_language_is_the_firmwares(page):
    markup_and_script = re.sub(r'<script id="payload".*', "", page)
    unused = [key for key in Words._fields if f'"{key}"' not in markup_and_script]
    assert unused == ["too_old"]  # which is shown without the script
    assert set(re.findall(r'data-(?:says|name)="(\w+)"', page)) <= set(Words._fields)
    assert WORDS.keys() <= set(LANGUAGES)


@pytest.mark.browser
def test_the_file_is_under_2_mb_and_is_written_again_without_npm(page_file, tmp_path, monkeypatch):
    assert page_file.stat().st_size < 2_000_000
    monkeypatch.setattr("shutil.which", lambda program: None)
    assert main(["web", str(tmp_path / "new folder/é.html")]) == 0
    assert (tmp_path / "new folder/é.html").read_bytes() == page_file.read_bytes()
