"""What is not ours is kept, and only what is ours is replaced or removed."""

import os

import pytest

from host_sim.deploy import manifest
from host_sim.virtual.save_slots import BLANK_FILES


@pytest.mark.parametrize(
    "theirs",
    [
        "code.py",
        "code.txt",
        "safemode.py",
        "lib/neopixel.py",
        "lib/neopixel.mpy",
        "lib/neopixel/__init__.py",
        "lib/adafruit_display_text/__init__.mpy",
        "neopixel.py",
        "ui.mpy",
        "adafruit_display_text/label.py",
        "engine",
        "lib/ui/title.bin/inside.txt",
    ],
)
def test_what_is_in_the_way_is_backed_up(theirs, release, make_drive, deploy, contents):
    drive = make_drive({theirs: b"theirs"})
    assert "plouf-backup-1" in deploy(drive).out
    after = contents(drive)
    assert after.pop(f"plouf-backup-1/{theirs}") == b"theirs"
    del after["boot_out.txt"], after[manifest.NAME]
    assert after == release | BLANK_FILES


def test_what_is_not_in_the_way_stays(release, make_drive, deploy, contents):
    names = ("main.py", "boot.py", "engine/mine.py", "lib/adafruit_display_text/bitmap_label.mpy")
    theirs = dict.fromkeys(names, b"theirs")
    drive = make_drive(theirs)
    assert "boot file still runs" in deploy(drive).err
    assert contents(drive).items() >= theirs.items()
    assert not (drive / "plouf-backup-1").exists()


def test_a_backup_never_replaces_an_earlier_one(release, make_drive, deploy):
    drive = make_drive({"code.py": b"first"})
    deploy(drive)
    (drive / "code.py").write_bytes(b"ours, edited")
    deploy(drive)
    assert (drive / "plouf-backup-1/code.py").read_bytes() == b"first"
    assert (drive / "plouf-backup-2/code.py").read_bytes() == b"ours, edited"


def test_a_second_run_writes_only_changes(release, make_drive, deploy, contents):
    drive = make_drive()
    deploy(drive)
    for name in contents(drive):
        os.utime(drive / name, (0, 0))

    def written():
        return {name for name in contents(drive) if (drive / name).stat().st_mtime}

    assert "up to date" in deploy(drive).out
    assert written() == set()
    release["lib/ui/__init__.py"] = b"ui = 2"
    assert "1 copied, 8 unchanged, 0 removed, 0 backed up" in deploy(drive).out
    assert written() == {"lib/ui/__init__.py", manifest.NAME}


def test_only_our_own_stale_files_are_removed(release, make_drive, deploy):
    drive = make_drive({"lib/neopixel.py": release["lib/neopixel.py"]})
    deploy(drive)
    (drive / "lib/ui/title.bin").write_bytes(b"redrawn by its owner")
    (drive / "engine/old/._rules.py").write_bytes(b"macOS")
    del release["engine/old/rules.py"], release["lib/ui/title.bin"], release["lib/neopixel.py"]
    deploy(drive)
    assert not (drive / "engine/old").exists()
    assert (drive / "lib/ui/title.bin").read_bytes() == b"redrawn by its owner"
    assert (drive / "lib/neopixel.py").exists()


def listing(name):
    return f"{manifest.digest(b'precious')} {name}\n".encode()


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: b"",
        lambda text: text[: len(text) // 2],
        lambda text: b"\xff\x00" * 40,
        lambda text: text.replace(b"# seal", listing("diary.txt") + b"# seal"),
        lambda text: manifest.pack(manifest.manifest_of({"../outside.txt": b"precious"})),
    ],
)
def test_a_damaged_manifest_loses_nothing(edit, release, make_drive, deploy, tmp_path):
    drive = make_drive({"diary.txt": b"precious", "../outside.txt": b"precious"})
    deploy(drive)
    (drive / manifest.NAME).write_bytes(edit((drive / manifest.NAME).read_bytes()))
    release["lib/ui/__init__.py"] = b"ui = 2"
    assert "damaged or edited" in deploy(drive).err
    assert (drive / "diary.txt").exists()
    assert (tmp_path / "outside.txt").exists()
    assert (drive / "plouf-backup-1/lib/ui/__init__.py").read_bytes() == b"ui = 1"
    assert deploy(drive).err == ""


