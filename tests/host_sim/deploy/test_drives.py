"""Finding the drive, against stand-ins for what each system reports."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from host_sim.deploy import drives, windows
from host_sim.deploy.drives import _mounted_drives


def test_none_one_or_several(release, make_drive, deploy, refused, monkeypatch):
    assert "found no CIRCUITPY drive" in refused()
    found = [make_drive(), make_drive(name="CIRCUITPY1")]
    monkeypatch.setattr(drives, "_mounted_drives", lambda: found)
    assert f"{found[0]}, {found[1]}" in refused()
    found.pop()
    deploy()
    assert (found[0] / "code.py").exists()


@pytest.fixture
def plug_in(make_drive, monkeypatch):
    sizes = {}
    monkeypatch.setattr(drives, "_mounted_drives", lambda: list(sizes))
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(total=sizes[path], free=sizes[path])
    )

    def plug(name, megabytes, **options):
        drive = make_drive(name=name, **options)
        sizes[drive] = megabytes << 20
        return drive

    return plug


def test_a_renamed_board_is_found_among_other_drives(release, plug_in, deploy):
    stick = plug_in("BACKUP", 8000)
    plug_in("CAMERA", 16, files={"boot_out.txt": b"\xff not CircuitPython's"})
    board = plug_in("FROGS", 2)
    deploy()
    assert (board / "code.py").exists()
    assert not (stick / "code.py").exists()
    deploy("--remove")
    assert not (board / "code.py").exists()


@pytest.mark.parametrize("options", [(), ("--board", "pybadge"), ("--remove",)])
def test_a_guess_is_never_written_to(options, release, plug_in, refused):
    plug_in("BACKUP", 8000)
    assert "BACKUP: this is too large for a board" in refused(*options)
    (plug_in("CIRCUITPY", 2) / "boot_out.txt").unlink()
    assert "CIRCUITPY: this has no boot_out.txt" in refused(*options)


def test_a_board_that_plouf_does_not_know_still_counts_as_one(release, plug_in, refused):
    plug_in("CIRCUITPY", 2)
    plug_in("KEYBOARD", 8, board="adafruit_macropad_rp2040")
    assert "found several" in refused()


def test_each_local_fat_drive_is_listed_once(tmp_path, monkeypatch):
    (tmp_path / "FROGS").mkdir()
    table = [
        ("/dev/sda1", "/", "ext4"),
        ("server:/home", "/net/home", "nfs"),
        ("/dev/sdb1", "/media/Zo B/CIRCUITPY1", "vfat"),
        ("/dev/sdb1", "/run/host/CIRCUITPY1", "vfat"),
        ("/dev/disk4s1", "/Volumes/BOARD", "msdos"),
        ("C:\\", "C:\\", "NTFS"),
        ("E:\\", "E:\\", "FAT"),
    ]
    mounts = [SimpleNamespace(device=it[0], mountpoint=it[1], fstype=it[2]) for it in table]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    monkeypatch.setattr(drives, "_CHROMEOS_DRIVES", tmp_path)
    places = ("/media/Zo B/CIRCUITPY1", "/Volumes/BOARD", "E:\\", tmp_path / "FROGS")
    assert _mounted_drives() == sorted(map(Path, places))


def test_a_volume_on_windows(monkeypatch):
    def volume_information(root, label, size, serial, longest, flags, system, system_size):
        flags.contents.value = 0x80006

    def free_space(root, sectors, sector_bytes, free, total):
        sectors.contents.value, sector_bytes.contents.value = 2, 512

    kernel = SimpleNamespace(
        GetVolumeInformationW=volume_information,
        GetDiskFreeSpaceW=free_space,
    )
    monkeypatch.setattr(windows, "_kernel", lambda: kernel)
    assert windows.is_read_only(Path("E:"))
    assert windows.cluster_bytes(Path("E:")) == 1024
