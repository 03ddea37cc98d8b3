"""Which form a deploy takes. Scripts stand in for Adafruit's compilers, and answer as they do."""

import os
import sys

import pytest

from host_sim.builder import compiler as compiling
from host_sim.deploy import firmware, forms

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

ADAFRUIT = "CircuitPython 9.0.0 on 2024-03-19; mpy-cross emitting mpy v6.1"
MICROPYTHON = "MicroPython v1.25.0 on 2025-04-15; mpy-cross emitting mpy v6.3"
ROOMY = "raspberry_pi_pico2"
COMPILE = """(printf C; cat "$5") > "$2\""""


@pytest.fixture(autouse=True)
def small_firmware(monkeypatch):
    files = {
        "code.py": b"import neopixel\nfrom engine import rules",
        "engine/__init__.py": b"",
        "engine/rules.py": b"print(1)  # for readers",
        "lib/neopixel.py": b"print(2)\n",
        "safemode.py": b"",
        "settings.toml": b"# PLOUF_RINGS = 1\n",
    }
    monkeypatch.setattr(firmware, "firmware_files", lambda *asked: dict(files))
    monkeypatch.setattr(forms, "SOURCE", forms.SOURCE._replace(files=firmware.firmware_files))


@pytest.fixture
def compiler(tmp_path):
    def make(version=ADAFRUIT, action=COMPILE):
        path = tmp_path / "mpy cross"
        path.write_text(f'#!/bin/sh\n[ "$1" = --version ] && exec echo "{version}"\n{action}\n')
        path.chmod(0o755)
        return path

    return make


def test_to_mpy_and_back_leaves_one_kind(make_drive, deploy, compiler, contents):
    drive = make_drive(board=ROOMY, version="10.2.1")
    deploy(drive, "--source")
    plain = contents(drive)
    deploy(drive, "--mpy-cross", compiler())
    compiled = contents(drive)
    assert {name for name in compiled if name.endswith(".py")} == {"code.py", "safemode.py"}
    assert compiled["lib/neopixel.mpy"] == b"C" + plain["lib/neopixel.py"]
    deploy(drive, "--source")
    assert contents(drive) == plain


@pytest.mark.parametrize("version", ["9.0.0", "10.2.1"])
def test_a_plain_deploy_is_bytecode_for_circuitpython(version, make_drive, deploy):
    drive = make_drive(version=version)
    assert deploy(drive).err == ""
    for name in ("plouf/id.mpy", "lib/neopixel.mpy"):
        assert (drive / name).read_bytes().startswith(b"C\x06")


def test_another_major_version_gets_stripped_source_or_its_own_compiler(
    make_drive, deploy, compiler
):
    drive = make_drive(board=ROOMY, version="11.0.0")
    assert "CircuitPython 11: deploying built .py" in deploy(drive).err
    assert (drive / "engine/rules.py").read_bytes() == b"print(1)\n"
    deploy(drive, "--mpy-cross", compiler(ADAFRUIT.replace("9.0.0", "11.0.0")))
    assert (drive / "plouf/id.mpy").exists()


def test_a_computer_with_no_compiler_deploys_stripped_source(
    make_drive, deploy, refused, monkeypatch
):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert compiling.installed_compiler() is None
    assert "does not run on this computer, so give Adafruit's" in refused(make_drive())
    drive = make_drive(board=ROOMY)
    assert "mpy-cross is not installed" in deploy(drive).err
    assert (drive / "engine/rules.py").read_bytes() == b"print(1)\n"


def test_what_cannot_fit_is_refused_with_what_to_do(make_drive, refused, tmp_path):
    assert refused(make_drive(), "--source").endswith("pybadge has about 136: leave out --source\n")
    assert "KB of heap" in refused("--zip", tmp_path / "a.zip", "--board", "pybadge", "--source")
    message = refused(make_drive(version="11.0.0"))
    assert "--mpy-cross PATH (see docs/deploying.md), or install CircuitPython 10" in message


def test_the_source_goes_where_it_fits_or_no_board_is_harmed(make_drive, deploy, tmp_path):
    drive, folder = make_drive(board=ROOMY), tmp_path / "folder"
    assert deploy(drive, "--source").err == ""
    assert "do not copy" in deploy(folder, "--board", "pybadge", "--source").err
    for place in (drive, folder):
        assert b"for readers" in (place / "engine/rules.py").read_bytes()
    warning = deploy("--zip", tmp_path / "every board.zip", "--source").err
    assert "pybadge" in warning
    assert ROOMY not in warning


def test_a_pico_w_may_be_a_sprig(make_drive, deploy):
    assert "the Sprig's own CircuitPython" in deploy(make_drive(board="raspberry_pi_pico_w")).out
    assert "Sprig" not in deploy(make_drive(name="badge")).out


def test_their_py_would_win_over_our_mpy(make_drive, deploy, compiler):
    drive = make_drive({"lib/neopixel.py": b"theirs"})
    deploy(drive, "--mpy-cross", compiler())
    assert not (drive / "lib/neopixel.py").exists()
    assert (drive / "plouf-backup-1/lib/neopixel.py").read_bytes() == b"theirs"


@pytest.mark.parametrize(
    ("version", "action", "message"),
    [
        (MICROPYTHON, COMPILE, "MicroPython's mpy-cross"),
        ("ls 9.1", COMPILE, "not CircuitPython's"),
        (ADAFRUIT.replace("9.0.0", "8.2.10"), COMPILE, "for CircuitPython 8, not 9"),
        (ADAFRUIT, COMPILE.replace("printf C", "printf M"), "would reject"),
        (ADAFRUIT, "echo SyntaxError; exit 1", "engine/rules.py: mpy-cross cannot compile this"),
    ],
)
def test_a_wrong_compiler(version, action, message, make_drive, refused, compiler):
    assert message in refused(make_drive(), "--mpy-cross", compiler(version, action))


def test_a_compiler_that_cannot_run(make_drive, refused, compiler, tmp_path):
    drive, path = make_drive(), compiler()
    assert "no such program" in refused(drive, "--mpy-cross", tmp_path / "absent")
    path.write_bytes(b"MZ\0 built for another system")
    assert "does not run on this computer" in refused(drive, "--mpy-cross", path)
    path.chmod(0o644)
    assert "chmod +x" in refused(drive, "--mpy-cross", path)
