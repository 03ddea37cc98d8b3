"""However the window ends, Plouf's own firmware keeps the turn and plays no further."""

import signal

import pytest

from host_sim.cli import main
from host_sim.commands import play
from host_sim.device import Device
from host_sim.frontends.window import loop

pygame = loop.pygame


@pytest.fixture
def close_after(tmp_path, monkeypatch, capsys):
    """Checks that the record stops as the window closes, and that the save goes on from there."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    def position(record):
        (tmp_path / "record.txt").write_text(record, encoding="utf-8")
        capsys.readouterr()
        assert main(["replay", str(tmp_path / "record.txt"), "--json"]) == 0
        return capsys.readouterr().out

    def run(playing, closing):
        devices, records = [], []

        def play_then_show(device, stop):
            device.wait(1500)
            for _ in range(6):  # five to start the game, and one to roll
                device.press("a")
                device.wait(1200)
            device.wait(2000)
            playing(device)
            devices.append(device)
            records.append(device.records()[-1])
            closing()
            monkeypatch.setattr(pygame.display, "flip", lambda: pytest.fail("it is still open"))
            loop.run_window(device, stop)

        monkeypatch.setattr(play, "run_window", play_then_show)
        assert main(["play", "--state", str(tmp_path), "--seed", "1"]) == 0
        with Device(state=tmp_path) as again:
            again.wait(1500)
            again.press("a")
            while not again.records() and again.now_ms < 5000:
                again.wait(20)
        assert devices[0].records()[-1] == records[0]
        assert position(again.records()[-1]) == position(records[0])
        return records[0], again.records()[-1]

    return run


def close_the_window():
    pygame.event.post(pygame.Event(pygame.QUIT))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_roll(close_after, name):
    if not hasattr(signal, name):
        pytest.skip("this system has no such signal")

    def twice():  # a closing terminal and its shell each send one
        signal.raise_signal(getattr(signal, name))
        signal.raise_signal(getattr(signal, name))

    record, continued = close_after(lambda device: None, twice)
    assert record.splitlines()[-1].startswith("# rolled")
    assert continued.splitlines()[-1] == record.splitlines()[-1]


@pytest.mark.parametrize("after_ms", [0, 500, 1000])
def test_closing_while_paused_lets_the_computer_play_nothing(close_after, after_ms):
    def pause_in_the_computers_turn(device):
        while ":" not in device.records()[-1]:
            device.wait(500)
            device.press("a")
            assert device.now_ms < 60_000
        device.wait(after_ms)
        device.press("start")
        device.wait(1000)
        assert device.shows("pause")

    record, _ = close_after(pause_in_the_computers_turn, close_the_window)
    assert record.count(":") == 1  # the person's move, and not yet the computer's
