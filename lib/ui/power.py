"""Spares the battery when the console is left alone, and warns when it runs low."""

from __future__ import annotations

from micropython import const

from engine.save import RING, RING_TURN, SCREEN
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Shell

_DIM_AFTER_MS = const(60_000)
_SLEEP_AFTER_MS = const(180_000)
_MEASURE_EVERY_MS = const(2_000)
_RING_LEVELS = (0, 12, 28, 60, 120)


class Power:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.alone_ms = self.rest_ms = self.level = 0
        self.warned = False

    def light(self, level: int) -> None:
        """Set the screen and the ring to this many quarters of the chosen brightness."""
        parts, settings = self.shell.parts, self.shell.save.settings
        self.level = level
        parts.display.brightness = (settings[SCREEN] + 1) * level / 16
        parts.ring.adjust(_RING_LEVELS[settings[RING]] * level // 4, settings[RING_TURN])

    def stay_awake(self) -> None:
        self.alone_ms = 0
        if self.level < 4:
            self.light(4)

    def pass_time(self, elapsed_ms: int) -> bool:
        """True when it is time to sleep."""
        self.rest_ms -= elapsed_ms
        if self.rest_ms < 0:
            self.rest_ms = _MEASURE_EVERY_MS
            self._check()
        self.alone_ms += elapsed_ms
        if self.alone_ms >= _DIM_AFTER_MS and self.level > 1:
            self.light(1)
        return self.alone_ms >= _SLEEP_AFTER_MS

    def _check(self) -> None:
        battery = self.shell.parts.battery
        if battery:
            battery.measure()
            if battery.bars > 1:
                self.warned = False
            elif not (battery.bars or self.warned):
                self.warned = True
                self.shell.keeper.flush()
                self.shell.notices.append(say("low battery"))
