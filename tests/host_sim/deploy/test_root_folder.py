"""A FAT drive's root folder can be full while the drive has room."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from host_sim.deploy.root_folder import fewest_entries

THEIRS = {"code.py": b"theirs", "lib/neopixel.mpy": b"too"}


def recordings(count):
    return {f"recording number {number:03}.wav": b"" for number in range(count)}  # 3 entries each


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_a_full_one_is_refused_before_anything_moves(options, release, make_drive, refused):
    drive = make_drive(THEIRS | recordings(166))
    assert "top folder can hold no more names" in refused(drive, *options)


def test_one_with_just_room_is_used(release, make_drive, deploy):
    deploy(make_drive(THEIRS | recordings(163)))


def test_the_drive_has_the_last_word(release, make_drive, refused, monkeypatch):
    drive, touch = make_drive(THEIRS), Path.touch

    def touch_until_full(path):
        if len(os.listdir(drive)) >= 6:
            raise OSError(errno.ENOSPC, "No space left on device")
        touch(path)

    monkeypatch.setattr(Path, "touch", touch_until_full)
    assert "top folder can hold no more names" in refused(drive)


@pytest.mark.skipif(not shutil.which("mformat"), reason="mtools is not installed")
def test_the_count_is_that_of_a_real_fat_image(make_drive, tmp_path):
    names = ["code.py", "README.TXT", "lib", "settings.toml", "plouf-files.txt", "._code.py"]
    names += ["Notes.txt", "a b.txt", "plouf.part", "a name of twenty-seven .txt"]
    drive, image = make_drive(dict.fromkeys(names, b"")), tmp_path / "image"
    subprocess.run(["mformat", "-C", "-f", "720", "-i", image, "::"], check=True)
    subprocess.run(["mcopy", "-i", image, *drive.iterdir(), "::"], check=True)
    content = image.read_bytes()
    reserved_sectors, tables, table_sectors = content[14], content[16], content[22]
    root = content[512 * (reserved_sectors + tables * table_sectors) :]
    assert fewest_entries(os.listdir(drive)) == root[::32].index(0)
