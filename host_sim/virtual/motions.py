"""Synthetic motions, as the accelerometer would feel them: 100 samples a second, in g.

None is measured. Each draws its strength, pace and direction at random from an estimated range,
adds gravity and noise, and begins and ends with the device lying flat. The brisk walk and the
pocket are modelled on the recordings that docs/shaking.md names.
"""

import math
import random
from collections.abc import Sequence

from host_sim.virtual.parts.hand import RATE_HZ, Sample

_SENSOR_NOISE_G = 0.01
_HAND_NOISE_G = 0.03
_TILT_SECONDS = 0.4


def shake(rng: random.Random) -> list[Sample]:
    """A deliberate shake: 1.5 to 4 g at 3 to 6 Hz, for 0.8 to 2 s."""
    return _shaken(rng, rng.uniform(1.5, 4), rng.uniform(3, 6), rng.uniform(0.8, 2), wobble=0.15)


def child_shake(rng: random.Random) -> list[Sample]:
    """Weaker, slower and less even: 0.7 to 1.5 g at 2 to 4 Hz, for 1.2 to 2.5 s."""
    peak_g, hz = rng.uniform(0.7, 1.5), rng.uniform(2, 4)
    return _shaken(rng, peak_g, hz, rng.uniform(1.2, 2.5), wobble=0.25)


def typical_shake(rng: random.Random) -> list[Sample]:
    """The middle of a deliberate shake's range."""
    return _shaken(rng, 2.5, 4.5, 1.0, wobble=0.15, tilt_degrees=0)


def steady_shake() -> list[Sample]:
    """One period, to repeat for as long as a key is held."""
    swings = [2.5 * math.sin(math.tau * step / 20) for step in range(20)]
    return [(swing, 0.3 * swing, 1.0) for swing in swings]


def knock(rng: random.Random) -> list[Sample]:
    """A blow of 2 to 10 g for under 30 ms, then ringing at 25 to 120 Hz, which aliases."""
    peak_g, blow_seconds = rng.uniform(2, 10), rng.uniform(0.01, 0.03)
    ring_g, hz, fade_seconds = (rng.uniform(*r) for r in ((0.2, 0.5), (25, 120), (0.015, 0.06)))
    force = [0.0] * 10
    offset = rng.random()
    for step in range(45):
        time = (step + offset) / RATE_HZ
        since = time - blow_seconds
        if since < 0:
            force.append(peak_g * math.sin(math.pi * time / blow_seconds))
        else:
            ringing = math.exp(-since / fade_seconds) * math.sin(math.tau * hz * since)
            force.append(-peak_g * ring_g * ringing)
    return _felt(rng, [(force, _direction(rng))], 0, _SENSOR_NOISE_G)


def hand_over(rng: random.Random) -> list[Sample]:
    """One push and one stop of 0.2 to 0.8 g, with a tilt of up to 60 degrees."""
    peak_g, half = rng.uniform(0.2, 0.8), round(rng.uniform(0.2, 0.6) * RATE_HZ)
    push = [peak_g * math.sin(math.pi * step / half) for step in range(half)]
    force = push + [0.0] * rng.randrange(40) + [-g for g in push]
    return _felt(rng, [(force, _direction(rng))], rng.uniform(10, 60), _HAND_NOISE_G)


def walk(rng: random.Random) -> list[Sample]:
    """Steps of 0.2 to 0.5 g at about 2 Hz for 3 to 6 s, with heel strikes and a sway."""
    peak_g, hz = rng.uniform(0.2, 0.5), rng.uniform(1.6, 2.4)
    phases = [math.tau * hz * step / RATE_HZ for step in range(rng.randint(300, 600))]
    heel = rng.uniform(0, math.tau)
    steps = [math.sin(phase) + 0.3 * math.sin(2 * phase + heel) for phase in phases]
    bounce = [peak_g * step / max(map(abs, steps[:RATE_HZ])) for step in steps]
    sway = [0.3 * peak_g * math.sin(phase / 2) for phase in phases]
    forces = [(bounce, _direction(rng)), (sway, _direction(rng))]
    return _felt(rng, forces, rng.uniform(0, 90), _HAND_NOISE_G)


def brisk_walk(rng: random.Random) -> list[Sample]:
    """Worn on the arm or round the neck: a smooth vertical bounce of 0.45 to 0.7 g."""
    peak_g, hz = rng.uniform(0.45, 0.7), rng.uniform(1.7, 2.3)
    phases = [math.tau * hz * step / RATE_HZ for step in range(rng.randint(300, 600))]
    surge, lag = rng.uniform(0, 0.3), rng.uniform(0, math.tau)
    forces = [
        (
            peak_g * surge * math.sin(phase + lag),
            0.1 * math.sin(phase / 2),
            peak_g * math.sin(phase),
        )
        for phase in phases
    ]
    return _carried(rng, forces, [0.0] * len(forces))


def pocket_walk(rng: random.Random) -> list[Sample]:
    """On a swinging thigh: a bounce, and at each heel strike a jolt of 0.8 to 2 g that rebounds."""
    bounce_g, hz = rng.uniform(0.3, 0.55), rng.uniform(1.6, 2.2)
    swing_radians = math.radians(rng.uniform(15, 30))
    legs = [(rng.uniform(0.8, 2), _direction(rng), rng.uniform(0.04, 0.08)) for _ in range(2)]
    forces, pitches = [], []
    for step in range(rng.randint(300, 600)):
        paces, part = divmod(hz * step / RATE_HZ, 1)
        jolt_g, (x, y, z), jolt_seconds = legs[int(paces) % 2]
        jolts = part / hz / jolt_seconds
        jolt = jolt_g * math.sin(math.pi * jolts) * 0.4 ** int(jolts)
        forces.append((jolt * x, jolt * y, jolt * z + bounce_g * math.sin(math.tau * part)))
        pitches.append(swing_radians * math.sin(math.pi * (paces + part)))
    return _carried(rng, forces, pitches)


