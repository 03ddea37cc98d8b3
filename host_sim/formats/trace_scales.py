"""Brings a trace's numbers to what the simulator plays: g, with gravity, 100 samples a second."""

import numpy as np
from numpy.typing import NDArray

from host_sim.errors import InputError
from host_sim.formats.trace_headings import M_S2, Columns
from host_sim.virtual.parts.hand import RATE_HZ

Numbers = NDArray[np.float64]

_MOST_SECONDS = 3600
_LEAST_RATE_HZ = 10  # see "Traces" in docs/shaking.md
_WEIGHTLESS_G, _MOST_SUSTAINED_G = 0.3, 2.5
_START_TOLERANCE, _REST_TOLERANCE = 0.02, 0.45  # of gravity
_START_SAMPLES = 20
_FEWEST_SAMPLES_TO_JUDGE = 50  # a shorter trace may be one jolt, with no rest in it


def resampled(times: Numbers, values: Numbers, seconds_in_a_unit: float | None) -> Numbers:
    """A time that is NaN lies between its neighbours. Of rows with one time, the last counts."""
    if len(times) == 1:
        return values
    timed = np.flatnonzero(~np.isnan(times))
    if not timed.size:
        raise InputError("the time column is empty: fill it or remove it")
    elapsed = np.interp(np.arange(len(times)), timed, times[timed] - times[timed[0]])
    is_last = np.append(np.diff(elapsed) > 0, True)
    elapsed = elapsed[is_last]
    if len(elapsed) == 1:
        raise InputError("the time is the same on every line")
    step = float(np.median(np.diff(elapsed)))
    unit = seconds_in_a_unit or _time_unit(step)
    if step * unit >= 1 and len(elapsed) < len(times):
        raise InputError("lines share a time in whole seconds: export the time with its decimals")
    if elapsed[-1] * unit > _MOST_SECONDS:
        raise InputError("by its time column the trace lasts over an hour: check the time's unit")
    if round(rate := 1 / (step * unit)) < _LEAST_RATE_HZ:
        raise InputError(
            f"{rate:.2g} samples a second cannot show a shake: record at 50 or more, "
            f"and never under {_LEAST_RATE_HZ}"
        )
    wanted = np.arange(round(elapsed[-1] * unit * RATE_HZ) + 1) / RATE_HZ
    return np.column_stack([np.interp(wanted, elapsed * unit, axis) for axis in values[is_last].T])


def in_g(values: Numbers, columns: Columns) -> Numbers:
    rest = _rest(values)
    unit = columns.g_in_a_unit or _unit_by_rest(values, rest, columns)
    may_be_falling = columns.width == 3 and unit == 1
    lacks_gravity = not columns.has_gravity or (rest * unit < _WEIGHTLESS_G and not may_be_falling)
    return values * unit + (0, 0, lacks_gravity)


def _time_unit(step: float) -> float:
    for seconds in (1, 1e-3, 1e-6, 1e-9):
        # Under a thousandfold, so that only one fits. A step of 1 may just count the lines.
        if step != 1 and 1.5 < 1 / (step * seconds) <= 1500:
            return seconds
    raise InputError(
        f"the time goes up by {step:g} a line, which does not settle its unit: "
        "put it in the heading, as in 'time (s)' or 'time (ms)'"
    )


def _rest(values: Numbers) -> float:
    """A hand goes nowhere, so the mean over a second is gravity, if its ends weigh little."""
    length = min(RATE_HZ, len(values))
    seconds = values[: len(values) // length * length].reshape(-1, length, 3)
    means = np.average(seconds, axis=1, weights=np.hamming(length))
    return float(np.median(np.linalg.norm(means, axis=1)))


def _unit_by_rest(values: Numbers, rest: float, columns: Columns) -> float:
    """A sensor that clips leaves only a rough mean, but may well have started at rest."""
    advice = "put the unit in the headings, as in 'x (g)' or 'x (m/s^2)'"
    if not columns.has_gravity:
        raise InputError(f"without gravity, nothing shows its unit: {advice}")
    is_plain = columns.width == 3
    start, *soon_after = np.linalg.norm(values[:_START_SAMPLES], axis=1)
    if not is_plain and max([start, *soon_after]) < _WEIGHTLESS_G:
        rest = 0  # nobody starts recording in free fall
    units = [
        unit
        for unit in (1, M_S2)
        if abs(start * unit - 1) < _START_TOLERANCE or abs(rest * unit - 1) < _REST_TOLERANCE
    ]
    if len(units) > 1:
        raise InputError(f"it rests at 1 and also at 9.8, so g and m/s^2 may be mixed: {advice}")
    may_be_a_jolt = len(values) < _FEWEST_SAMPLES_TO_JUDGE or not values.any()
    if units or (is_plain and (may_be_a_jolt or _WEIGHTLESS_G < rest < _MOST_SUSTAINED_G)):
        return units[0] if units else 1
    lacking = ", as if gravity had been taken out" if rest < _WEIGHTLESS_G else ""
    raise InputError(
        f"at rest it reads {rest:.1f}{lacking}, which is neither 1 g nor 9.8 m/s^2: {advice}"
    )
