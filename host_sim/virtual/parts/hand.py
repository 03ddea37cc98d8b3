"""How the device is being moved: its acceleration, in g, at any moment."""

from collections.abc import Sequence

BOOT_MS = 300  # how long a hand waits after switching on
PRESS_MS = 70
RATE_HZ = 100
SAMPLE_US = 1_000_000 // RATE_HZ

Sample = tuple[float, float, float]
AT_REST: Sample = (0.0, 0.0, 1.0)


class Hand:
    def __init__(self) -> None:
        self._samples: Sequence[Sample] = ()
        self._start_us = 0
        self._repeat = False

    def play(self, samples: Sequence[Sample], start_us: int, repeat: bool = False) -> None:
        self._samples, self._start_us, self._repeat = samples, start_us, repeat

    def is_still_from(self, time_us: int) -> bool:
        return not self._repeat and time_us > self._start_us + len(self._samples) * SAMPLE_US

    def acceleration(self, time_us: int) -> Sample:
        index = (time_us - self._start_us - 1) // SAMPLE_US
        if self._repeat:
            index %= len(self._samples)
        return self._samples[index] if 0 <= index < len(self._samples) else AT_REST
