"""--remove leaves the drive as it was, and keeps what its owner has changed since."""

import os
import shutil

import pytest

from host_sim.deploy import backups, manifest

THEIRS = {"code.py": b"theirs", "lib/neopixel.mpy": b"their library", "settings.toml": b"A = 1"}
EDITED = b"from ui.app import frames  # ours, edited"


@pytest.mark.parametrize(
    "theirs",
    [
        {},
        THEIRS,
        {"settings.toml": b""},
        {"settings.toml": b"\xef\xbb\xbfA = 1\r\n"},
        {"lib/neopixel.py": b"pixels = 1"},  # the very file that we would bring
        {"lib/neopixel.py": b"one", "lib/neopixel.mpy": b"two", "lib/neopixel/a.py": b"three"},
        {"engine": b"a file", "ui/mine.py": b"", "code.txt": b"", "lib/ui/title.bin/a": b""},
        {"engine/__init__.py": b"theirs", "engine/mine.py": b"", "plouf-backup-notes/a": b""},
    ],
)
def test_the_drive_is_as_it_was(theirs, release, make_drive, deploy, tree_of):
    drive = make_drive(theirs)
    before = tree_of(drive)
    deploy(drive)
    release["lib/neopixel.mpy"] = release.pop("lib/neopixel.py")
    for setting in (b"NEEDED = 1\n", b"ALSO_NEEDED = 2\n"):
        release["settings.toml"] += setting
        deploy(drive)
    deploy(drive, "--remove")
    assert tree_of(drive) == before
    assert "not on this drive" in deploy(drive, "--remove").out


def test_empty_folders_and_links_come_back(release, make_drive, deploy, tree_of, tmp_path):
    drive = make_drive()
    for folder in ("lib", "ui/empty"):
        (drive / folder).mkdir(parents=True)
    if os.name != "nt":
        (drive / "engine").symlink_to(make_drive(name="elsewhere"))
    before = tree_of(drive)
    deploy(drive)
    deploy(drive, "--remove")
    assert tree_of(drive) == before


def test_what_the_owner_changed_since_is_kept(release, make_drive, deploy, contents):
    drive = make_drive(THEIRS)
    release["settings.toml"] += b"NEEDED = 1\n"
    deploy(drive)
    changes = dict.fromkeys(("code.py", "lib/ui/title.bin", "engine/mine.py"), b"newer")
    changes["settings.toml"] = (drive / "settings.toml").read_bytes() + b"\nB = 2"
    make_drive(changes)
    report = deploy(drive, "--remove").out
    assert "changed them: code.py, lib/ui/title.bin" in report
    assert "other files: plouf-backup-1/code.py" in report
    after = contents(drive)
    del after["boot_out.txt"], after[f"plouf-backup-1/{backups.LEFT_OVER}"]
    assert after == THEIRS | changes | {"plouf-backup-1/code.py": b"theirs"}


def test_edits_of_our_files_neither_replace_nor_hide_theirs(release, make_drive, deploy, contents):
    drive = make_drive(THEIRS | {"engine.py": b"theirs"})
    deploy(drive)
    edits = dict.fromkeys(("code.py", "lib/neopixel.py", "engine/old/rules.py"), EDITED)
    make_drive(edits)
    deploy(drive)
    deploy(drive, "--remove")
    after = contents(drive)
    assert after.items() >= THEIRS.items()
    assert not after.keys() & {"lib/neopixel.py", "engine/old/rules.py"}
    assert all(after[f"plouf-backup-2/{name}"] == EDITED for name in edits)


@pytest.mark.parametrize("latest", ["code.py", "main.py"])
def test_a_backup_from_an_earlier_install_stays_where_it_is(
    latest, release, make_drive, deploy, contents
):
    old = {"plouf-backup-1/code.py": b"old", "plouf-backup-1/lib/old.py": b"old"}
    drive = make_drive(old | {latest: b"latest"})
    before = contents(drive)
    deploy(drive)
    deploy(drive, "--remove")
    assert "not on this drive" in deploy(drive, "--remove").out
    after = contents(drive)
    del after[f"plouf-backup-1/{backups.LEFT_OVER}"]
    assert after == before


