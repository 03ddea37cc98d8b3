"""Each check on a record or a save refuses one thing, and says where and why."""

import struct

import pytest

from engine import OWN_THROWS, RuleError
from engine.fion.rules import Fion
from engine.match import Table
from engine.pool import history_reader
from engine.pool.chances import CERTAIN
from engine.pool.computer import UNDECIDED
from engine.pool.history import MISTAKE_HEAD, TURN_HEAD
from engine.records import RecordError, read_record
from engine.save import FACES_SECTION, SECTION_HEAD, SETTINGS_SECTION, Save
from host_sim.formats.saves import save_in
from tests.engine.test_history import ONE_SHORT, one_move
from tests.engine.test_matches import unpack
from tests.engine.test_save import framed
from tests.playing import FION_THREE, SWIMMING, TWO, read


@pytest.mark.parametrize(
    ("record", "line", "why"),
    [
        ("", 1, "the record is empty"),
        ("game chess", 1, "a record starts with"),
        ("play pool", 1, "a record starts with"),
        ("game pool party", 1, "a record starts with"),
        (f"{TWO}; players red blue", 3, "a second 'players' line"),
        (f"{TWO}; position 1,2,0,0,0/3,0,0,0,0", 3, "seat 2 must have its first 0, 2, 4 or 5"),
        (f"{TWO}; position 1,2,3,0,0/0,0,0,0,0", 3, "seat 1 must have its first 0, 2, 4 or 5"),
        (f"{TWO}; position 1,0,2,0,0/0,0,0,0,0", 3, "seat 1 must have its first 0, 2, 4 or 5"),
        (f"{TWO}; position 1,2,0,0,0/7,7,7,7,7", 3, "seat 2 is already aligned"),
        (f"{SWIMMING}; 2 5: 1+4", 4, "by the sum (7) or the difference (3)"),
        (f"{SWIMMING}; 2 5: pass", 4, "only a double allows a pass"),
        (f"{TWO}; position 1,2,0,0,0/0,0,0,0,0; 2 5: 2+2 4+5", 4, "frog 3 must dive first"),
        (f"{TWO}; position 1,2,0,0,0/0,0,0,0,0; 2 5: 3+1 4+5", 4, "one die each, 2 and 5"),
        (f"{FION_THREE} blue purple", 2, "for 3 or 4 players, not 5"),
        (f"{FION_THREE}; stones 1 0 0; stones 1 0 0", 4, "'stones' comes once"),
        (f"{FION_THREE}; stones 9 0 0; roller red", 3, "fewer than 9 stones"),
        (f"{FION_THREE}; fion 7", 3, "a die shows 1 to 6"),
        (f"{FION_THREE}; round 7 1 1 1; roller red", 3, "a die shows 1 to 6"),
        (f"{FION_THREE}; stones 1 1 1; round 3 0 0 0; catch-up 2", 5, "some players have eggs"),
    ],
)
def test_a_mistake_in_a_record_is_named_on_its_own_line(record, line, why):
    with pytest.raises(RecordError) as refusal:
        read_record(enumerate(record.split("; ") if record else [], 1))
    assert why in str(refusal.value)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        ("game", "roller", 3),
        ("game", "tied", [0]),
        ("match", "hands", [[7]]),
        ("match", "hands", [[1], [2], [3], [4]]),
        ("table", "levels", [0, 4, 0]),
    ],
)
def test_a_saved_game_of_le_fion_with_one_thing_wrong_is_refused(part, name, value):
    match = read(f"{FION_THREE}; round 3 1 1 1").match()
    match.table.options = OWN_THROWS
    unpack(match.pack())
    setattr({"game": match.game, "match": match, "table": match.table}[part], name, value)
    with pytest.raises(RuleError):
        unpack(match.pack())


def test_a_new_round_forgets_the_last_ones_fion():
    game = read(f"{FION_THREE}; stones 1 0 0; round 3 0 1 1; catch-up 1; throw - 1 1").fion
    assert vars(game) == vars(Fion(3)) | {"stones": [1, 0, 0], "roller": 1}