@pytest.mark.parametrize(
    "spelling",
    [
        *("./lib/neopixel.py", "lib/./neopixel.py", "lib//neopixel.py", "lib/ui/../neopixel.py"),
        *("lib/neopixel.py/", "lib/neopixel.py.", "lib/neopixel.py ", "lib\\neopixel.py"),
        *("lib/neopixel.py::$DATA", "lib/NEOPIX~1.PY", "{drive}/lib/neopixel.py"),
        *("../CIRCUITPY/lib/neopixel.py", "settings.toml", "diary.txt", "plouf-backup-1/code.py"),
    ],
)
def test_no_name_in_the_list_deletes_what_must_stay(
    spelling, release, make_drive, deploy, refused, contents
):
    same = release["lib/neopixel.py"]
    drive = make_drive({"code.py": same, "diary.txt": same, "settings.toml": same})
    deploy(drive)
    before = contents(drive)
    del before[manifest.NAME]
    entry = (spelling.format(drive=drive), manifest.digest(same))
    (drive / manifest.NAME).write_bytes(manifest.pack(manifest.read_manifest(drive) | {entry}))
    assert "damaged or edited" in refused(drive, "--remove")
    assert "damaged or edited" in deploy(drive).err
    assert contents(drive).items() >= before.items()


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_nothing_is_removed_through_a_link(release, make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    (drive / "engine/old").rename(drive / "mine")
    (drive / "engine/old").symlink_to(drive / "mine")
    del release["engine/old/rules.py"]
    deploy(drive)
    assert (drive / "mine/rules.py").exists()


def test_a_package_of_ours_may_become_a_module(release, make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    (drive / "engine/old/.DS_Store").write_bytes(b"macOS")
    release["engine/old.mpy"] = release.pop("engine/old/rules.py")
    assert "0 backed up" in deploy(drive).out
    assert not (drive / "engine/old").exists()


def test_a_manifest_saved_again_by_notepad_still_serves(release, make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    path = drive / manifest.NAME
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))
    assert "up to date" in deploy(drive).out


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_nothing_is_written_through_a_link(release, make_drive, deploy, contents):
    drive, elsewhere = make_drive(), make_drive({"neopixel.py": b"theirs"}, name="elsewhere")
    before = contents(elsewhere)
    (drive / "lib").symlink_to(elsewhere)
    deploy(drive)
    assert contents(elsewhere) == before
    assert (drive / "plouf-backup-1/lib").is_symlink()


def test_macos_sidecars_of_our_files_do_not_pile_up(release, make_drive, deploy, contents):
    drive = make_drive({"._code.py": b"", "lib/._ui": b"", "._diary.txt": b""})
    deploy(drive)
    assert [name for name in contents(drive) if "._" in name] == ["._diary.txt"]


def test_a_dry_run_lists_and_changes_nothing(release, make_drive, deploy, contents, tmp_path):
    drive = make_drive()
    deploy(drive)
    (drive / "code.py").write_bytes(b"theirs")
    del release["engine/old/rules.py"]
    before = contents(tmp_path)
    assert deploy(drive, "--dry-run").out.splitlines()[1:4] == [
        "back up  code.py to plouf-backup-1/",
        "remove   engine/old/rules.py",
        "copy     code.py",
    ]
    deploy("--zip", tmp_path / "plouf.zip", "--dry-run")
    deploy(tmp_path / "new", "--board", "pico", "--dry-run")
    assert contents(tmp_path) == before
    assert not (tmp_path / "new").exists()
