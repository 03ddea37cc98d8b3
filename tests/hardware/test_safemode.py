import pytest

from tests.playing import SWIMMING, lit


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_after_a_brown_out_the_ring_goes_dark_and_a_restarts(switch_on, board):
    device = switch_on(SWIMMING, board=board)
    device.brown_out()
    assert lit(device) == {}
    assert device.shows("The power dipped")
    device.press("a")
    device.wait(500)
    assert not device.in_safe_mode
    assert device.shows("Continue")


def test_it_never_restarts_by_itself_even_with_a_stuck_button(switch_on):
    device = switch_on(SWIMMING)
    device.set_button("a", True)
    device.wait(100)
    writes = device.flash.writes
    device.brown_out()
    device.wait(120_000)
    assert device.in_safe_mode
    assert (device.starts, device.flash.writes) == (2, writes)
