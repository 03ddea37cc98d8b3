import re

from engine.records import read_record
from host_sim.formats.review_report import review_lines

OPENING = ["game pool", "players red blue", "position 1,5,5,5,5/12,13,13,13,13"]


def reader_of(*turns):
    return read_record(enumerate([*OPENING, *turns], start=1))


def squeezed(reader):
    return [" ".join(line.split()) for line in review_lines(reader)]


def test_shows_each_move_then_each_player():
    reader = reader_of("1 3: 1+2", "3 2: 1+1")
    before = reader.summary()
    lines = squeezed(reader)
    assert lines[5].startswith("1 red 1 3 1+2 6.44 +5.25 6.44 ")
    assert lines[5].endswith(" misses a win; better: 1+4")
    assert lines[6] == "2 blue 3 2 1+1 0.00 +5.53 100% blue wins"
    assert "blue 0.00 +5.53 0.00 0.00" in lines
    assert lines[-4] == "Red's costliest move:"
    assert re.fullmatch(r"Turn 1 lost \d\d\.\d points: it misses a win\.", lines[-3])
    assert lines[-2] == "From 1,5,5,5,5/12,13,13,13,13 with 1 and 3, 1+4 was better than 1+2."
    assert lines[-1] == "Blue made no costly move."
    assert reader.summary() == before


def test_names_who_is_pushed():
    assert squeezed(reader_of("5 6: 1+11"))[5].endswith("pushes blue (-6.53 left); blue wins")


def test_a_gift_is_the_givers_costliest_move():
    lines = squeezed(reader_of("5 6: 1+11"))
    assert re.fullmatch(r"Turn 1 lost \d\d\.\d points: it gives blue the game\.", lines[-2])
    assert any(line.startswith("red ") and line.endswith("costly choices") for line in lines)


def test_under_own_line_a_push_into_line_gives_nothing_away():
    record = [*OPENING[:2], "rule own-line", OPENING[2], "5 6: 1+11", "2 2: pass"]
    lines = squeezed(read_record(enumerate(record, start=1)))
    assert lines[5].endswith("pushes blue (+1.03 left)")
    assert lines[6] == "2 blue 2 2 pass 0.00 +6.56 100% blue wins"
    assert "gives" not in " ".join(lines)


def test_starts_with_the_right_player_and_leaves_out_undone_turns():
    lines = squeezed(reader_of("turn blue", "6 6: 2+12", "undo", "3 2: 1+1"))
    assert lines[5:7] == ["1 blue 3 2 1+1 0.00 +5.53 100% blue wins", ""]


def test_a_record_without_moves():
    assert review_lines(reader_of()) == ["There is no move to review."]


def test_a_push_is_charged_to_the_pushed_and_a_helpful_one_is_no_loss():
    def lost_to_pushes(position, turn):
        lines = [*OPENING[:2], f"position {position}", turn]
        rows = squeezed(read_record(enumerate(lines, start=1)))
        start = next(index for index, row in enumerate(rows) if row.startswith("In turns Choices"))
        return [float(row.split()[3]) for row in rows[start + 1 : start + 3]]

    red, blue = lost_to_pushes("9,9,9,9,24/1,5,5,5,5", "1 4: 5+5")
    assert red == 0 < blue
    assert lost_to_pushes("9,9,9,9,20/5,5,5,5,4", "4 4: 5+8") == [0, 0]
