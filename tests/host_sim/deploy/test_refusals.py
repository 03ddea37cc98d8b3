"""Each refusal is one line with its remedy, and changes nothing."""

import os
import shutil
from types import SimpleNamespace

import pytest

from host_sim.deploy import volume


@pytest.mark.parametrize(
    ("drive", "message"),
    [
        ({"board": "pyportal"}, "'pyportal': use one of "),
        ({"board": "raspberry_pi_pico2", "version": "9.2.0"}, "install 9.2.1 or newer"),
        ({"version": "8.2.10"}, "8.2.10 is too old: install 9 or newer"),
        ({"files": {"boot_out.txt": b"Adafruit CircuitPython 6.3.0 on 2021"}}, "too old"),
        ({"files": {"boot_out.txt": b"Adafruit CircuitPython 9.0.0 on"}}, "no 'Board ID'"),
        ({"files": {"boot_out.txt": b""}}, "reset the board"),
        ({"files": {"INFO_UF2.TXT": b""}}, "bootloader"),
        ({"files": {"host_sim/cli.py": b""}}, "Plouf's own source"),
    ],
)
def test_an_unsuitable_drive(drive, message, make_drive, refused):
    assert message in refused(make_drive(**drive))


def test_a_wrong_path_or_board(release, make_drive, refused, tmp_path):
    drive = make_drive()
    assert "no such folder" in refused(tmp_path / "unplugged")
    assert "no boot_out.txt" in refused(tmp_path)
    assert "this is a file" in refused(drive / "boot_out.txt")
    assert "leave out --board" in refused(drive, "--board", "pico")
    assert "choose from" in refused(drive, "--board", "gameboy")
    assert "do not go together" in refused(drive, "--remove", "--zip", "plouf.zip")
    assert "do not go together" in refused(drive, "--source", "--mpy-cross", "mpy-cross")
    assert "no such folder" in refused(tmp_path / "unplugged", "--remove")
    assert "cannot write it" in refused("--zip", drive)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_boot_out_as_boards_and_editors_write_it(encoding, release, make_drive, deploy):
    text = "Adafruit CircuitPython 10.0.0-beta.2 on 2025\nBoard ID:pygamer\nboot.py output:\nHi"
    drive = make_drive({"boot_out.txt": text.encode(encoding)})
    assert "pygamer, CircuitPython 10.0.0-beta.2" in deploy(drive).out


@pytest.mark.skipif(os.name == "nt", reason="Windows asks the volume, not the folder")
def test_a_read_only_drive(release, make_drive, refused):
    drive = make_drive()
    drive.chmod(0o555)
    try:
        assert "read-only: if a boot.py" in refused(drive)
    finally:
        drive.chmod(0o755)


def limit(monkeypatch, free, cluster):
    monkeypatch.setattr(
        shutil, "disk_usage", lambda folder: SimpleNamespace(total=1 << 20, free=free)
    )
    monkeypatch.setattr(volume, "cluster_bytes", lambda folder: cluster)


def test_room_is_counted_in_clusters(release, make_drive, deploy, refused, monkeypatch):
    drive = make_drive()
    limit(monkeypatch, free=100_000, cluster=4096)
    assert "97 KB are free" in refused(drive)
    limit(monkeypatch, free=100_000, cluster=512)
    deploy(drive)


def test_replacing_frees_room_and_backing_up_does_not(
    release, make_drive, deploy, refused, monkeypatch
):
    release.update({f"engine/{number}.bin": b"1" * 10_000 for number in range(5)})
    drive = make_drive()
    deploy(drive)
    limit(monkeypatch, free=20_000, cluster=512)
    release.update({f"engine/{number}.bin": b"2" * 10_000 for number in range(5)})
    deploy(drive)
    for number in range(5):
        (drive / f"engine/{number}.bin").write_bytes(b"3" * 10_000)
    assert "too small" in refused(drive)


def test_plouf_fits_a_pico_w_with_room_to_spare(make_drive, deploy, monkeypatch):
    limit(monkeypatch, free=470_000, cluster=512)  # a new one has about 500,000
    deploy(make_drive(board="raspberry_pi_pico_w"), "--dry-run")
