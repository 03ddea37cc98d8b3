import random
import struct
from binascii import crc32
from pathlib import Path

import pytest

from engine import EXPERT, NORMAL, OWN_THROWS, PERSON, SHORT
from engine.resume import unpack_table
from engine.save import (
    FINISHED_SECTION,
    LADDER_SECTION,
    MAGIC,
    PUZZLES_SECTION,
    TABLES_SECTION,
    Save,
)
from host_sim.checks.gallery.staging import newer_save, staged_save
from host_sim.formats.saves import save_in
from tests.playing import FION_THREE, NEARLY_WON, SWIMMING, read

FIXTURES = Path(__file__).parents[1] / "ui/saves"


def read_save(flash):
    """Without the number that a board would give it next."""
    save, trouble = save_in(flash)
    save.number = 0
    return save, trouble


def full_save():
    save = staged_save(SWIMMING, language="fr")
    save.faces = list(range(70_000, 70_012))
    save.wins = list(range(300, 314))
    return save


def test_a_save_reads_back_whole():
    save, trouble = read_save(full_save().pack())
    assert (vars(save), trouble) == (vars(full_save()), "")


def test_blank_memory_is_no_trouble():
    for blank in (b"", bytes(1024)):
        save, trouble = read_save(blank)
        assert (vars(save), trouble) == (vars(Save()), "")


def test_every_flipped_bit_and_every_truncation_is_detected():
    packed = full_save().pack()
    for bit in range(8 * len(packed)):
        damaged = bytearray(packed)
        damaged[bit // 8] ^= 1 << bit % 8
        assert read_save(bytes(damaged))[1] == "damaged"
    assert {read_save(packed[:size])[1] for size in range(1, len(packed))} == {"damaged"}


def test_the_last_sound_save_of_a_log_counts():
    first, second = staged_save(FION_THREE).pack(), full_save().pack()
    for log, expected, expected_trouble in [
        (first + second, second, ""),
        (first + second[:-3], first, "earlier"),
        (first + second[:20] + second, second, ""),
    ]:
        save, trouble = read_save(log)
        assert (save.pack(), trouble) == (expected, expected_trouble)


def test_a_newer_version_is_not_taken_for_damage():
    assert read_save(full_save().pack() + newer_save(full_save()))[1] == "newer"


def framed(version, body):
    frame = MAGIC + struct.pack("<BH", version, len(body)) + body
    return frame + struct.pack("<IB", crc32(frame), 0)


@pytest.mark.parametrize("version", [1, 2])
def test_nonsense_with_a_true_checksum_is_refused_or_reads_back_the_same(version):
    rng, accepted = random.Random(0), 0
    sound = (FIXTURES / "pool-v1.bin").read_bytes() if version == 1 else full_save().pack()
    for _ in range(2000):
        body = bytearray(sound[8:-5])[: rng.choice((rng.randrange(1, 99), 999))]
        body[rng.randrange(len(body))] = rng.randrange(256)
        save, trouble = read_save(framed(version, body))
        assert trouble in ("", "damaged")
        assert read_save(save.pack())[0].pack() == save.pack()
        accepted += not trouble
    assert 0 < accepted < 2000


@pytest.mark.parametrize("game", ["pool", "fion"])
def test_a_version_1_save_keeps_every_byte_that_it_held(game):
    written = (FIXTURES / f"{game}-v1.bin").read_bytes()
    save, trouble = read_save(read_save(written)[0].pack())
    counts = struct.pack("<12IB14H", *save.faces, 2, *save.wins)
    assert (framed(1, save.settings[:9] + counts + save.game), trouble) == (written, "")
    assert save.settings[9:] == Save().settings[9:]


def test_what_a_later_release_adds_is_carried_along():
    later = full_save()
    later.settings += b"\x07"
    later.wins += [5] * 7
    later.sections[200] = b"tomorrow"
    save, trouble = read_save(later.pack())
    assert (save.pack(), trouble) == (later.pack(), "")


def test_missing_sections_and_settings_keep_their_first_values():
    save, trouble = read_save(framed(2, b"\x01\x01\x00\x01"))
    assert (save.settings, trouble) == (b"\x01" + Save().settings[1:], "")
    assert (save.faces, save.wins, save.game) == ([0] * 12, [0] * 14, b"")


@pytest.mark.parametrize(
    "data", [b"\xfe", b"\xff" * 9 + b"1", b"hello", bytes(range(256)), b'{"score": 12}', b"P\x00"]
)
def test_another_programs_bytes_are_not_a_damaged_save(data):
    save, trouble = read_save(data)
    assert (vars(save), trouble) == (vars(Save()), "")


def test_the_counts_of_wins_stop_at_their_ends():
    match = read(f"{NEARLY_WON}; 6 1: 5+7").match()
    save = Save()
    save.count_wins(match, -1)
    assert save.wins[0] == 0
    save.wins[0] = 0xFFFF
    save.count_wins(match, 1)
    assert read_save(save.pack())[0].wins == [0xFFFF] + [0] * 13


def test_the_numbers_in_the_kept_saves_keep_their_meanings():
    old, new, finished = (
        read_save((FIXTURES / f"{name}.bin").read_bytes())[0]
        for name in ("pool-v1", "fion-v2", "finished-v2")
    )
    assert unpack_table(old.game)[0].levels == [PERSON, EXPERT, PERSON]
    assert unpack_table(new.game)[0].options == SHORT | OWN_THROWS
    assert list(finished.sections) == [
        TABLES_SECTION,
        FINISHED_SECTION,
        LADDER_SECTION,
        PUZZLES_SECTION,
    ]


def test_the_computers_wins_are_counted_together_after_the_six_colours():
    match, save = read(f"{NEARLY_WON}; 6 1: 5+7").match(), Save()
    match.table.levels = [NORMAL, PERSON]
    save.count_wins(match, 1)
    assert save.wins == [0] * 6 + [1] + [0] * 7
