"""Synthetic motions, through the LIS3DH's registers and FIFO."""

import math
import random

import pytest

from host_sim.virtual import motions
from host_sim.virtual.shake_scoring import SENSITIVITIES, count_rolls
from tests.playing import FION_THREE, SWIMMING, rolls, wait_for


def counts(motion, draws, sensitivity="normal"):
    rng = random.Random(motion.__name__)
    return [count_rolls(motion(rng), sensitivity) for _ in range(draws)]


def swinging(peak_g, hz, strokes, axis=0):
    steps = range(round(strokes * 50 / hz))
    swings = [peak_g * math.sin(math.tau * hz * step / 100) for step in steps]
    return [(g * (axis == 0), 0, 1 + g * (axis == 2)) for g in swings]


@pytest.mark.parametrize("sensitivity", SENSITIVITIES)
def test_a_deliberate_shake_rolls_exactly_once(sensitivity):
    assert set(counts(motions.shake, 80, sensitivity)) == {1}


def test_nearly_every_childs_shake_rolls_and_none_twice():
    rolled = counts(motions.child_shake, 300)
    assert rolled.count(1) >= 285
    assert max(rolled) == 1


@pytest.mark.parametrize("motion", motions.OTHER_MOTIONS)
def test_nothing_else_rolls(motion):
    assert set(counts(motion, 50)) == {0}


@pytest.mark.parametrize(
    ("motion", "expected"),
    [
        pytest.param(swinging(1.5, 4, strokes=4), 0, id="four strokes"),
        pytest.param(swinging(1.5, 4, strokes=5), 1, id="five strokes"),
        pytest.param(swinging(1.5, 1.5, strokes=12), 0, id="a wave"),
        pytest.param(swinging(1.5, 1.8, strokes=12), 1, id="a slow shake"),
        pytest.param(swinging(3, 8, strokes=12), 1, id="a waggle"),
        pytest.param(swinging(3, 20, strokes=40), 0, id="a vibration"),
        pytest.param(swinging(0.75, 2, strokes=12), 1, id="gently sideways"),
        pytest.param(swinging(0.75, 2, strokes=12, axis=2), 0, id="gently up and down"),
        pytest.param(swinging(0.75, 3.5, strokes=12, axis=2), 1, id="quickly up and down"),
        pytest.param(swinging(1.2, 2, strokes=12, axis=2), 1, id="firmly up and down"),
        pytest.param(swinging(20, 4, strokes=8), 1, id="past the chip's range"),
        pytest.param([(0, 0, 0)] * 300, 0, id="weightless"),
    ],
)
def test_each_limit_has_a_motion_on_either_side(motion, expected):
    assert count_rolls(motion) == expected


def test_a_shake_that_slows_and_changes_direction_rolls_once_and_two_shakes_twice():
    brisk, ragged = swinging(2, 4, strokes=6), swinging(1, 1.6, strokes=2, axis=2)
    assert count_rolls(brisk + ragged + brisk) == 1
    assert count_rolls(brisk + [(0, 0, 1)] * 60 + brisk) == 2


@pytest.mark.parametrize(("peak_g", "felt_by"), [(0.4, 0), (0.65, 2), (1.2, 3)])
def test_the_sensitivities_differ(peak_g, felt_by):
    motion = swinging(peak_g, 3.5, strokes=12, axis=2)
    assert sum(count_rolls(motion, sensitivity) for sensitivity in SENSITIVITIES) == felt_by


def test_high_feels_a_shake_that_normal_does_not():
    motion = swinging(0.5, 4, strokes=12, axis=2)
    assert (count_rolls(motion, "normal"), count_rolls(motion, "high")) == (0, 1)


def test_le_fion_throws_once_for_a_long_shake_and_never_in_a_pocket(switch_on):
    device, rng = switch_on(FION_THREE), random.Random(1)
    for thrown in range(1, 4):
        device.move(motions.shake(rng) + motions.pocket_walk(rng) + motions.brisk_walk(rng))
        assert len(rolls(device)) == thrown
    device.move(swinging(2, 4, strokes=80))
    device.wait(4000)
    assert len(rolls(device)) == 4


def test_the_dice_tumble_while_it_is_shaken_and_settle_when_the_hand_stops(switch_on):
    device = switch_on(SWIMMING)
    device.set_shaking(True)
    pictures = set()
    for _ in range(30):
        device.wait(100)
        pictures.add(device.screen().crop((40, 89, 77, 107)).tobytes())
    assert len(pictures) > 6
    assert not rolls(device)
    device.set_shaking(False)
    device.wait(500)
    assert len(rolls(device)) == 1


@pytest.mark.parametrize("record", [SWIMMING, FION_THREE], ids=["pool", "fion"])
def test_the_dice_stir_within_150_ms_of_the_hand_and_only_a_shake_rolls(switch_on, record):
    device, rng = switch_on(record), random.Random(2)
    device.wait(1000)
    still = device.screen()
    for motion in (motions.typical_shake(rng), swinging(0.7, 2, strokes=2)):
        device.frames.clear()
        device.move(motion[:15])
        assert any(frame.pixels for frame in device.frames)
        device.wait(1500)
        assert (device.screen(), rolls(device)) == (still, [])


def test_walking_does_not_keep_it_awake(switch_on):
    device, rng = switch_on(SWIMMING), random.Random(3)
    while device.now_ms < 185_000:
        device.move(motions.brisk_walk(rng))
    assert (device.backlight, rolls(device)) == (0, [])


def test_it_listens_only_while_a_roll_is_due(switch_on):
    device = switch_on(SWIMMING)
    device.bump()
    assert not rolls(device)
    device.shake()
    device.press("left")
    device.set_shaking(True)
    device.wait(1000)
    device.press("a")
    wait_for(device, "Shake me")
    device.set_shaking(False)
    device.wait(1000)
    assert len(rolls(device)) == 1


def test_a_shaker_that_is_stopped_or_loses_its_sensor_says_so(run_program):
    program = """
shaker = parts.shaker
shaker.sensitivity = 2
for listening in (False, True):
    shaker.listen(True)
    next(presses())
    if not listening:
        shaker.listen(False)
    tell((shaker.shaking(), shaker.listening))
"""
    device = run_program(program)
    device.press("a")
    device.set_accelerometer_answering(False)
    device.press("a")
    assert device.told() == [(False, False)] * 2


def test_one_firm_stroke_does_not_make_a_shake_of_the_rocking_that_follows():
    angles = [0.8 * math.sin(math.tau * 3 * step / 100) for step in range(300)]
    rocking = [(math.sin(angle), 0, math.cos(angle)) for angle in angles]
    assert count_rolls(swinging(2, 4, strokes=1) + [(0, 0, 1)] * 100 + rocking) == 0
