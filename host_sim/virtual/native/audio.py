"""audiocore, audioio and audiobusio, reduced to the pitch and loudness that they play."""

from itertools import pairwise
from typing import Any

from host_sim.virtual.native import checks
from host_sim.virtual.native.pins import PinOwner

_DAC_PINS = ("PA02", "PA05")
_MOST_SAMPLES_A_SECOND = 1_000_000
# A MAX98357A takes 8, 16, 32, 44.1, 48, 88.2 and 96 kHz. This model allows 5% either way.
_I2S_RATES_HZ = (8000, 16_000, 32_000, 44_100, 48_000, 88_200, 96_000)
_I2S_TOLERANCE = 0.05


class RawSample:
    def __init__(
        self,
        buffer: Any,
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        self._levels = memoryview(buffer)
        if self._levels.format not in "hHbB":
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        self._channels = checks.within(channel_count, 1, 2, "channel_count")
        self.sample_rate = sample_rate

    @property
    def sample_rate(self) -> int:
        return self._sample_rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        self._sample_rate = checks.within(rate, 1, 2**31 - 1, "sample_rate")

    def deinit(self) -> None:
        self._levels = memoryview(b"")

    def _sound(self) -> tuple[float, float, float]:
        """Pitch, loudness and length in seconds."""
        levels = self._levels.tolist()[:: self._channels]
        if not levels:
            raise ValueError(checks.DEINITIALISED)
        low, high = min(levels), max(levels)
        middle = (low + high) / 2
        cycles = sum(a <= middle < b for a, b in pairwise([*levels, levels[0]]))
        seconds = len(levels) / self._sample_rate
        return cycles / seconds, (high - low) / (256**self._levels.itemsize - 1), seconds


class _Output(PinOwner):
    def __init__(self, signal: object) -> None:
        super().__init__(signal)
        self._now_playing: object | None = None

    @property
    def playing(self) -> bool:
        self._live().circuit.clock.poll()
        return self._now_playing is not None

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        """As on the board, a new sample_rate is heard only from the next `play`."""
        wire = self._live()
        if sample.sample_rate > _MOST_SAMPLES_A_SECOND:
            raise ValueError(f"sample_rate must be <= {_MOST_SAMPLES_A_SECOND}")
        hz, loudness, seconds = sample._sound()
        self._now_playing = this_play = object()
        wire.on_tone(hz, loudness if self._is_heard(sample) else 0.0)

        def finish() -> None:
            if self._wire and self._now_playing is this_play:
                self.stop()

        if not loop:
            clock = wire.circuit.clock
            clock.call_at(clock.now_us + round(seconds * 1e6), finish)

    def stop(self) -> None:
        self._now_playing = None
        self._live().on_tone(0.0, 0.0)

    def _is_heard(self, sample: RawSample) -> bool:
        return True


class AudioOut(_Output):
    def __init__(self, left_channel: object, *, quiescent_value: int = 0x8000) -> None:
        if checks.pin(left_channel).pin not in _DAC_PINS:
            raise ValueError("Invalid left_channel pin")
        super().__init__(left_channel)


class I2SOut(_Output):
    def __init__(self, bit_clock: object, word_select: object, data: object) -> None:
        self._clocks = checks.free_pins(bit_clock, word_select, data)[:2]
        super().__init__(data)
        for wire in self._clocks:
            wire.claim()

    def deinit(self) -> None:
        super().deinit()
        while self._clocks:
            self._clocks.pop().release()

    def _is_heard(self, sample: RawSample) -> bool:
        circuit = self._live().circuit
        return self._clocks == [circuit.pins[name] for name in circuit.board.i2s_clocks] and any(
            abs(sample.sample_rate / rate_hz - 1) <= _I2S_TOLERANCE for rate_hz in _I2S_RATES_HZ
        )