@pytest.mark.parametrize("first", ["code.py", "code.txt"])
def test_the_latest_program_comes_back_though_10_is_before_9_as_text(
    first, release, make_drive, deploy, contents
):
    drive = make_drive({first: b"first", "lib/neopixel.mpy": b"their library"})
    deploy(drive)
    (drive / "plouf-backup-1").rename(drive / "plouf-backup-9")
    (drive / "code.py").write_bytes(b"latest")
    deploy(drive)
    assert f"other files: plouf-backup-9/{first}" in deploy(drive, "--remove").out
    after = contents(drive)
    del after["boot_out.txt"], after[f"plouf-backup-9/{backups.LEFT_OVER}"]
    assert after == {
        "code.py": b"latest",
        "lib/neopixel.mpy": b"their library",
        f"plouf-backup-9/{first}": b"first",
    }


def test_a_left_over_backup_plays_no_part_the_next_time(release, make_drive, deploy, tree_of):
    drive = make_drive(THEIRS)
    deploy(drive)
    (drive / "code.py").write_bytes(b"their second program")
    deploy(drive, "--remove")
    before = tree_of(drive)
    deploy(drive)
    deploy(drive, "--remove")
    assert tree_of(drive) == before


@pytest.mark.parametrize("keeps_the_backup", [True, False])
def test_after_the_backup_was_put_back_by_hand(
    keeps_the_backup, release, make_drive, deploy, tree_of
):
    drive = make_drive(THEIRS)
    before = tree_of(drive)
    deploy(drive)
    shutil.copytree(drive / "plouf-backup-1", drive, dirs_exist_ok=True)
    if not keeps_the_backup:
        shutil.rmtree(drive / "plouf-backup-1")
    deploy(drive, "--remove")
    assert tree_of(drive) == before


def test_a_macs_system_files_keep_no_folder_of_ours(release, make_drive, deploy, tree_of):
    drive = make_drive(THEIRS)
    before = tree_of(drive)
    deploy(drive)
    make_drive(dict.fromkeys(("engine/.DS_Store", "._engine", "lib/ui/._title.bin"), b""))
    deploy(drive, "--remove")
    assert tree_of(drive) == before


@pytest.mark.parametrize("damage", [os.unlink, lambda path: path.write_text("edited")])
def test_without_a_valid_list_nothing_is_removed(damage, release, make_drive, deploy, refused):
    release["lib/licences/plouf-handheld.txt"] = b"MIT"
    release["lib/neopixel.mpy"] = release.pop("lib/neopixel.py")
    drive = make_drive(THEIRS)
    deploy(drive)
    damage(drive / manifest.NAME)
    assert "deploy again, which writes a new one" in refused(drive, "--remove")
    deploy(drive)
    deploy(drive, "--remove")
    assert (drive / "code.py").read_bytes() == b"theirs"
    assert (drive / "lib/neopixel.mpy").read_bytes() == b"their library"
    assert not (drive / "lib/ui").exists()


def test_any_board_and_version_may_be_cleared(release, make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    make_drive(board="pyportal", version="8.2.10")
    deploy(drive, "--remove")
    assert os.listdir(drive) == ["boot_out.txt"]


def test_a_dry_run_lists_and_changes_nothing(release, make_drive, deploy, tree_of):
    drive = make_drive(THEIRS)
    deploy(drive)
    before = tree_of(drive)
    lines = deploy(drive, "--remove", "--dry-run").out.splitlines()
    assert {"remove   lib/neopixel.py", "restore  code.py from plouf-backup-1/"} < set(lines)
    assert tree_of(drive) == before
