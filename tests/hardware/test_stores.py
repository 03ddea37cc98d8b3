"""The flash, the slots and the FRAM, under the real firmware. Select, on the title, is a change."""

from pathlib import Path

import pytest

from engine.save import Save
from engine.settings import LANGUAGE
from hardware.slot_layout import SAVE_OFFSET, SLOT_BYTES, SLOTS
from host_sim.checks.driving import pick, sees
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.power_cuts import CHANGES, KEPT, Console, cut_outcomes, fragmented_layout
from host_sim.cli import main
from host_sim.deploy.firmware import firmware_files, write_folder
from host_sim.formats.saves import save_in
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.save_slots import BLANK_FILES, BLANK_SLOT
from host_sim.virtual.volume import Volume
from tests.playing import SWIMMING, jump, roll, saved, standing

FIXTURES = Path(__file__).parents[1] / "ui/saves"
BOTH_CHIPS = pytest.mark.parametrize("board", ["pybadge", "pico"])
NO_SLOTS = "PLOUF_DRIVE_SAVES = 0"
FOREIGN = bytes(range(7, 250)) * 3
GAME = staged_save(SWIMMING).pack()
FULL_LOG = GAME * (4096 // len(GAME))
BLANK_SLOTS = BLANK_SLOT * SLOTS


def change(device, times=1):
    device.press(*["select"] * times)


def numbers_in_slots(device):
    starts = range(0, len(device.slots), SLOT_BYTES)
    return [save_in(slots=device.slots[at : at + SLOT_BYTES])[0].number for at in starts]


def slots_in_the_self_test(device):
    device.power_cycle(held=["b"])
    device.press(*["a"] * 5)
    device.wait(200)
    assert sees(device, "selftest:figures heading")
    return device.texts()[-1]


@pytest.mark.parametrize(
    ("board", "name"), [*(("pico", name) for name in CHANGES), ("pybadge", "a new game")]
)
def test_a_cut_at_any_step_leaves_the_old_save_or_the_new(board, name):
    """`make power-cuts` has every change on every board."""
    outcomes = cut_outcomes(Console(board), CHANGES[name])
    assert outcomes and set(outcomes) <= set(KEPT)


@pytest.mark.parametrize(
    "console",
    [
        Console("pybadge", {"layout": fragmented_layout(6)}),
        Console("pico", {"layout": fragmented_layout(6)}),
        Console("pybadge", {"fram": True, "usb": True}),
    ],
    ids=["fragmented pybadge", "fragmented pico", "only an FRAM"],
)
def test_so_it_does_on_other_drives(console):
    assert set(cut_outcomes(console, CHANGES["a setting"], byte_stride=5)) == set(KEPT)


def test_the_check_notices_a_loss_where_there_are_no_slots():
    assert cut_outcomes(Console("pybadge", {"usb": True}), CHANGES["a setting"])["lost"]


def test_without_the_proof_of_contiguity_a_cut_damages_other_files(tmp_path):
    files = firmware_files(["pybadge"]) | BLANK_FILES
    proof = b"(between - before) - (after - between) == map_bytes"
    files["hardware/slots.py"] = files["hardware/slots.py"].replace(proof, b"True")
    options = {"firmware": write_folder(files, tmp_path), "layout": fragmented_layout(SLOTS)}
    assert cut_outcomes(Console("pybadge", options), CHANGES["a setting"])["damaged file"]


def test_saves_go_round_the_slots_across_restarts_and_once_a_run_to_the_flash(switch_on):
    device = switch_on()
    change(device, 5)
    assert (numbers_in_slots(device), device.flash.erases) == ([1, 2, 3, 4, 5, 0, 0, 0], 1)
    device.power_cycle()
    assert save_in(device.flash.bytes)[0].number == 5
    change(device, 5)
    assert (numbers_in_slots(device), device.flash.erases) == ([9, 10, 3, 4, 5, 6, 7, 8], 2)


def test_a_full_log_is_erased_only_once_a_slot_holds_a_save(switch_on):
    device = switch_on(board="pico", nvm=FULL_LOG)
    change(device)
    assert (device.flash.writes, saved(device).settings[LANGUAGE]) == (0, 1)
    change(device)
    assert (device.flash.erases, device.flash.bytes.count(b"Plouf")) == (1, 1)


@pytest.mark.parametrize(
    ("split", "good"), [(0, "8"), (6, "2"), (7, "0")], ids=["none", "six", "seven"]
)
def test_a_slot_in_pieces_is_never_written(switch_on, split, good):
    device = switch_on(layout=fragmented_layout(split))
    change(device, 10)
    assert device.slots[: split * SLOT_BYTES] == BLANK_SLOT * split
    assert slots_in_the_self_test(device) == good


@pytest.mark.parametrize(
    "theirs", [b"mine" + BLANK_SLOT[4:], BLANK_SLOT[:-4] + b"mine", BLANK_SLOT + b"PlSl", b"PlSl"]
)
def test_a_file_that_is_no_slot_is_never_written(switch_on, tmp_path, theirs):
    files = firmware_files(["pybadge"]) | BLANK_FILES | {"plouf-saves/0": theirs}
    device = switch_on(firmware=write_folder(files, tmp_path))
    change(device, 2)
    assert numbers_in_slots(device)[:3] == [0, 1, 2]
    assert slots_in_the_self_test(device) == "7"
    assert all((tmp_path / name).read_bytes() == content for name, content in files.items())


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"usb": True}, "0 (USB)"),
        ({"settings": NO_SLOTS, "fram": True}, "0 + FRAM"),
        ({"circuitpython": "9.1.4"}, "0"),
        ({"circuitpython": "11.0.0"}, "0"),
    ],
    ids=["usb", "turned off", "9.1", "11"],
)
@BOTH_CHIPS
def test_where_the_slots_cannot_be_used_a_setting_is_still_saved_at_once(
    switch_on, board, options, shown
):
    device = switch_on(board=board, nvm=FULL_LOG if board == "pico" else GAME, **options)
    change(device, 3)
    device.power_cycle()
    assert device.shows("Continuer")
    change(device)
    assert (slots_in_the_self_test(device), device.slots) == (shown, BLANK_SLOTS)


