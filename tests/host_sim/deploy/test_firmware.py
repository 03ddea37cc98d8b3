"""Which files go to which board."""

import pytest

from host_sim.builder.compiler import compiled, installed_compiler
from host_sim.deploy import firmware
from host_sim.deploy.firmware import firmware_files
from host_sim.errors import InputError

TREE = {
    "code.py": "import ui",
    "engine/__init__.py": "",
    "engine/__pycache__/junk.pyc": "",
    "engine/._table.bin": "",
    "engine/table.bin": "1",
    "hardware/__init__.py": "",
    "hardware/safemode.py": "",
    "hardware/settings.toml": "",
    "hardware/lamp.py": "def light():\n    import neopixel",
    "hardware/boards/__init__.py": "",
    "hardware/boards/bright.py": "from .. import lamp\ndef fit(parts): ...",
    "hardware/boards/plain.py": "if TYPE_CHECKING:\n    import hardware.lamp\ndef fit(parts): ...",
    "lib/ui/__init__.py": "",
    "lib/ui/scene.py": "from adafruit_ticks import ticks_ms",
}


@pytest.fixture
def tree(make_drive, monkeypatch):
    root = make_drive({name: text.encode() for name, text in TREE.items()}, name="tree")
    monkeypatch.setattr(firmware, "FIRMWARE_ROOT", root)
    monkeypatch.setattr(firmware, "BOARDS", {name: (name,) for name in ("plain", "bright")})
    return root


def test_files_follow_the_tree_and_its_imports(tree):
    plain, bright = set(firmware_files(["plain"])), set(firmware_files(["bright"]))
    assert plain - bright == {"hardware/boards/plain.py"}
    assert bright - plain == {
        "hardware/boards/bright.py",
        "hardware/lamp.py",
        "lib/neopixel.py",
        "lib/licences/adafruit-circuitpython-neopixel.txt",
    }
    assert plain & bright == {
        *("code.py", "safemode.py", "settings.toml", "engine/__init__.py", "engine/table.bin"),
        *("hardware/__init__.py", "hardware/boards/__init__.py"),
        *("lib/ui/__init__.py", "lib/ui/scene.py", "lib/adafruit_ticks.py"),
        "lib/licences/adafruit-circuitpython-ticks.txt",
        "lib/licences/plouf-handheld.txt",
    }


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import adafruit_unheard_of", "adafruit-circuitpython-unheard-of, which is not installed"),
        ("\ndef (", r"scene\.py:2: "),
    ],
)
def test_a_firmware_that_could_not_run_is_refused(tree, source, message):
    (tree / "lib/ui/scene.py").write_text(source)
    with pytest.raises(InputError, match=message):
        firmware_files(["plain"])


def test_only_the_libraries_in_use_go_to_a_real_board():
    badge, pico = firmware_files(["pybadge"]), firmware_files(["raspberry_pi_pico"])
    assert "lib/adafruit_st7735r.py" in pico.keys() - badge.keys()
    assert "lib/neopixel.py" in badge
    for unused in ("bitmap_label", "bus_device", "pixelbuf", "typing", "blinka"):
        assert not [name for name in badge | pico if unused in name]
    assert b"MIT" in pico["lib/licences/adafruit-circuitpython-st7735r.txt"]


@pytest.mark.skipif(not installed_compiler(), reason="mpy-cross has no wheel here")
def test_a_board_can_compile_the_source():
    """With --source it parses what the build would have removed, such as blocks for types."""
    assert compiled(firmware.firmware_files(firmware.board_ids()))
