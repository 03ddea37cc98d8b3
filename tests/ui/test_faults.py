import gc
import traceback
import weakref

import pytest

from host_sim.checks.soak import PLACES, soak
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.probe import Probe
from tests.playing import (
    CHOOSING,
    FION_THREE,
    SWIMMING,
    choose,
    jump,
    lit,
    roll,
    rolls,
    standing,
    wait_for,
)


@pytest.mark.parametrize("board", ["pybadge-lc", "pico"])
@pytest.mark.parametrize("record", [SWIMMING, FION_THREE])
def test_without_an_accelerometer_the_screen_says_so_and_a_rolls(switch_on, record, board):
    device = switch_on(record, board=board, accelerometer=False)
    assert device.shows("No sensor")
    device.press("a")
    device.wait(1000)
    assert len(rolls(device)) == 1


def test_a_sensor_that_stops_answering_is_named_and_used_again_when_it_is_back(switch_on):
    device = switch_on(SWIMMING)
    device.set_accelerometer_answering(False)
    wait_for(device, "No sensor")
    roll(device)
    device.set_accelerometer_answering(True)
    jump(device, "left")
    device.shake()
    assert len(rolls(device)) == 2


def test_a_sensor_that_fails_in_mid_shake_still_rolls_once(switch_on):
    device = switch_on(SWIMMING)
    device.set_shaking(True)
    device.wait(1000)
    device.set_accelerometer_answering(False)
    wait_for(device, CHOOSING)
    assert len(rolls(device)) == 1


def test_an_exception_blanks_the_ring_and_offers_the_last_good_game(switch_on):
    device = switch_on(SWIMMING, dice=[1, 2, 99], may_crash=True)
    roll(device)
    jump(device, "left")
    position = standing(device)
    device.press("a")
    wait_for(device, "Something went wrong")
    assert lit(device) == {}
    assert any(line.startswith("Traceback") for line in device.console)
    device.press("a")
    assert standing(device) == position
    assert len(device.records()) == 2


class NoRoomToPause(Probe):
    """Notes whether the game's screen is still held when the fault is printed."""

    was_held = None

    def refreshed(self, root_group, boxes, new_root):
        self._screen = weakref.ref(root_group)

    def opened(self, path, file):
        if path.endswith("pause.txt"):
            file.close()
            raise MemoryError
        return file

    def adapt(self, module, members):
        if module != "traceback":
            return members

        def format_exception(error):
            traceback.clear_frames(error.__traceback__)  # a board's holds no variables
            gc.collect()
            self.was_held = self._screen() is not None
            return members["format_exception"](error)

        return members | {"format_exception": format_exception}


def test_a_paused_game_makes_room_for_the_fault_to_be_printed(switch_on):
    probe = NoRoomToPause()
    device = switch_on(SWIMMING, probe=probe, may_crash=True)
    device.press("start")
    wait_for(device, "Something went wrong")
    assert probe.was_held is False


def test_a_game_that_keeps_crashing_can_be_left(switch_on):
    device = switch_on(SWIMMING, dice=[99] * 9, may_crash=True)
    for choice in ("Go back", "Title"):
        wait_for(device, "Shake me")
        device.press("a")
        wait_for(device, "Something went wrong")
        choose(device, choice)
    assert device.shows("Le Fion de Poule")


def test_a_computer_that_touches_the_drive_does_not_restart_the_game(switch_on):
    device = switch_on(SWIMMING)
    device.touch_drive()
    assert device.starts == 1
    assert device.shows("Shake me")


def test_a_monkey_breaks_nothing_on_any_board_and_gets_everywhere():
    """It goes round the boards until it has, which any change of a screen may delay."""
    unmet = {*BOARDS, *PLACES, "pool records", "fion records"}
    for seed, board in enumerate(list(BOARDS) * 5):
        unmet -= {board, *+soak(board, 150, seed)}
        if not unmet:
            break
    assert not unmet
