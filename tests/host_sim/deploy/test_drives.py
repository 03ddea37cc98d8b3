"""Finding the drive, against stand-ins for what each system reports."""

import os
import sys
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


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_linux(tmp_path):
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels" / "CIRCUITPY").symlink_to(tmp_path / "sdc1")
    (tmp_path / "mounts").write_text(
        "/dev/sda1 / ext4 rw 0 0\n"
        "/dev/sdb1 /media/Zo\\040B/CIRCUITPY1 vfat rw 0 0\n"
        "/dev/sdb1 /run/host/CIRCUITPY1 vfat rw 0 0\n"
        f"{tmp_path.resolve()}/sdc1 /mnt/board vfat rw 0 0\n"
        "/dev/sdd1 /media/CIRCUITPY_BACKUP vfat rw 0 0\n"
    )
    found = drives.linux_drives(tmp_path / "mounts", tmp_path / "labels")
    assert found == [Path("/media/Zo B/CIRCUITPY1"), Path("/mnt/board")]
    assert drives.linux_drives(tmp_path / "absent", tmp_path / "absent") == []


def test_macos_passes_over_a_folder_left_behind(tmp_path, monkeypatch):
    for name in ("Macintosh HD", "CIRCUITPY", "CIRCUITPY 1"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name != "CIRCUITPY")
    assert drives.macos_drives(tmp_path) == [tmp_path / "CIRCUITPY 1"]


def test_windows(monkeypatch):
    kinds, labels = {"C:\\": 3, "D:\\": 2, "E:\\": 2, "Z:\\": 4}, {"E:\\": "CIRCUITPY"}

    def volume_information(root, label, size, serial, longest, flags, system, system_size):
        assert root != "Z:\\", "a network drive may hang"
        label.value = labels.get(root, "")
        flags.contents.value = 0x80006

    def free_space(root, sectors, sector_bytes, free, total):
        sectors.contents.value, sector_bytes.contents.value = 2, 512

    kernel = SimpleNamespace(
        GetDriveTypeW=lambda root: kinds.get(root, 1),
        GetVolumeInformationW=volume_information,
        GetDiskFreeSpaceW=free_space,
    )
    monkeypatch.setattr(windows, "_kernel", lambda: kernel)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        found = _mounted_drives()
    assert found == [Path("E:\\")]
    assert windows.is_read_only(found[0])
    assert windows.cluster_bytes(found[0]) == 1024
