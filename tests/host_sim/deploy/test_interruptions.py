"""A run may stop at any step, and the board may restart at any step."""

import errno
import itertools
import os
import shutil

import pytest

from host_sim.deploy import disk


def before_each_change(monkeypatch, action):
    def watching(real):
        def watched(*arguments, **options):
            action()
            return real(*arguments, **options)

        return watched

    for module, name in ((os, "replace"), (disk, "remove"), (disk, "discard")):
        monkeypatch.setattr(module, name, watching(getattr(module, name)))


@pytest.fixture(params=["first", "upgrade", "upgrade of code.py too"])
def drive(request, release, make_drive, deploy):
    """Ready for a deploy that has something of every kind to do."""
    drive = make_drive({"code.py": b"theirs", "lib/neopixel.mpy": b"too", "settings.toml": b"A=1"})
    if request.param != "first":
        deploy(drive)
        del release["engine/old/rules.py"]
        release.update({"engine/new.py": b"new", "lib/ui/__init__.py": b"ui = 2"})
    if "code.py" in request.param:
        release["code.py"] = b"import ui as newer"
    release["settings.toml"] += b"NEEDED = 1\n"
    return drive


def without_backup_numbers(files):
    return sorted((name.replace("backup-2", "backup-1"), data) for name, data in files.items())


def test_the_next_run_mends_a_stop_at_any_step(drive, deploy, contents, monkeypatch, tmp_path):
    whole = shutil.copytree(drive, tmp_path / "whole")
    deploy(whole)
    steps = []
    with monkeypatch.context() as patch:
        before_each_change(patch, lambda: steps.append(1))
        deploy(shutil.copytree(drive, tmp_path / "counted"))
    assert len(steps) > 10

    for last_step in range(len(steps)):
        copy, counter = shutil.copytree(drive, tmp_path / str(last_step)), itertools.count()

        def unplug(counter=counter, last_step=last_step):
            if next(counter) >= last_step:
                raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            before_each_change(patch, unplug)
            assert "deploy again" in deploy(copy, status=1).err
        deploy(copy)
        assert without_backup_numbers(contents(copy)) == without_backup_numbers(contents(whole))


def test_code_py_never_meets_half_a_firmware(drive, deploy, contents, monkeypatch):
    before, seen = contents(drive), []
    before_each_change(monkeypatch, lambda: seen.append(contents(drive)))
    deploy(drive)
    assert len(seen) > 10
    assert all(files == before for files in seen if "code.py" in files)
    assert (drive / "code.py").exists()


def test_each_file_is_flushed_before_it_takes_its_name(release, make_drive, deploy, monkeypatch):
    drive, flushed = make_drive(), []
    draft = drive / disk.DRAFT
    monkeypatch.setattr(
        os, "fsync", lambda _: draft.exists() and flushed.append(draft.read_bytes())
    )
    deploy(drive)
    assert set(flushed) >= set(release.values())
    assert flushed[-1] == release["code.py"]


def test_a_file_that_reads_back_wrong_stops_the_run(release, make_drive, deploy, monkeypatch):
    drive, write = make_drive(), disk.write
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", lambda to, name, data: write(to, name, data.rstrip(b"\x01")))
        assert "title.bin: this reads back differently" in deploy(drive, status=1).err
    assert not (drive / "code.py").exists()
    deploy(drive)
    assert (drive / "lib/ui/title.bin").read_bytes() == release["lib/ui/title.bin"]


def test_control_c_says_how_to_go_on(release, make_drive, deploy, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    before_each_change(monkeypatch, interrupt)
    assert "deploy again" in deploy(make_drive(), status=130).err
