"""The save slots, from the first deploy to the removal."""

import os
import random
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware.slot_layout import SLOT_BYTES
from host_sim.deploy import volume
from host_sim.device import Device
from host_sim.virtual.save_slots import BLANK_FILES, SLOT_PATHS

CLUSTER = 512


def play_on(drive):
    """Leaves French, which the first save was not, in the drive's slots, as a board would."""
    with Device() as device:
        device.press("select", "select", "select")
        for number, name in enumerate(SLOT_PATHS):
            (drive / name).write_bytes(device.slots[number * SLOT_BYTES :][:SLOT_BYTES])


def test_deploying_again_keeps_the_saves_and_makes_only_what_is_missing(
    release, make_drive, deploy, contents
):
    drive = make_drive()
    deploy(drive)
    assert contents(drive).items() >= BLANK_FILES.items()
    play_on(drive)
    before = contents(drive)
    assert "up to date" in deploy(drive).out
    (drive / SLOT_PATHS[7]).unlink()
    release["lib/ui/title.bin"] = b"newer"
    deploy(drive)
    assert [contents(drive)[name] for name in SLOT_PATHS] == [before[name] for name in SLOT_PATHS]


@pytest.mark.parametrize("theirs", ["plouf-saves", "plouf-saves/3", "plouf-saves/empty"])
def test_the_owners_file_of_that_name_is_backed_up_and_put_back(
    theirs, release, make_drive, deploy, contents, tree_of
):
    drive = make_drive({theirs: b"theirs"})
    before = tree_of(drive)
    deploy(drive)
    assert contents(drive).items() >= BLANK_FILES.items()
    deploy(drive, "--remove")
    assert tree_of(drive) == before


def test_removing_keeps_a_copy_of_the_save_which_can_be_put_back(make_drive, deploy, tree_of):
    drive = make_drive()
    before = tree_of(drive)
    deploy(drive)
    play_on(drive)
    planned = re.search(r"would go in (.+)\.\n", deploy(drive, "--remove", "--dry-run").out)[1]
    assert not Path(planned).exists()
    assert f"is kept in {planned}" in deploy(drive, "--remove").out
    assert tree_of(drive) == before
    deploy(drive)
    shutil.copy(planned, drive / SLOT_PATHS[0])
    with Device(firmware=drive) as device:
        assert device.shows("Apprendre")


def test_removing_blank_slots_says_nothing_of_a_save(release, make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    assert "save" not in deploy(drive, "--remove").out


def test_playing_leaves_the_deployed_folder_as_it_is(make_drive, deploy, contents, tmp_path):
    drive = make_drive()
    deploy(drive)
    before = contents(drive)
    for shown in ("Learn", "Apprendre"):
        with Device(firmware=drive, state=tmp_path / "state") as device:
            assert device.shows(shown)
            device.press("select", "select", "select")
    assert contents(drive) == before


class Clusters:
    """Gives a folder's files their clusters whenever one is flushed, as a FAT driver would."""

    def __init__(self, drive, count, goes_on_from_the_last):
        self.drive, self.count, self.goes_on = drive, count, goes_on_from_the_last
        self.of_file, self.last = {}, 0

    def catch_up(self, *_):
        files = {path.stat().st_ino: path for path in self.drive.rglob("*") if path.is_file()}
        needs = {file: -(-path.stat().st_size // CLUSTER) for file, path in files.items()}
        self.of_file = {
            file: used for file, used in self.of_file.items() if needs.get(file) == len(used)
        }
        for file in needs.keys() - self.of_file.keys():
            free = sorted(self.free(), key=lambda cluster: (cluster < self.last, cluster))
            assert needs[file] <= len(free), "the drive is full"
            self.of_file[file] = free[: needs[file]]
            self.last = max(self.of_file[file][-1:] or [self.last]) * self.goes_on

    def free(self):
        return set(range(self.count)).difference(*self.of_file.values())

    def usage(self, _):
        self.catch_up()
        return SimpleNamespace(total=self.count * CLUSTER, free=len(self.free()) * CLUSTER)

    def is_contiguous(self, name):
        used = self.of_file[(self.drive / name).stat().st_ino]
        return used == list(range(used[0], used[0] + len(used)))


@pytest.mark.parametrize("goes_on_from_the_last", [False, True], ids=["first fit", "next fit"])
@pytest.mark.parametrize(("free_at_the_end_kb", "least_good"), [(600, 8), (85, 2)])
def test_slots_are_made_whole_on_a_drive_that_is_full_of_holes(
    free_at_the_end_kb, least_good, goes_on_from_the_last, release, make_drive, deploy, monkeypatch
):
    rng = random.Random(0)
    drive = make_drive({f"old/{n}": bytes(rng.randrange(1, 4000)) for n in range(100)})
    clusters = Clusters(drive, 10_000, goes_on_from_the_last)
    clusters.catch_up()
    clusters.count += free_at_the_end_kb * 2 - len(clusters.free())
    for path in rng.sample(sorted((drive / "old").iterdir()), 40):
        path.unlink()
    clusters.last = 0  # as after mounting
    monkeypatch.setattr(os, "fsync", clusters.catch_up)
    monkeypatch.setattr(shutil, "disk_usage", clusters.usage)
    monkeypatch.setattr(volume, "cluster_bytes", lambda folder: CLUSTER)
    deploy(drive)
    assert sum(map(clusters.is_contiguous, SLOT_PATHS)) >= least_good
    assert not list(drive.glob("*.part"))


@pytest.mark.parametrize(
    ("version", "is_refused"),
    [("9.0.0", True), ("9.2.4", True), ("9.2.5", False), ("9.2.10", False), ("10.0.0", False)],
)
def test_a_pico_w_needs_the_heap_of_9_2_5(version, is_refused, release, make_drive, deploy):
    drive = make_drive(board="raspberry_pi_pico_w", version=version)
    assert ("install 9.2.5 or newer" in deploy(drive, status=int(is_refused)).err) == is_refused