def test_turning_the_slots_off_keeps_the_save_that_they_hold(switch_on):
    played = switch_on()
    change(played, 3)
    assert switch_on(slots=played.slots, settings=NO_SLOTS).shows("Apprendre")


def test_another_boards_slots_are_ignored(switch_on):
    other = switch_on(board="pygamer")
    change(other, 3)
    device = switch_on(slots=other.slots)
    assert device.shows("Learn")
    change(device, 2)
    device.power_cycle()
    assert device.shows("Learn")


@pytest.mark.parametrize("asleep", [False, True])
def test_a_computer_gets_the_drive_after_a_restart_that_closes_no_file(switch_on, asleep):
    device = switch_on(SWIMMING)
    roll(device)
    jump(device, "left")
    device.wait(200_000 * asleep)
    position, steps = standing(device), device.flash.steps
    device.set_usb(True)
    device.wait(600)
    assert device.starts == 2 and device.shows("Continue")
    assert device.flash.steps - steps == 17  # the copy to the flash, and no directory
    assert save_in(device.flash.bytes)[0].game == saved(device).game
    device.press("a")
    assert standing(device) == position


@pytest.mark.parametrize(("version", "slots_return"), [("10.2.1", True), ("9.2.9", False)])
def test_unplugging_brings_the_slots_back_where_circuitpython_allows(
    switch_on, version, slots_return
):
    device = switch_on(SWIMMING, usb=True, circuitpython=version)
    device.set_usb(False)
    roll(device)
    assert (device.slots != BLANK_SLOTS) == slots_return


@pytest.mark.parametrize("fault", ["KeyboardInterrupt", "SystemExit", "MemoryError"])
def test_no_way_out_of_the_program_writes_a_directory(switch_on, tmp_path, fault):
    files = firmware_files(["pybadge"]) | BLANK_FILES
    stop = f"time.sleep(seconds)\n            if 2 < time.monotonic(): raise {fault}"
    files["code.py"] = files["code.py"].replace(b"time.sleep(seconds)", stop.encode())
    device = switch_on(firmware=write_folder(files, tmp_path))
    change(device)
    steps = device.flash.steps
    device.wait(2000)
    assert (device.starts, device.flash.steps) == (2, steps)


