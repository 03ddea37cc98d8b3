"""Spares the battery when the console is left alone, and warns when it runs low."""

from __future__ import annotations

from micropython import const

from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.parts import Parts
    from ui.keeper import Keeper

_DIM_AFTER_MS = const(60_000)
_SLEEP_AFTER_MS = const(180_000)
_MEASURE_EVERY_MS = const(2_000)
_DIMMED_QUARTERS = const(1)


class Power:
    def __init__(self, parts: Parts, keeper: Keeper, notices: list[str]) -> None:
        self._parts = parts
        self._keeper = keeper
        self._notices = notices
        self._alone_ms = self._unmeasured_ms = self._quarters = 0
        self._warned = False

    def set_brightness(self, screen_percent: int, ring_level: int, ring_turn: int) -> None:
        self._screen_percent = screen_percent
        self._ring_level = ring_level
        self._ring_turn = ring_turn
        self._alone_ms = 0
        self._light(4)

    def stay_awake(self) -> None:
        self._alone_ms = 0
        if self._quarters < 4:
            self._light(4)

    def pass_time(self, elapsed_ms: int) -> bool:
        """True when it is time to sleep."""
        self._unmeasured_ms += elapsed_ms
        if self._unmeasured_ms >= _MEASURE_EVERY_MS:
            self._unmeasured_ms = 0
            self._watch_battery()
        self._alone_ms += elapsed_ms
        if self._alone_ms >= _DIM_AFTER_MS and self._quarters > _DIMMED_QUARTERS:
            self._light(_DIMMED_QUARTERS)
        return self._alone_ms >= _SLEEP_AFTER_MS

    def sleep(self) -> None:
        self._light(0)
        self._parts.ring.show()
        self._keeper.flush()

    def _light(self, quarters: int) -> None:
        self._quarters = quarters
        self._parts.display.brightness = self._screen_percent * quarters / 400
        self._parts.ring.adjust(self._ring_level * quarters // 4, self._ring_turn)

    def _watch_battery(self) -> None:
        battery = self._parts.battery
        if battery:
            battery.measure()
            if battery.bars > 1:
                self._warned = False
            elif not (battery.bars or self._warned):
                self._warned = True
                self._keeper.flush()
                self._notices.append(say("low battery"))
