"""Tells a shake from a knock, a hand-over or a walk: it is strong strokes, to and fro."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.accelerometer import Accelerometer

# The force of a stroke in hundredths of g, for each sensitivity: off, low, normal, high.
_STROKE_FORCES = (0, 90, 52, 42)
_G = const(512)

# In samples, of 10 ms.
_STROKE_SAMPLES = const(3)
_SHORTEST_SWING = const(5)
_LONGEST_SWING = const(40)
_STROKES_IN_A_SHAKE = const(4)
_GRAVITY_SAMPLES = const(32)


class Shaker:
    def __init__(self, sensor: Accelerometer | None) -> None:
        self.sensitivity = 0
        self.force_squared = 0  # of the last sample without gravity, in hundredths of g
        self._sensor = sensor
        self.listening = False
        self._gravity = [0, 0, 0]
        self._force = [0, 0, 0]
        self._stroke = [0, 0, 0]

    def listen(self, listening: bool) -> None:
        """Start afresh, or stop. A sensor that has stopped answering gets another chance."""
        self.listening = False
        if listening and self.sensitivity and self._sensor:
            self._strokes = self._strong_samples = self._since_stroke = 0
            self._settled = False
            try:
                self._sensor.start()
                self.listening = True
            except (OSError, RuntimeError):
                pass

    def shaking(self) -> bool:
        """Take in the new samples. True from the fourth stroke until the hand stops."""
        if not (self._sensor and self.listening):
            return False
        try:
            count = self._sensor.read()
        except (OSError, RuntimeError):
            self.listening = False
            return False
        for sample in range(count):
            self._follow(self._sensor.samples, 6 * sample)
        return self._strokes >= _STROKES_IN_A_SHAKE

    def _follow(self, samples: bytearray, start: int) -> None:
        gravity, force, stroke = self._gravity, self._force, self._stroke
        squared = along_stroke = 0
        for axis in range(3):
            low = start + 2 * axis
            value = (((samples[low + 1] ^ 0x80) - 0x80) << 4) + (samples[low] >> 4)
            if not self._settled:
                gravity[axis] = value * _GRAVITY_SAMPLES
                force[axis] = 0
            value -= gravity[axis] // _GRAVITY_SAMPLES
            gravity[axis] += value
            value = force[axis] = (force[axis] + value * 100 // _G) // 2  # smooths out ringing
            squared += value * value
            along_stroke += value * stroke[axis]
        self._settled = True
        self.force_squared = squared
        if self._since_stroke < _LONGEST_SWING:
            self._since_stroke += 1
        else:
            self._strokes = 0
        least = _STROKE_FORCES[self.sensitivity]
        if squared < least * least or (self._strokes and along_stroke >= 0):
            self._strong_samples = 0
            return
        self._strong_samples += 1
        if self._strong_samples >= _STROKE_SAMPLES and self._since_stroke >= _SHORTEST_SWING:
            self._strokes += 1
            self._strong_samples = self._since_stroke = 0
            for axis in range(3):
                stroke[axis] = force[axis]