def test_a_slot_that_does_not_read_back_is_passed_over(switch_on, monkeypatch):
    def write_unless_worn(volume, path, *block, write=Volume.write_block):
        if path != "plouf-saves/0":
            write(volume, path, *block)

    monkeypatch.setattr(Volume, "write_block", write_unless_worn)
    device = switch_on()
    change(device, 2)
    assert numbers_in_slots(device)[:3] == [0, 1, 2]


@BOTH_CHIPS
def test_safe_mode_writes_nothing_even_where_the_flash_is_behind(switch_on, board):
    played = switch_on(board=board, fram=True)
    change(played, 3)
    played.flash.write(0, b"\xff" * played.flash.SIZE)
    written = played.flash.steps, played.fram.writes
    played.brown_out()
    played.wait(5000)
    assert (played.flash.steps, played.fram.writes) == written


@pytest.mark.parametrize("junk", [b"", b"Plo", b"Plouf\1\x30\0" + b"x" * 40, b"x" * 1500])
@pytest.mark.parametrize("before", [0, 251, 252, 253, 254, 255, 1400])
def test_the_newest_valid_save_of_a_log_is_found_wherever_it_lies(before, junk):
    save, trouble = save_in(Save().pack() + b"\0" * before + GAME + junk)
    assert (save.game, trouble) == (staged_save(SWIMMING).game, "earlier" if junk else "")


@pytest.mark.parametrize(("board", "old_bytes"), [("pico", 4090), ("pybadge", 1000)])
@pytest.mark.parametrize("refusals", [0, 1, 2, 99])
def test_a_rewrite_takes_one_erase_even_when_the_heap_has_no_large_block(
    run_program, board, old_bytes, refusals
):
    program = f"""
import hardware.flash
class Scarce(bytes):
    refusals = {refusals}
    def __mul__(self, count):
        if Scarce.refusals:
            Scarce.refusals -= 1
            raise MemoryError
        return bytes(self) * count
hardware.flash.ERASED = Scarce(b"\\xff")
parts.store.flash.rewrite({GAME!r})
"""
    device = run_program(program, board, nvm=b"x" * old_bytes)
    used = device.flash.bytes.rstrip(b"\xff")
    assert (device.flash.erases, used.endswith(GAME), used == GAME) == (1, True, not refusals)


@pytest.mark.parametrize("settings", ["", NO_SLOTS], ids=["slots", "no slots"])
@BOTH_CHIPS
def test_a_setting_changed_with_the_chip_out_does_not_cost_the_game(switch_on, board, settings):
    device = switch_on(SWIMMING, board=board, fram=True, settings=settings)
    for _ in range(2):
        roll(device)
        jump(device, "left")
    game = saved(device).game
    device.set_fram_fitted(False)
    device.power_cycle()
    is_behind = (board, settings) == ("pybadge", NO_SLOTS)
    assert device.shows("may be older") == is_behind
    device.press(*["a"] * is_behind)
    change(device)
    device.set_fram_fitted(True)
    device.power_cycle()
    assert device.shows("Continuer") != is_behind
    change(device)
    assert save_in(chip=device.fram.bytes)[0].game == game


@pytest.mark.parametrize("trouble", ["loose", "protected"])
def test_a_chip_that_stops_taking_saves_loses_nothing(switch_on, trouble):
    device = switch_on(fram=True, settings=NO_SLOTS)
    change(device, 2)
    device.fram.fitted, device.fram.write_protected = trouble != "loose", trouble == "protected"
    change(device)
    device.set_fram_fitted(True)
    device.power_cycle()
    assert device.shows("Apprendre")


@pytest.mark.parametrize(("own_saves", "notice"), [(2, "chip other"), (4, "chip older")])
def test_another_consoles_chip_is_announced_and_harms_nothing_until_played(
    switch_on, own_saves, notice
):
    other, own = switch_on(board="pygamer", fram=True), switch_on()
    change(other, 3)
    change(own, own_saves)
    own.power_cycle()
    device = switch_on(nvm=own.flash.bytes, slots=own.slots, fram=other.fram.bytes)
    assert sees(device, "store:" + notice)
    device.press("a")
    assert device.shows("Apprendre") == (notice == "chip other")
    assert (device.flash.steps, device.fram.writes) == (0, 0)