def with_a_mistake(lost=CERTAIN, turns_before=1, move=0x12, better=0x14, helped=1, halvings=16):
    """As it is, every figure is at its limit."""
    match = one_move(ONE_SHORT, (1, 3), [(1, 2)])
    match.history.catch_up()
    head = struct.pack(MISTAKE_HEAD, lost, turns_before) + struct.pack(
        TURN_HEAD, 0, 0x13, move, better
    )
    match.history.mistakes = [head + bytes(ONE_SHORT[0] + ONE_SHORT[1])]
    match.helped, match.history.halvings = helped, halvings
    return match.pack()


@pytest.mark.parametrize(
    "wrong",
    [
        {"lost": CERTAIN + 1},
        {"turns_before": 2},
        {"move": 0x15},
        {"better": UNDECIDED},
        {"helped": 2},
        {"halvings": 17},
    ],
    ids=str,
)
def test_a_saved_game_of_pool_party_with_one_thing_wrong_is_refused(wrong):
    unpack(with_a_mistake())
    with pytest.raises(RuleError):
        unpack(with_a_mistake(**wrong))


def as_release_1_saved(die=3, move=0x12):
    """Each seat has a costliest move."""
    rows = [[1, 5, 5, 5, 5], [9, 13, 13, 13, 13]]
    reviews = [
        struct.pack("<hhhHBBHH5s", 0, 0, 0, cost, 1, die, move, 0x14, bytes(row))
        for cost, row in zip((32, 64), rows, strict=True)
    ]
    return Table("pool", [0, 1]).pack() + bytes([0, 0, *rows[0], *rows[1]]) + b"".join(reviews)


@pytest.mark.parametrize("wrong", [{"die": 0x13}, {"move": 0x8012}], ids=str)
def test_a_game_of_release_1_with_one_thing_wrong_is_refused(wrong):
    match = unpack(as_release_1_saved())
    assert [history_reader.mistakes(match, seat)[0].move for seat in (0, 1)] == [0x12, 0x12]
    assert match.history.mistakes == sorted(match.history.mistakes, reverse=True)
    with pytest.raises(RuleError):
        unpack(as_release_1_saved(**wrong))


def section(number, content):
    return struct.pack(SECTION_HEAD, number, len(content)) + content


@pytest.mark.parametrize(
    ("version", "body", "trouble"),
    [
        (2, section(200, b""), ""),
        (2, section(200, b"x")[:-1], "damaged"),
        (2, section(200, b"x") * 2, "damaged"),
        (2, section(FACES_SECTION, bytes(4 * 13)), "damaged"),
        (1, bytes(57) + b"\2" + bytes(28), ""),
        (1, bytes(57) + b"\2" + bytes(26), "damaged"),
    ],
)
def test_a_body_with_a_true_checksum_must_also_add_up(version, body, trouble):
    assert save_in(framed(version, body))[1] == trouble


def test_each_setting_starts_as_it_always_has_and_is_refused_past_its_last_value():
    assert list(Save().settings[:11]) == [0, 1, 1, 3, 2, 1, 2, 0, 0, 0, 0]
    last_values = bytes([255, 1, 3, 3, 4, 2, 3, 23, 255, 1, 1])
    assert save_in(framed(2, section(SETTINGS_SECTION, last_values)))[1] == ""
    for index, value in enumerate(last_values):
        if value < 255:
            settings = bytes(index) + bytes([value + 1])
            assert save_in(framed(2, section(SETTINGS_SECTION, settings)))[1] == "damaged"


@pytest.mark.parametrize(
    ("start", "trouble"), [(b"Plo..", ""), (b"\xff\xff\xef\xf7\x7f", "damaged")]
)
def test_a_half_erased_mark_is_ours_and_a_likeness_is_not(start, trouble):
    assert save_in(start + b"x" * 20)[1] == trouble
