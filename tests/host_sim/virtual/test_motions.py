import math
import random

import numpy as np
import pytest

from host_sim.virtual import motions


def draws(motion, count=60):
    return [np.array(motion(random.Random(seed))) for seed in range(count)]


@pytest.mark.parametrize("motion", motions.SHAKES + motions.OTHER_MOTIONS)
def test_a_motion_repeats_with_its_seed_and_starts_and_ends_at_rest(motion):
    assert motion(random.Random(1)) == motion(random.Random(1)) != motion(random.Random(2))
    for samples in draws(motion, 10):
        assert math.dist(samples[0], (0, 0, 1)) < 0.3
        assert math.dist(samples[-1], (0, 0, 1)) < 0.3


@pytest.mark.parametrize(
    ("motion", "g", "hz"),
    [(motions.shake, (1.5, 4), (3, 6)), (motions.child_shake, (0.7, 1.5), (2, 4))],
)
def test_shakes_cover_their_range_on_every_axis(motion, g, hz):
    strengths, paces, axes = [], [], set()
    for samples in draws(motion):
        swings = samples[55:-55] - samples[55:-55].mean(0)
        strengths.append(math.sqrt(2 * (swings**2).sum(1).mean()))
        axis = swings.var(0).argmax()
        axes.add(int(axis))
        paces.append(np.abs(np.fft.rfft(swings[:, axis], 1000)).argmax() / 10)
    assert (min(strengths), max(strengths)) == pytest.approx(g, rel=0.3)
    assert (min(paces), max(paces)) == pytest.approx(hz, rel=0.2)
    assert axes == {0, 1, 2}


def test_a_knock_is_strong_and_brief():
    forces = [np.linalg.norm(samples - (0, 0, 1), axis=1) for samples in draws(motions.knock)]
    assert 8 < max(force.max() for force in forces) < 10.1
    assert all((force > 0.5).sum() < 18 for force in forces)


@pytest.mark.parametrize(
    "motion", [motions.brisk_hand_over, motions.rocking, motions.brisk_walk, motions.pocket_walk]
)
def test_what_must_not_roll_is_strong_enough_for_a_stroke(motion):
    middles = [samples[80:-80] for samples in draws(motion, 20)]
    peaks = [np.linalg.norm(middle - middle.mean(0), axis=1).max() for middle in middles]
    assert np.median(peaks) > 0.55


def test_rocking_is_gravity_alone():
    for samples in draws(motions.rocking, 5):
        assert np.linalg.norm(samples, axis=1) == pytest.approx(1, abs=0.15)
