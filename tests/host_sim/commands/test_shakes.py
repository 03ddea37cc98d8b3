import random

import pytest

from host_sim.cli import main
from host_sim.commands import shakes
from host_sim.virtual import motions


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def write_and_score(traces, *options):
        for name, motion in traces.items():
            samples = motion(random.Random(1))
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text("".join(f"{x},{y},{z}\n" for x, y, z in samples))
        status = main(["shakes", *options])
        out, err = capsys.readouterr()
        return status, [" ".join(line.split()) for line in out.splitlines()[1:]], err

    return write_and_score


def test_traces_are_counted_by_kind(score):
    traces = {
        "rolls/hard-1.csv": motions.typical_shake,
        "rolls/hard-2.CSV": motions.typical_shake,
        "must-not-roll/knock.csv": motions.knock,
        "unsorted.csv": motions.typical_shake,
    }
    rows = ["knock never 1 1 1 0 0", "hard once 2 2 0 2 0", "unsorted 1 1 0 1 0"]
    assert score(traces, ".") == (0, rows, "")


def test_each_wrong_or_unreadable_trace_is_named_and_the_rest_are_scored(score):
    traces = {"rolls/a.csv": lambda rng: [], "rolls/b.csv": motions.knock}
    status, rows, err = score(traces, "rolls")
    assert (status, rows) == (1, ["b once 1 1 1 0 0"])
    assert err.replace("\\", "/").splitlines() == [
        "rolls/a.csv:1: there is no line of x,y,z here",
        "rolls/b.csv: rolls: 0, where there should be 1",
    ]


def test_the_sensitivity_is_the_consoles(score):
    def gentle(rng):
        return [(0.3 * x, 0, z) for x, _, z in motions.steady_shake() * 8]

    assert score({"rolls/a.csv": gentle}, "rolls")[0] == 0
    assert score({}, "rolls", "--sensitivity", "Low")[0] == 1


def test_a_folder_without_traces_is_a_mistake(score):
    assert score({}, ".") == (1, [], ".: there is no .csv or .tsv file in this folder\n")


def test_without_a_path_it_scores_every_generator(score, monkeypatch):
    monkeypatch.setattr(shakes, "_DRAWS", 2)
    status, rows, _ = score({})
    assert (status, len(rows)) == (0, len(motions.SHAKES + motions.OTHER_MOTIONS))
    assert rows[0].startswith("synthetic shake once 2 ")
    assert rows[0].endswith(" 0 2 0")
