"""What a careless program does to the drive, as it would on a board."""

import pytest

NOTES = "n" * 2048
FILES = {"notes.txt": NOTES, "other.txt": "o" * 1024}
SIDE_BY_SIDE = {"notes.txt": [0, 1, 2, 3], "other.txt": [6, 7]}
APART = {"notes.txt": [0, 1, 2, 3], "other.txt": [8, 9], "": range(16, 24)}
OPENING = """
import os, storage, time
time.sleep(0.5)
storage.remount("/", readonly=False)
file = open("notes.txt", "r+b")
"""


def run(little_device, program, layout=APART, cut_at=None, **options):
    device = little_device(OPENING + program, files=FILES, layout=layout, **options)
    device.cut_power_at_flash_step(cut_at)
    device.wait(500)
    return device


def test_a_block_takes_an_erase_and_sixteen_pages_once_it_is_synced(little_device):
    assert run(little_device, "file.write(bytes(512))").flash.steps == 0
    device = run(little_device, "file.write(bytes(512)); os.sync()")
    assert (device.flash.steps, device.damaged_files()) == (17, ["notes.txt"])


def test_part_of_a_block_is_not_written_by_a_sync(little_device):
    assert run(little_device, "file.write(bytes(511)); os.sync()").flash.steps == 0


@pytest.mark.parametrize(("layout", "is_damaged"), [(SIDE_BY_SIDE, True), (APART, False)])
def test_a_cut_damages_whatever_shares_the_sector(little_device, layout, is_damaged):
    device = run(little_device, "file.write(bytes(512)); os.sync()", layout, cut_at=3)
    assert ("other.txt" in device.damaged_files()) == is_damaged


@pytest.mark.parametrize("ending", ["file.close()", "file.flush()", "del file", "raise SystemExit"])
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_closing_a_written_file_writes_the_directory_which_a_cut_tears(little_device, ending):
    device = run(little_device, f"file.write(bytes(512)); os.sync()\n{ending}", cut_at=17)
    assert {"code.py", "other.txt"} <= set(device.damaged_files())


def test_a_reset_closes_nothing(little_device):
    program = "file.write(bytes(512))\nimport microcontroller\nmicrocontroller.reset()"
    assert run(little_device, program).flash.steps == 17


def test_a_computer_keeps_the_program_from_writing(little_device):
    assert "Cannot remount" in run(little_device, "", usb=True).crash


@pytest.mark.parametrize(("blocks", "map_bytes"), [([0, 1, 2, 3], 48), ([0, 2, 3, 5], 80)])
def test_reading_allocates_a_map_of_the_fragments(little_device, blocks, map_bytes):
    program = """
import gc
gc.disable()
open("notes.txt", "r+b")
writing = gc.mem_alloc()
open("notes.txt", "rb")
print(gc.mem_alloc() - 2 * writing)
"""
    assert run(little_device, program, {"notes.txt": blocks}).console == [str(map_bytes)]
