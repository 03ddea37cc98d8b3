"""A run may stop at any step, and the board may restart at any step."""

import errno
import itertools
import os
import shutil

import pytest

from host_sim.cli import main
from host_sim.deploy import disk, manifest
from host_sim.virtual.save_slots import BLANK_FILES, SLOT_PATHS


def before_each_change(monkeypatch, action):
    def watching(real):
        def watched(*arguments, **options):
            action()
            return real(*arguments, **options)

        return watched

    changes = ((os, "replace"), (disk, "remove"), (disk, "discard"), (disk, "remove_if_empty"))
    for module, name in changes:
        monkeypatch.setattr(module, name, watching(getattr(module, name)))


def unplug_at(last_step, monkeypatch):
    counter = itertools.count()

    def unplug():
        if next(counter) >= last_step:
            raise OSError(errno.EIO, "Input/output error")

    before_each_change(monkeypatch, unplug)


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


def test_a_deploy_that_stops_at_any_step_can_finish(drive, deploy, contents, monkeypatch, tmp_path):
    whole = shutil.copytree(drive, tmp_path / "whole")
    deploy(whole)
    steps = []
    with monkeypatch.context() as patch:
        before_each_change(patch, lambda: steps.append(1))
        deploy(shutil.copytree(drive, tmp_path / "counted"))
    assert len(steps) > 10

    for last_step in range(len(steps)):
        copy = shutil.copytree(drive, tmp_path / str(last_step))
        with monkeypatch.context() as patch:
            unplug_at(last_step, patch)
            assert "deploy again" in deploy(copy, status=1).err
        deploy(copy)
        assert without_backup_numbers(contents(copy)) == without_backup_numbers(contents(whole))


@pytest.mark.parametrize("drive", ["upgrade"], indirect=True)
def test_a_removal_that_stops_at_any_step_can_finish(drive, deploy, tree_of, monkeypatch, tmp_path):
    deploy(drive)
    (drive / "lib/neopixel.py").write_bytes(b"ours, edited")
    deploy(drive)
    whole = shutil.copytree(drive, tmp_path / "whole")
    deploy(whole, "--remove")
    assert (whole / "code.py").read_bytes() == b"theirs"

    for last_step in itertools.count():
        copy = shutil.copytree(drive, tmp_path / str(last_step))
        with monkeypatch.context() as patch:
            unplug_at(last_step, patch)
            if main(["deploy", str(copy), "--remove"]) == 0:
                break
        if (copy / "code.py").exists():
            assert tree_of(copy) == tree_of(drive) or (copy / "lib/neopixel.mpy").exists()
        deploy(copy, "--remove")
        assert tree_of(copy) == tree_of(whole)
    assert last_step > 20


def test_a_deploy_that_stopped_at_any_step_can_be_removed(
    release, make_drive, deploy, tree_of, monkeypatch
):
    theirs = {"code.py": b"theirs", "lib/neopixel.mpy": b"too", "settings.toml": b"A=1"}
    release["settings.toml"] += b"NEEDED = 1\n"
    for last_step in itertools.count():
        drive = make_drive(theirs, name=str(last_step))
        before = tree_of(drive)
        with monkeypatch.context() as patch:
            unplug_at(last_step, patch)
            if main(["deploy", str(drive)]) == 0:
                break
        deploy(drive, "--remove")
        assert tree_of(drive) == before
    assert last_step > 20


def test_code_py_never_meets_half_a_firmware(drive, deploy, contents, monkeypatch):
    before, seen = contents(drive), []
    before_each_change(monkeypatch, lambda: seen.append(contents(drive)))
    deploy(drive)
    assert len(seen) > 10
    runnable = [files for files in seen if "code.py" in files]
    unseen_by_the_board = dict.fromkeys((manifest.NAME, disk.DRAFT))
    assert all(it | unseen_by_the_board == before | unseen_by_the_board for it in runnable)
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


@pytest.mark.parametrize("name", ["lib/ui/title.bin", "code.py", SLOT_PATHS[0]])
def test_a_file_that_reads_back_wrong_stops_the_run(name, release, make_drive, deploy, monkeypatch):
    drive, write = make_drive(), disk.write
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", lambda to, it, data: write(to, it, data + b"?" * (it == name)))
        assert f"{drive / name}: this reads back differently" in deploy(drive, status=1).err
    assert not (drive / "code.py").exists()
    assert "0 backed up" in deploy(drive).out
    assert (drive / name).read_bytes() == (release | BLANK_FILES)[name]


def test_control_c_says_how_to_go_on(release, make_drive, deploy, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    before_each_change(monkeypatch, interrupt)
    assert "deploy again" in deploy(make_drive(), status=130).err
