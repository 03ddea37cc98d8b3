"""A speaker behind an amplifier, or a buzzer, heard as a series of tones."""

import math
from typing import NamedTuple

from host_sim.virtual.clock import Clock
from host_sim.virtual.log import Log
from host_sim.virtual.parts.wire import Wire


class Tone(NamedTuple):
    """What is heard from `time_ms` until the next tone. Silence is 0 Hz at loudness 0."""

    time_ms: int
    hz: float
    loudness: float  # from 0 to 1


class Speaker:
    def __init__(self, clock: Clock, signal: Wire, enable: Wire | None) -> None:
        self.tones = Log[Tone]()
        self.sounding = (0.0, 0.0)
        self._clock = clock
        self._signal = signal
        self._enable = enable
        self._input = (0.0, 0.0)
        signal.on_tone = self._play
        signal.on_change = self._follow_pwm
        if enable:
            enable.on_change = self._listen

    def _follow_pwm(self) -> None:
        hz, duty = self._signal.pwm or (0.0, 0.0)
        self._play(hz, round(math.sin(math.pi * duty), 4))  # the strength of the fundamental

    def _play(self, hz: float, loudness: float) -> None:
        self._input = (hz, loudness)
        self._listen()

    def _listen(self) -> None:
        audible = all(self._input) and (self._enable is None or self._enable.output)
        sounding = self._input if audible else (0.0, 0.0)
        if sounding != self.sounding:
            self.sounding = sounding
            self.tones.add(Tone(self._clock.now_us // 1000, *sounding))
