"""The flash and the FRAM, with saves that are only numbers: A saves one more, B a hundred."""

import struct
from binascii import crc32

import pytest

from host_sim.formats.fram_slots import newest_save_on
from host_sim.virtual.boards import BOARDS

FRAME = """
import struct
from binascii import crc32
def frame(number):
    body = struct.pack("<H", number) * (20 + number % 7)
    data = b"Plouf\\1" + struct.pack("<H", len(body)) + body
    return data + struct.pack("<IB", crc32(data), 0)
"""
SAVING = f"""{FRAME}
store = parts.store
found = store.read()
number = found[8] + 256 * found[9] if len(found) > 9 and found.startswith(b"Plouf") else 0
tell((store.notice, number if found.startswith(frame(number)) else None))
for button in presses():
    number += 1 if button == A else 100
    store.write(frame(number))
    assert store.read() == frame(number)
"""
BOTH_CHIPS = pytest.mark.parametrize("board", ["pybadge", "pico"])
FOREIGN = bytes(range(7, 250)) * 3


def frame(number, body_bytes=None):
    body = struct.pack("<H", number) * (body_bytes // 2 if body_bytes else 20 + number % 7)
    data = b"Plouf\1" + struct.pack("<H", len(body)) + body
    return data + struct.pack("<IB", crc32(data), 0)


def restart(device, fram=None):
    """The notice and the save that the console then starts with."""
    if fram is not None:
        device.set_fram_fitted(fram)
    device.power_cycle()
    return device.told()[-1]


@pytest.mark.parametrize("junk", [b"", b"Plo", b"Plouf\1\x30\0" + b"x" * 40, b"x" * 1500])
@pytest.mark.parametrize("before", [0, 251, 252, 253, 254, 255, 1400])
def test_the_newest_sound_save_is_found_wherever_it_lies(bench, before, junk):
    save = frame(2, 1000)
    nvm = frame(1) + b"\0" * before + save + junk
    [found] = bench("tell(parts.store.read())", "pico", nvm=nvm).told()
    assert found == (save + junk)[:1025]


def test_the_log_wraps_with_one_erase_and_leaves_nothing_old(bench):
    device = bench(SAVING, "pico", nvm=frame(1, 1000) * 4)
    device.press("a")
    assert (device.flash.bytes.rstrip(b"\xff"), device.flash.erases) == (frame(2), 1)


@pytest.mark.parametrize(("board", "old_saves"), [("pico", 4), ("pybadge", 1)])
@pytest.mark.parametrize("refusals", [1, 2, 99])
def test_a_save_takes_one_erase_even_when_the_heap_has_no_large_block(
    bench, board, old_saves, refusals
):
    crowded = f"""
import hardware.store
class Scarce(bytes):
    refusals = {refusals}
    def __mul__(self, count):
        if Scarce.refusals:
            Scarce.refusals -= 1
            raise MemoryError
        return bytes(self) * count
hardware.store.ERASED = Scarce(b"\\xff")
"""
    old = frame(1, 1000) * old_saves
    device = bench(crowded + SAVING, board, nvm=old)
    device.press("a")
    used = device.flash.bytes.rstrip(b"\xff")
    assert device.flash.erases == 1
    assert used.endswith(frame(2)) and len(frame(2)) < len(used) <= len(old)
    assert restart(device) == ("", 2)
    device.press("a", "a", "a")
    assert restart(device) == ("", 5)


@pytest.mark.parametrize("board", BOARDS)
def test_an_fram_is_found_and_the_save_moves_over_once(bench, board):
    device = bench(SAVING, board, nvm=frame(5), fram=True)
    assert device.told() == [("chip new", 5)]
    assert newest_save_on(device.fram.bytes) == frame(5)
    assert restart(device) == ("", 5)
    device.press("a")
    flash_writes = device.flash.writes
    device.press("a", "a", "a")
    assert device.flash.writes == flash_writes
    assert restart(device) == ("", 9)


@BOTH_CHIPS
def test_removing_the_chip_is_announced_and_refitting_it_loses_nothing(bench, board):
    device = bench(SAVING, board, fram=True)
    device.press("a", "a", "a")
    assert restart(device, fram=False) == ("chip gone", 1)
    assert restart(device) == ("chip gone", 1)
    assert restart(device, fram=True) == ("", 3)


@BOTH_CHIPS
def test_what_was_played_without_the_chip_wins_when_it_is_refitted(bench, board):
    device = bench(SAVING, board, fram=True)
    device.press("a", "a", "a")
    restart(device, fram=False)
    device.press("b")
    assert restart(device) == ("", 101)
    assert restart(device, fram=True) == ("chip new", 101)
    assert restart(device) == ("", 101)


@BOTH_CHIPS
def test_a_chip_that_comes_loose_in_play_loses_nothing(bench, board):
    device = bench(SAVING, board, fram=True)
    device.press("a", "a")
    device.set_fram_fitted(False)
    device.press("a")
    device.set_fram_fitted(True)
    device.press("a", "a")
    assert restart(device, fram=False) == ("chip gone", 4)
    assert restart(device, fram=True) == ("", 5)
    device.set_fram_fitted(False)
    device.press("a")
    assert restart(device, fram=True) == ("chip new", 6)


def test_a_chip_that_is_protected_from_writing_loses_nothing(bench):
    device = bench(SAVING, fram=True)
    device.fram.write_protected = True
    device.press("a", "a")
    assert restart(device) == ("", 2)


def test_another_consoles_chip_is_announced_and_harms_nothing_until_played(bench):
    other = bench(SAVING, "pygamer", fram=True)
    other.press("b", "a")
    device = bench(SAVING, nvm=frame(5), fram=other.fram.bytes)
    assert device.told() == [("chip other", 101)]
    assert restart(device, fram=False) == ("", 5)
    restart(device, fram=True)
    device.press("a", "a")
    assert restart(device) == ("", 103)


def test_swapping_this_consoles_chips_is_announced(bench):
    first = bench(SAVING, fram=True, seed=1)
    first.press("a", "a")
    second = bench(SAVING, nvm=first.flash.bytes, fram=True, seed=2)
    assert second.told() == [("chip empty", 1)]
    second.press("b", "b")
    again = bench(SAVING, nvm=second.flash.bytes, fram=first.fram.bytes)
    assert again.told() == [("chip other", 2)]


@BOTH_CHIPS
@pytest.mark.parametrize("nvm", [FOREIGN, frame(5)])
def test_another_programs_bytes_stay_until_there_is_something_to_save(bench, board, nvm):
    device = bench(SAVING, board, nvm=nvm, fram=FOREIGN)
    notice, number = restart(device)
    assert (notice, device.flash.writes, device.fram.writes) == ("", 0, 0)
    device.press("a")
    assert restart(device)[0] == ""
    assert number is None or restart(device) == ("", 6)


def cut_everywhere(bench, board, nvm, chip, presses):
    """What the console starts with after a cut at each byte of the chip and step of the flash."""
    for cut in ("cut_power_at_fram_byte", "cut_power_at_flash_step"):
        for place in range(1000):
            with bench(SAVING, board, nvm=nvm, fram=chip) as device:
                device.press(*presses[:-1])
                getattr(device, cut)(place)
                device.press(presses[-1])
                if device.powered:
                    break
                yield restart(device)


@BOTH_CHIPS
@pytest.mark.parametrize("presses", ["a", "aa"])  # the first save of a run also renews the copy
def test_a_cut_at_any_byte_leaves_the_old_save_or_the_new(bench, board, presses):
    played = bench(SAVING, board, fram=True)
    played.press("a", "a", "a")
    new = 3 + len(presses)
    outcomes = list(cut_everywhere(bench, board, played.flash.bytes, played.fram.bytes, presses))
    assert len(outcomes) >= len(frame(new))
    assert set(outcomes) <= {("", new - 1), ("", new)}


@BOTH_CHIPS
def test_a_cut_while_the_save_moves_over_loses_nothing(bench, board):
    for cut in ("cut_power_at_fram_byte", "cut_power_at_flash_step"):
        for place in range(1000):
            with bench(SAVING, board, nvm=frame(5)) as device:
                getattr(device, cut)(place)
                device.set_fram_fitted(True)
                device.power_cycle()
                if device.powered:
                    assert place
                    break
                assert restart(device)[1] == 5


def test_a_cut_while_adopting_another_consoles_chip_keeps_its_save(bench):
    other = bench(SAVING, "pygamer", fram=True)
    other.press("b")
    outcomes = cut_everywhere(bench, "pico", frame(5), other.fram.bytes, "a")
    assert {number for _, number in outcomes} == {100, 101}


@pytest.mark.parametrize("address", [0x51, 0x57])
def test_an_fram_is_found_however_its_address_pins_are_tied(bench, monkeypatch, address):
    monkeypatch.setattr("host_sim.virtual.parts.fram.ADDRESS", address)
    device = bench(SAVING, fram=True)
    device.press("a")
    assert newest_save_on(device.fram.bytes) == frame(1)


def test_a_save_of_the_largest_size_comes_back_from_the_fram(bench):
    program = "tell(len(parts.store.read()))\nfor size in (9, 1024): parts.store.write(bytes(size))"
    assert restart(bench(program, fram=True)) == 1024


def test_saves_take_the_frams_two_slots_by_turns(bench):
    device = bench(SAVING, fram=True)
    device.press("a", "a", "a")
    slots = [device.fram.bytes[start + 18 :] for start in (0, 2048)]
    assert slots[0].startswith(frame(2)) and slots[1].startswith(frame(3))
