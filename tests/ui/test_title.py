import pytest

from tests.playing import wait_for


@pytest.mark.parametrize(
    ("presses", "page"),
    [
        ("right up", "Self-test"),
        ("right up down", "Learn Pool Party"),
        ("right up left", "Nine"),
        ("up", "Nine"),
        ("down down", "Shaken"),
    ],
)
def test_up_and_down_stay_in_a_column_of_the_title(switch_on, presses, page):
    device = switch_on()
    device.press(*presses.split(), "a")
    wait_for(device, page, 1000)