@BOTH_CHIPS
def test_another_programs_bytes_stay_on_a_chip_until_there_is_something_to_save(switch_on, board):
    device = switch_on(board=board, nvm=GAME, fram=FOREIGN)
    assert device.shows("Continue") and not device.fram.writes
    change(device)
    assert save_in(chip=device.fram.bytes)[0].game


@pytest.mark.parametrize("address", [0x51, 0x57])
def test_an_fram_is_found_however_its_address_pins_are_tied(switch_on, monkeypatch, address):
    monkeypatch.setattr("host_sim.virtual.parts.fram.ADDRESS", address)
    device = switch_on(fram=True)
    change(device)
    assert save_in(chip=device.fram.bytes)[0].number == 1


class TestAChipOfRelease11:
    """These files are what it wrote: a game on the chip, and an older copy in the flash."""

    chip = (FIXTURES / "fram-v2.bin").read_bytes()
    copy = (FIXTURES / "fram-v2-flash.bin").read_bytes()
    opening = (FIXTURES / "fram-v2.txt").read_text(encoding="utf-8")

    def assert_goes_on(self, device):
        pick(device, "title:continue")
        assert device.records()[-1].startswith(self.opening)

    @pytest.mark.parametrize("board", BOARDS)
    def test_opens_whole(self, switch_on, board):
        device = switch_on(board=board, nvm=self.copy, fram=self.chip)
        device.press(*["a"] * sees(device, "store:chip other"))
        change(device, 2)
        device.power_cycle()
        self.assert_goes_on(device)

    def test_outlives_a_setting_that_is_changed_without_it(self, switch_on):
        without = switch_on(nvm=self.copy)
        without.press("a", "select")
        device = switch_on(nvm=without.flash.bytes, slots=without.slots, fram=self.chip)
        self.assert_goes_on(device)

    def test_gives_way_to_what_that_release_saved_without_it(self, switch_on):
        assert saved(switch_on(nvm=GAME, fram=self.chip)).game == staged_save(SWIMMING).game

    def test_with_a_torn_slot_gives_the_other(self):
        numbers = set()
        for start in (0, 2048):
            torn = bytearray(self.chip)
            torn[start + 4] ^= 0x40  # its number
            numbers.add(save_in(chip=bytes(torn))[0].number)
        newest = save_in(chip=self.chip)[0].number
        assert numbers == {newest - 1, newest}


def test_a_slot_of_release_1_2_opens_whole(switch_on):
    save = (FIXTURES / "slot-v2.bin").read_bytes()
    slot = BLANK_SLOT[:SAVE_OFFSET] + save + BLANK_SLOT[SAVE_OFFSET + len(save) :]
    device = switch_on(slots=slot + BLANK_SLOT * (SLOTS - 1))
    assert device.shows("Last game")
    device.press("a")
    assert device.records()[0].startswith((FIXTURES / "slot-v2.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize("chip", [[], ["--fram"]], ids=["slots", "fram"])
def test_state_keeps_every_store_between_runs_and_load_keeps_the_counts(tmp_path, chip):
    def run(scenario, *options):
        (tmp_path / "s.txt").write_text(scenario)
        assert main(["run", str(tmp_path / "s.txt"), "--state", str(tmp_path), *options]) == 0
        stores = [tmp_path / f"pybadge.{part}" for part in ("nvm", "slots", "fram")]
        return save_in(*[path.read_bytes() for path in stores if path.exists()])[0]

    played = run("press a a a a a\n" + "press a\nwait 1000\n" * 10, *chip)
    assert sum(played.faces) >= 4
    (tmp_path / "game.txt").write_text(SWIMMING.replace(";", "\n"))
    loaded = run("expect Shake me\n", "--load", str(tmp_path / "game.txt"), *chip)
    assert loaded.faces == played.faces and loaded.game != played.game
    assert run("expect Continue\n", *chip).game == loaded.game