def brisk_hand_over(rng: random.Random) -> list[Sample]:
    """Lifted, carried and lowered without a pause: three pushes and stops of 0.5 to 1.2 g."""
    forces: list[Sample] = []
    for x, z in ((0, 1), (1, 0), (0, -1)):
        peak_g, steps = rng.uniform(0.5, 1.2), round(rng.uniform(0.3, 0.7) * RATE_HZ)
        swing = (peak_g * math.sin(math.tau * step / steps) for step in range(steps))
        forces += [(g * x, 0, g * z) for g in swing]
    return _carried(rng, forces, [0.0] * len(forces))


def rocking(rng: random.Random) -> list[Sample]:
    """Tilted to and fro about its own middle, by 30 to 70 degrees each way, at 1 to 3 Hz."""
    most_radians, hz = math.radians(rng.uniform(30, 70)), rng.uniform(1, 3)
    steps = round(rng.randint(4, 8) / hz * RATE_HZ)
    pitches = [most_radians * math.sin(math.tau * hz * step / RATE_HZ) for step in range(steps)]
    return _carried(rng, [(0, 0, 0)] * steps, pitches)


SHAKES = (shake, child_shake)
OTHER_MOTIONS = (knock, hand_over, brisk_hand_over, rocking, walk, brisk_walk, pocket_walk)


def _carried(
    rng: random.Random, forces: Sequence[Sample], pitches: Sequence[float]
) -> list[Sample]:
    """Forces forwards, sideways and up, on a device that is held at a slant and pitches."""
    slant, bearing = rng.uniform(0, math.pi / 2), rng.uniform(0, math.tau)
    lead = round(2 * _TILT_SECONDS * RATE_HZ)
    raising = [slant * (1 - math.cos(math.pi * step / lead)) / 2 for step in range(lead)]
    angles = [*raising, *(slant + pitch for pitch in pitches), *reversed(raising)]
    still: list[Sample] = [(0, 0, 0)] * lead
    samples = []
    for (forwards, sideways, up), angle in zip([*still, *forces, *still], angles, strict=True):
        along, z = _turned(forwards, up + 1, angle)
        x, y = _turned(along, sideways, bearing)
        samples.append(_noisy(rng, x, y, z, _HAND_NOISE_G))
    return samples


def _turned(first: float, second: float, radians: float) -> tuple[float, float]:
    cosine, sine = math.cos(radians), math.sin(radians)
    return first * cosine - second * sine, first * sine + second * cosine


def _noisy(rng: random.Random, x: float, y: float, z: float, noise_g: float) -> Sample:
    return rng.gauss(x, noise_g), rng.gauss(y, noise_g), rng.gauss(z, noise_g)


def _shaken(
    rng: random.Random,
    peak_g: float,
    hz: float,
    seconds: float,
    wobble: float,
    tilt_degrees: float | None = None,
) -> list[Sample]:
    """Strokes that each differ in strength and length by up to `wobble`, on a curved path."""
    force: list[float] = []
    sign = 1
    while len(force) < seconds * RATE_HZ:
        steps = round(RATE_HZ / hz / 2 * rng.uniform(1 - wobble, 1 + wobble))
        strength = sign * peak_g * rng.uniform(1 - wobble, 1 + wobble)
        force += [strength * math.sin(math.pi * (step + 0.5) / steps) for step in range(steps)]
        sign = -sign
    # The hand takes a moment to get going and to stop.
    force = [g * min(1, (n + 1) / 12, (len(force) - n) / 12) for n, g in enumerate(force)]
    curve = rng.uniform(0, 0.3)
    across = [curve * g for g in [0.0] * 4 + force[:-4]]
    tilt = rng.uniform(0, 90) if tilt_degrees is None else tilt_degrees
    return _felt(rng, [(force, _direction(rng)), (across, _direction(rng))], tilt, _HAND_NOISE_G)


def _felt(
    rng: random.Random,
    forces: Sequence[tuple[list[float], Sample]],
    tilt_degrees: float,
    noise_g: float,
) -> list[Sample]:
    """The forces, between tilting the device and laying it flat again, with gravity and noise."""
    lead = round(_TILT_SECONDS * RATE_HZ) if tilt_degrees else 0
    count = len(forces[0][0]) + 2 * lead
    bearing = rng.uniform(0, math.tau)
    samples = []
    for step in range(count):
        # The tilt overlaps the motion at both ends.
        raised = min(1, step / (1.5 * lead), (count - 1 - step) / (1.5 * lead)) if lead else 0
        tilt = math.radians(tilt_degrees) * (1 - math.cos(math.pi * raised)) / 2
        x, y = math.sin(tilt) * math.cos(bearing), math.sin(tilt) * math.sin(bearing)
        z = math.cos(tilt)
        if lead <= step < count - lead:
            for force, (along_x, along_y, along_z) in forces:
                g = force[step - lead]
                x, y, z = x + g * along_x, y + g * along_y, z + g * along_z
        samples.append(_noisy(rng, x, y, z, noise_g))
    return samples


def _direction(rng: random.Random) -> Sample:
    z, bearing = rng.uniform(-1, 1), rng.uniform(0, math.tau)
    flat = math.sqrt(1 - z * z)
    return flat * math.cos(bearing), flat * math.sin(bearing), z
