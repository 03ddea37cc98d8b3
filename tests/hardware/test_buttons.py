import pytest

from host_sim.virtual.boards import BUTTONS

LISTENING = "for button in presses(): tell(button)"
A, RIGHT = BUTTONS.index("a"), BUTTONS.index("right")
EACH_WAY_OF_READING = pytest.mark.parametrize("board", ["pybadge", "pygamer", "pico", "sprig"])


@EACH_WAY_OF_READING
def test_each_button_is_itself(run_program, board):
    device = run_program(LISTENING, board)
    device.press(*BUTTONS)
    assert device.told() == list(range(8))


@pytest.mark.parametrize("board", ["pybadge", "pico"])
@pytest.mark.parametrize("bounce_ms", [5, 15, 25])
def test_a_chattering_contact_gives_one_press(run_program, board, bounce_ms):
    device = run_program(LISTENING, board, bounce_ms=bounce_ms)
    for press in range(60):
        device.press("a")
        device.wait(press % 10 + 0.3)  # at every point between two scans
    assert device.told() == [A] * 60


def test_the_simulated_contacts_really_chatter(run_program):
    raw = """
while True:
    event = parts.buttons._keys.events.get()
    if event and event.pressed:
        tell(event.key_number)
    time.sleep(0.004)
"""
    device = run_program(raw, bounce_ms=25)
    device.press(*["a"] * 60)
    assert len(device.told()) > 70


def test_chatter_is_known_even_when_the_presses_are_read_late(run_program):
    device = run_program("time.sleep(1.2)\n" + LISTENING, bounce_ms=25)
    device.press(*["a"] * 6)
    device.wait(500)
    assert device.told() == [A] * 6


def test_a_press_is_answered_at_the_next_scan_and_quick_presses_all_count(run_program):
    device = run_program(LISTENING)
    for count in range(1, 11):
        device.set_button("a", True)
        device.wait(15)
        assert len(device.told()) == count
        device.set_button("a", False)
        device.wait(41)


def test_a_direction_that_chatters_still_repeats_and_stops(run_program):
    device = run_program(LISTENING, bounce_ms=25)
    for _ in range(20):
        device.hold("right", 703)
        device.wait(500)
    assert device.told() == [RIGHT] * 3 * 20


@EACH_WAY_OF_READING
def test_discarded_presses_neither_arrive_nor_repeat_nor_count_as_held(run_program, board):
    program = """
time.sleep(1)
parts.buttons.discard_presses()
time.sleep(0.6)
tell(parts.buttons.held_ms(RIGHT))
"""
    device = run_program(program + LISTENING, board, bounce_ms=25)
    device.press("a", "b")
    device.hold("right", 2500)
    device.press("a")
    assert device.told() == [0, A]


def test_chatter_does_not_bring_back_a_discarded_press(run_program):
    program = "for button in presses(): tell(button); parts.buttons.discard_presses()"
    device = run_program(program, bounce_ms=25)
    for _ in range(20):
        device.hold("right", 703)
    assert device.told() == [RIGHT] * 20


def test_a_release_lost_from_a_full_queue_leaves_nothing_held_and_later_holds_repeat(run_program):
    device = run_program("time.sleep(6)\n" + LISTENING)
    device.press("a")
    device.set_button("b", True)  # so that the last event with room is a press
    device.press(*["right"] * 35)
    device.wait(3000)
    presses = len(device.told())
    device.wait(2000)
    assert len(device.told()) == presses < 35
    device.hold("right", 703)
    assert device.told()[presses:] == [RIGHT] * 3
