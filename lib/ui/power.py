"""Spares the battery when the console is left alone, and notices when it runs low."""

from __future__ import annotations

from engine.settings import RING, RING_TURN, SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.parts import Parts

_DIM_AFTER_MS = 60_000
_SLEEP_AFTER_MS = 180_000
_MEASURE_EVERY_MS = 2_000
_RING_LEVELS = (0, 48, 72, 108, 160)  # in 256ths, for each value of the setting
_LEAST_RING_LEVEL = 40  # any lower, and a glow's orange would be red

# In quarters of the chosen brightness.
_DARK = 0
_DIM = 1
_BRIGHT = 4


class Power:
    def __init__(self, parts: Parts, settings: bytearray) -> None:
        self._parts = parts
        self._settings = settings
        self._alone_ms = 0
        self._until_measuring_ms = 0
        self._quarters = _DARK
        self._has_warned = False

    def wake(self) -> None:
        self._alone_ms = 0
        self._light(_BRIGHT)

    def stay_awake(self) -> None:
        self._alone_ms = 0
        if self._quarters != _BRIGHT:
            self.wake()

    def go_dark(self) -> None:
        self._light(_DARK)
        self._parts.ring.show()

    def is_sleepy(self) -> bool:
        return self._alone_ms >= _SLEEP_AFTER_MS

    def pass_time(self, elapsed_ms: int) -> None:
        self._until_measuring_ms -= elapsed_ms
        self._alone_ms += elapsed_ms
        if self._alone_ms >= _DIM_AFTER_MS and self._quarters == _BRIGHT:
            self._light(_DIM)

    def has_just_run_low(self) -> bool:
        """True once, and not again until the battery has been charged."""
        battery = self._parts.battery
        if self._until_measuring_ms >= 0:
            return False
        self._until_measuring_ms = _MEASURE_EVERY_MS
        if not battery:
            return False
        battery.measure()
        is_new = not (battery.bars or self._has_warned)
        self._has_warned = is_new or (self._has_warned and battery.bars <= 1)
        return is_new

    def _light(self, quarters: int) -> None:
        settings = self._settings
        self._quarters = quarters
        self._parts.display.brightness = (settings[SCREEN] + 1) * quarters / 16
        ring_level = _RING_LEVELS[settings[RING]] if quarters else 0
        if ring_level and quarters == _DIM:
            ring_level = max(ring_level // 2, _LEAST_RING_LEVEL)
        self._parts.ring.adjust(ring_level, settings[RING_TURN])
