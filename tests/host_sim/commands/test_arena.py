import re

import pytest

from host_sim.arena import matches
from host_sim.cli import main


def arena(capsys, words):
    assert main(["arena", *words.split()]) == 0
    return capsys.readouterr().out


def test_reports_every_seat_and_the_length(capsys):
    names = ["expert", "normal", "easy", "greedy", "solitaire", "lookahead"]
    report = arena(capsys, " ".join(names) + " --games 12")
    rows = re.findall(r"^\d +(\w+) +(\d+) +([\d.]+)% +([\d.]+)% to ([\d.]+)%$", report, re.M)
    assert [row[0] for row in rows] == names
    assert sum(int(row[1]) for row in rows) == 12
    assert all(float(low) <= float(share) < float(high) for _, _, share, low, high in rows)
    assert re.search(r"turns a player: mean [\d.]+ \+/- [\d.]+, longest \d+\n$", report)


def test_the_seed_decides_the_games(capsys):
    first, again, other = (
        arena(capsys, f"greedy solitaire --games 10 --seed {seed}").splitlines()[1:]
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_says_when_games_are_abandoned(capsys, monkeypatch):
    monkeypatch.setattr(matches, "LONGEST_GAME", 2)
    assert arena(capsys, "easy easy --games 3").endswith("abandoned after 2 turns a player: 3\n")


@pytest.mark.parametrize("words", ["expert", "easy " * 7, "easy easy --games 0"])
def test_an_impossible_match_gets_one_line(capsys, words):
    assert main(["arena", *words.split()]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_an_unknown_player_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "expert", "wizard"])
    assert "lookahead" in capsys.readouterr().err
