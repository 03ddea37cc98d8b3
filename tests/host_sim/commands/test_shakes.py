import random

import pytest

from host_sim.cli import main
from host_sim.commands import shakes
from host_sim.formats.scenario import read_scenario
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


def export(folder, files):
    shake = motions.typical_shake(random.Random(1))
    rows = "".join(f"{step / 100},{x},{y},{z}\n" for step, (x, y, z) in enumerate(shake))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + rows * text.endswith("\n"), encoding="utf-8")


PHYPHOX = {
    "Accelerometer.csv": "Time (s),X (g),Y (g),Z (g)\n",
    "Linear Accelerometer.csv": "Time (s),X (g),Y (g),Z (g)\n",
    "Location.csv": "Time (s),Latitude (°),Longitude (°),Height (m)\n",
    "Magnetic Field.csv": "Time (s),X (uT),Y (uT),Z (uT)\n",
    "meta/device.csv": "property,value",
}
SENSOR_LOGGER = {
    "TotalAcceleration.csv": "seconds_elapsed,x,y,z\n",
    "Accelerometer.csv": "seconds_elapsed,x,y,z\n",
    "Annotation.csv": "",
    "Gravity.csv": "seconds_elapsed,x,y,z\n",
}


@pytest.mark.parametrize("files", [PHYPHOX, SENSOR_LOGGER], ids=["phyphox", "Sensor Logger"])
def test_an_apps_export_is_one_trace(score, tmp_path, files):
    export(tmp_path / "rolls/kitchen", files)
    trace, *others = files
    status, rows, err = score({}, "rolls")
    assert (status, rows) == (0, [f"{trace.removesuffix('.csv')} once 1 1 0 1 0"])
    assert err.endswith(f"kitchen: read the acceleration, and passed over {', '.join(others)}\n")
    (tmp_path / "s.txt").write_text(f"motion rolls/kitchen\nmotion rolls/kitchen/{trace}")
    by_folder, by_file = read_scenario("s.txt")
    assert by_folder.samples == by_file.samples


@pytest.mark.parametrize("name", ["Accelerometer.csv", "walk.csv"])
def test_a_damaged_trace_in_an_export_is_not_passed_over(score, tmp_path, name):
    export(tmp_path / "it", PHYPHOX | {name: "t,x,y,z\n0,oops,0,1"})
    status, _, err = score({}, "it")
    assert status == 1
    assert f"{name}:2: expected a number for x" in err
