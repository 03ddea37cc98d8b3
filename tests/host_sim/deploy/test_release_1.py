"""Drives that releases 1.0 and 1.1 deployed.

Each zip is what that release's `plouf deploy` left on one of the drives below: the whole
plouf-files.txt, settings.toml and backups, and a sample of the firmware's files.
"""

import shutil
from pathlib import Path

import pytest

from host_sim.device import Device
from host_sim.virtual.save_slots import BLANK_FILES

ORIGINALS = {
    "new": {
        ".metadata_never_index": b"",
        "code.py": b'print("Hello World!")\n',
        "settings.toml": b"",
    },
    "used": {
        "code.py": b"import neopixel",
        "lib/neopixel.mpy": b"theirs",
        "lib/adafruit_display_text/label.mpy": b"theirs",
        "lib/adafruit_display_text/bitmap_label.mpy": b"theirs",
        "settings.toml": b'WIFI = "home"\n',
    },
}


@pytest.fixture(params=["1.0", "1.1"])
def old_drive(request, make_drive):
    def unpack(kind):
        drive = make_drive()
        shutil.unpack_archive(Path(__file__).parent / f"drives/{request.param}-{kind}.zip", drive)
        return drive

    return unpack


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize("kind", ORIGINALS)
def test_removing_leaves_the_drive_as_it_was(
    kind, is_upgraded, old_drive, release, make_drive, deploy, tree_of
):
    original = make_drive(ORIGINALS[kind], name="original")
    (original / "lib").mkdir(exist_ok=True)
    drive = old_drive(kind)
    if is_upgraded:
        assert "0 backed up" in deploy(drive).out
    deploy(drive, "--remove")
    assert tree_of(drive) == tree_of(original)


def test_an_upgrade_adds_the_slots_leaves_nothing_stale_and_plays(
    old_drive, make_drive, deploy, contents
):
    drive, fresh = old_drive("new"), make_drive(ORIGINALS["new"], name="fresh")
    settings = (drive / "settings.toml").read_bytes()
    (drive / "lib/neopixel.py").write_bytes(b"edited")  # would be imported before the bytecode
    deploy(drive)
    deploy(fresh)
    upgraded = contents(drive)
    assert upgraded.items() >= BLANK_FILES.items()
    assert upgraded["settings.toml"] == settings
    assert upgraded.keys() ^ contents(fresh).keys() == {"plouf-backup-2/lib/neopixel.py"}
    with Device(firmware=drive) as device:
        device.wait(1000)
        assert device.shows("Pool Party")
