"""What release 1.0 offers on the PC. Its own code wrote or ran the files in release-1.0."""

import inspect
import json
import shlex
import shutil
from pathlib import Path

import pytest

from host_sim import FIRMWARE_ROOT, cli
from host_sim.device import Device
from host_sim.formats.record_files import open_record

FILES = Path(__file__).parent / "release-1.0"
DEVICE_OPTIONS = "--seed 1 --records r --state s --load g.txt --firmware f --gif g.gif"
BOARDS = ("pybadge", "pybadge-lc", "pygamer", "pico")


@pytest.mark.parametrize(
    "line",
    [
        *(f"play --board {board} {DEVICE_OPTIONS}" for board in BOARDS),
        *(f"run s.txt --board {board} {DEVICE_OPTIONS}" for board in BOARDS),
        "replay a.txt b.txt --json",
        "replay a.txt --review",
        *(f"hint --level {level} 8,8,8,3,6/9,12,12,11,12 1 5 2" for level in ("easy", "normal")),
        "hint --level expert -",
        "arena expert normal easy --games 10 --seed 2",
        "deploy",
        *(f"deploy folder --dry-run --mpy-cross m --board {board}" for board in BOARDS),
        "deploy --zip plouf.zip",
    ],
)
def test_a_command_takes_its_options(monkeypatch, line):
    words = shlex.split(line)
    monkeypatch.setattr(f"host_sim.commands.{words[0]}.run", lambda args: 42)
    assert cli.main(words) == 42


@pytest.mark.parametrize("words", [[], ["--seed", "1"]])
def test_play_is_the_default(monkeypatch, words):
    monkeypatch.setattr("host_sim.commands.play.run", lambda args: 42)
    assert cli.main(words) == 42


@pytest.mark.parametrize(("line", "status"), [("--version", 0), ("--help", 0), ("dance", 2)])
def test_the_parsers_exit_statuses(line, status):
    with pytest.raises(SystemExit) as leaving:
        cli.main([line])
    assert leaving.value.code == status


def test_make_has_its_targets():
    lines = (FIRMWARE_ROOT / "Makefile").read_text(encoding="utf-8").splitlines()
    targets = {line.partition(":")[0] for line in lines}
    assert targets >= {"help", "play", "deploy", "test", "budget", "gallery", "lint", "format"}


def test_device_keeps_its_members_and_their_parameters(switch_on):
    device = switch_on()
    for line in (FILES / "device.txt").read_text().splitlines():
        name, is_called, listed = line.partition("(")
        assert hasattr(device, name), line
        if is_called:
            released = listed[:-1].split(", ")
            kept = [
                parameter.replace(annotation=parameter.empty)
                for parameter in inspect.signature(getattr(Device, name)).parameters.values()
                if parameter.kind != parameter.KEYWORD_ONLY
                or parameter.default is parameter.empty
                or f" {parameter.name}=" in listed
            ]
            now = str(inspect.Signature(kept))[1:-1].split(", ")
            assert now[: len(released)] == released, line
            assert all("=" in added for added in now[len(released) :]), line


def test_two_devices_may_use_one_state_folder_in_turn_even_unclosed(switch_on, tmp_path):
    first = switch_on(state=tmp_path)
    first.press("a", "a", "a", "a", "a", "start")
    first.wait(2000)
    second = switch_on(state=tmp_path)
    second.wait(1000)
    second.press("a")
    second.wait(1000)
    assert second.records()[0].startswith("game pool")


def test_its_records_end_as_they_did(capsys):
    assert cli.main(["replay", "--json", str(FILES / "pool.txt"), str(FILES / "fion.txt")]) == 0
    out, err = capsys.readouterr()
    endings = (FILES / "endings.jsonl").read_text().splitlines()
    for line, ending in zip(out.splitlines(), endings, strict=True):
        assert json.loads(line).items() >= json.loads(ending).items()
    assert ([json.loads(line)["game"] for line in endings], err) == (["pool", "fion"], "")


def test_its_scenario_plays_two_turns_and_continues_from_them(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    assert cli.main(["run", "scenario.txt", "--records", "games"]) == 0
    played, continued = (open_record(f"games/00{number}.txt") for number in (1, 2))
    assert len(played.turns) == 2
    assert continued.summary() == played.summary()
    assert Path("turn.png").is_file()
