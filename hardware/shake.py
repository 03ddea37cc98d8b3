"""Tells a shake from a knock, a hand-over or a walk: it is strong strokes, to and fro."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.accelerometer import Accelerometer

# The force of a stroke in hundredths of g, for each sensitivity: off, low, normal, high.
_STROKE_FORCES = (0, 90, 52, 42)
_G = const(512)  # in a 12-bit sample, at ±4 g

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
        self.sensor = sensor
        self.listening = False
        self.gravity = [0, 0, 0]
        self.force = [0, 0, 0]
        self.direction = [0, 0, 0]  # of the last stroke

    def listen(self, listening: bool) -> None:
        """Start afresh, or stop. A sensor that has stopped answering gets another chance."""
        self.listening = False
        if listening and self.sensitivity and self.sensor:
            self.strokes = self.length = self.since_stroke = 0
            self.settled = False
            try:
                self.sensor.start()
                self.listening = True
            except (OSError, RuntimeError):
                pass

    def shaking(self) -> bool:
        """Take in the new samples. True from the fourth stroke until the hand stops."""
        if not (self.sensor and self.listening):
            return False
        try:
            count = self.sensor.read()
        except (OSError, RuntimeError):
            self.listening = False
            return False
        for sample in range(count):
            self._read(self.sensor.samples, 6 * sample)
        return self.strokes >= _STROKES_IN_A_SHAKE

    def _read(self, samples: bytearray, start: int) -> None:
        gravity, force, direction = self.gravity, self.force, self.direction
        total = dot = 0  # the force, times itself and times the last stroke
        for index in range(3):
            offset = start + 2 * index
            value = (((samples[offset + 1] ^ 0x80) - 0x80) << 4) + (samples[offset] >> 4)
            if not self.settled:
                gravity[index] = value * _GRAVITY_SAMPLES
                force[index] = 0
            value -= gravity[index] // _GRAVITY_SAMPLES
            gravity[index] += value
            value = force[index] = (force[index] + value * 100 // _G) // 2  # smooths out ringing
            total += value * value
            dot += value * direction[index]
        self.settled = True
        self.force_squared = total
        if self.since_stroke < _LONGEST_SWING:
            self.since_stroke += 1
        else:
            self.strokes = 0
        least = _STROKE_FORCES[self.sensitivity]
        if total < least * least or (self.strokes and dot >= 0):
            self.length = 0
            return
        self.length += 1  # of the stroke that may be under way
        if self.length >= _STROKE_SAMPLES and self.since_stroke >= _SHORTEST_SWING:
            self.strokes += 1
            self.length = self.since_stroke = 0
            for index in range(3):
                direction[index] = force[index]
