"""The real firmware, deployed to a folder and run from there."""

import zipfile

import pytest

from host_sim.cli import main
from host_sim.deploy.firmware import board_ids, firmware_files
from host_sim.device import Device
from host_sim.formats.record_files import open_record
from host_sim.virtual.boards import BOARDS


def play_to_the_end(device):
    for _ in range(2000):
        assert device.crash is None
        if device.shows("Play again"):
            return
        device.press("a")
    pytest.fail("the game did not end")


def test_a_whole_game_plays_from_the_source_on_a_picos_drive(make_drive, deploy, tmp_path):
    drive = make_drive(board="raspberry_pi_pico2")
    deploy(drive, "--source")
    with Device("pico2", firmware=drive, seed=1) as device:
        play_to_the_end(device)
        (tmp_path / "record.txt").write_text(device.records()[0])
        assert open_record(tmp_path / "record.txt").summary()["winners"]


def test_the_built_safe_mode_restarts_the_console(make_drive, deploy):
    drive = make_drive()
    deploy(drive)
    with Device(firmware=drive) as device:
        device.brown_out()
        assert device.in_safe_mode
        device.wait(500)
        device.press("a")
        assert (device.in_safe_mode, device.crash) == (False, None)


def test_plouf_run_takes_a_plain_folder(deploy, tmp_path):
    deploy(tmp_path / "new" / "folder", "--board", "Pico")
    (tmp_path / "scenario.txt").write_text("expect Pool Party\n")
    words = ["run", tmp_path / "scenario.txt", "--board", "pico", "--firmware"]
    assert main([*map(str, words), str(tmp_path / "new" / "folder")]) == 0


@pytest.mark.parametrize("board", ["pybadge", "pico"])
def test_the_saved_game_survives_an_upgrade(board, make_drive, deploy, tmp_path, monkeypatch):
    drive, state = make_drive(board=BOARDS[board].board_id), tmp_path / "state"
    deploy(drive)
    with Device(board, firmware=drive, state=state) as device:
        while "".join(device.records()).count(":") < 3 or not device.shows("Ⓐ roll"):
            device.press("a")
            assert device.now_ms < 60_000
        device.wait(1000)
        device.press("start")
        device.wait(500)
        (tmp_path / "before.txt").write_text(device.records()[0])

    newer = firmware_files([BOARDS[board].board_id])
    newer["code.py"] = b'print("# upgraded")\n' + newer["code.py"]
    monkeypatch.setattr("host_sim.commands.deploy._files", lambda *asked: newer)
    deploy(drive)

    with Device(board, firmware=drive, state=state) as device:
        assert "# upgraded" in device.console
        assert device.shows("Continue")
        device.press("a")
        device.wait(500)
        (tmp_path / "after.txt").write_text(device.records()[0])
    before = open_record(tmp_path / "before.txt").summary()
    assert any(before["frogs"][0])
    assert open_record(tmp_path / "after.txt").summary() == before


def test_the_zip_serves_every_board_and_a_later_deploy(make_drive, deploy, tmp_path):
    deploy("--zip", tmp_path / "plouf.zip")
    drive = make_drive()
    with zipfile.ZipFile(tmp_path / "plouf.zip") as archive:
        assert archive.namelist()[-1] == "code.py"
        archive.extractall(drive)
    for board in BOARDS:
        with Device(board, firmware=drive) as device:
            assert device.shows("Pool Party")
    assert "0 backed up" in deploy(drive).out
    assert not (drive / "lib" / "adafruit_st7735r.mpy").exists()


def test_every_board_is_simulated():
    assert set(board_ids()) == {board.board_id for board in BOARDS.values()}


def test_running_a_drive_on_another_board_says_which_to_choose(
    make_drive, deploy, tmp_path, capsys
):
    drive = make_drive(board="raspberry_pi_pico")
    deploy(drive)
    (tmp_path / "scenario.txt").write_text("press a\n")
    assert main(["run", str(tmp_path / "scenario.txt"), "--firmware", str(drive)]) == 1
    assert capsys.readouterr().err.endswith("add --board pico\n")
