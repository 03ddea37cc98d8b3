"""Tells a shake from a knock, a walk or a tilt: it is quick, strong strokes along one line.

A force here is an acceleration without gravity, as x, y and z in thousandths of g. A stroke lasts
while the force is strong and keeps its direction. docs/shaking.md gives the reason for each test.
"""

from __future__ import annotations

from hardware.accelerometer import MILLI_G_IN_A_HIGH_BYTE, SAMPLE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.accelerometer import Accelerometer

_STRONG_MILLI_G = (0, 750, 460, 360)  # for each sensitivity: off, low, normal, high
_STROKES_IN_A_SHAKE = 5
_STIRRING_MILLI_G = 250

# A sample comes every 10 ms. A swing runs from the end of one stroke to the end of the next.
_GRAVITY_SAMPLES = 20
_SHORTEST_STROKE_SAMPLES = 4  # a knock rings faster
_LONGEST_SWING_SAMPLES = 30  # waving and handing over are slower
_SETTLING_SAMPLES = 40

# A stroke must undo the last, all but this part. No walk is firm both ways, so firm may be rough.
_PARTS_IF_GENTLE = 4
_PARTS_IF_FIRM = 2
_FIRM_MILLI_G = 1000

_MORE_THAN_A_TILT_MILLI_G = 1150  # gravity alone is 1000, however the console is turned

# A walker bounces: slowly, gently, and straight up and down.
_SHORTEST_BOUNCE_SAMPLES = 19
_BOUNCE_MARGIN_MILLI_G = 240  # above the force of a stroke
_VERTICAL_COSINE = 0.85  # within 32 degrees


class Shaker:
    def __init__(self, sensor: Accelerometer | None) -> None:
        self.sensitivity = 0
        self.listening = False
        self.force_squared = 0  # of the last sample, in hundredths of g
        self._sensor = sensor
        # Changed in place, so that waiting allocates nothing.
        self._gravity = [0, 0, 0]
        self._force = [0, 0, 0]
        self._stroke = [0, 0, 0]  # its mean force so far
        self._last_stroke = [0, 0, 0]

    def listen(self, listening: bool) -> None:
        """Start afresh, or stop. A sensor that has stopped answering gets another chance."""
        self.listening = False
        if listening and self.sensitivity and self._sensor:
            self._gravity_samples = self._stroke_samples = self._swing_samples = 0
            self._strokes_in_a_row = self.force_squared = 0
            self._is_more_than_a_tilt = False
            try:
                self._sensor.start()
                self.listening = True
            except (OSError, RuntimeError):
                pass

    def shaking(self) -> bool:
        """Take in the new samples. True from the fifth stroke until the hand stops."""
        sensor = self._sensor
        if not (sensor and self.listening):
            return False
        try:
            count = sensor.read()
        except (OSError, RuntimeError):
            self.listening = False
            return False
        for index in range(count):
            self._take_sample(sensor.samples, index * SAMPLE_BYTES)
        return self._strokes_in_a_row >= _STROKES_IN_A_SHAKE

    def is_stirring(self) -> bool:
        """Whether the last sample felt a hand move. It comes long before a shake is certain."""
        return self.listening and self.force_squared >= _STIRRING_MILLI_G**2 // 100

    def _take_sample(self, samples: bytearray, start: int) -> None:
        """All that a console at rest runs, a hundred times a second."""
        gravity, force = self._gravity, self._force
        # Gravity is a running mean. Its first samples weigh more, so that it is soon right.
        if self._gravity_samples < _GRAVITY_SAMPLES:
            self._gravity_samples += 1
        force_squared = felt_squared = 0
        for axis in range(3):
            high_byte = samples[start + 2 * axis + 1]
            felt = ((high_byte ^ 0x80) - 0x80) * MILLI_G_IN_A_HIGH_BYTE  # with its sign
            gravity[axis] += (felt - gravity[axis]) // self._gravity_samples
            force[axis] = along_axis = felt - gravity[axis]
            force_squared += along_axis * along_axis
            felt_squared += felt * felt
        self.force_squared = force_squared // 100

        if self._swing_samples < _SETTLING_SAMPLES:
            self._swing_samples += 1
        else:
            self._strokes_in_a_row = 0
        strong_squared = _STRONG_MILLI_G[self.sensitivity] ** 2
        # A stroke ends at half the force that starts one, so that a tremor does not split it.
        if self._stroke_samples and (
            4 * force_squared < strong_squared or _dot(force, self._stroke) < 0
        ):
            self._end_stroke()
        if force_squared >= strong_squared:
            self._stroke_samples += 1
            for axis in range(3):
                self._stroke[axis] += (force[axis] - self._stroke[axis]) // self._stroke_samples
            if felt_squared > _MORE_THAN_A_TILT_MILLI_G**2:
                self._is_more_than_a_tilt = True

    def _end_stroke(self) -> None:
        if self._stroke_samples >= _SHORTEST_STROKE_SAMPLES:
            # Once the dice tumble, any stroke keeps them going: a ragged shake rolls only once.
            if self._strokes_in_a_row < _STROKES_IN_A_SHAKE:
                self._count_stroke()
            self._swing_samples = 0
            self._last_stroke, self._stroke = self._stroke, self._last_stroke
        self._stroke_samples = 0

    def _count_stroke(self) -> None:
        is_in_time = self._strokes_in_a_row and self._swing_samples <= _LONGEST_SWING_SAMPLES
        if not is_in_time or not _undoes(self._stroke, self._last_stroke) or self._is_a_bounce():
            self._strokes_in_a_row = 1
            self._is_more_than_a_tilt = False
        elif self._is_more_than_a_tilt or self._strokes_in_a_row < _STROKES_IN_A_SHAKE - 1:
            self._strokes_in_a_row += 1  # a rocking tilt stays one stroke short

    def _is_a_bounce(self) -> bool:
        stroke, gravity = self._stroke, self._gravity
        stroke_milli_g: float = _dot(stroke, stroke) ** 0.5
        gravity_milli_g: float = _dot(gravity, gravity) ** 0.5
        return (
            self._swing_samples >= _SHORTEST_BOUNCE_SAMPLES
            and stroke_milli_g < _STRONG_MILLI_G[self.sensitivity] + _BOUNCE_MARGIN_MILLI_G
            and abs(_dot(stroke, gravity)) > _VERTICAL_COSINE * stroke_milli_g * gravity_milli_g
        )


def _undoes(stroke: list[int], last: list[int]) -> bool:
    """Whether they are equal and opposite: their sum is a small part of their difference."""
    stroke_squared, last_squared = _dot(stroke, stroke), _dot(last, last)
    sum_squared = stroke_squared + last_squared + 2 * _dot(stroke, last)
    difference_squared = stroke_squared + last_squared - 2 * _dot(stroke, last)
    is_firm = min(stroke_squared, last_squared) > _FIRM_MILLI_G**2
    parts = _PARTS_IF_FIRM if is_firm else _PARTS_IF_GENTLE
    return sum_squared < difference_squared // (parts * parts)


def _dot(first: list[int], second: list[int]) -> int:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]
