"""How long frames and animations last."""

from __future__ import annotations

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from engine.settings import SPEED
from hardware.buttons import NONE, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Steps
    from ui.controls import Controls

_FRAME_MS = 32
_LONG_DELAY_FRAMES = 12
_QUARTERS_OF_A_DELAY = (6, 4, 2)  # for each speed


class Pacing:
    """A press during a delay skips it, and those that follow, until the scene next waits."""

    def __init__(self, controls: Controls, settings: bytearray) -> None:
        self._controls = controls
        self._settings = settings
        self._frame_start_ms = ticks_ms()
        self.skips_wait = False  # the next frame follows this one at once
        self._is_collection_due = False
        self._is_skipping = False
        self._may_fast_forward = False
        self.is_fast_forwarding = False
        self._spare_time_work: Callable[[], bool] | None = None

    def delay(self, frames: int) -> Steps:
        """Let frames pass, at the chosen speed. Even when skipped, what has changed is drawn."""
        if self.is_skipping():
            yield from self.show_at_once()
            return
        quarters = _QUARTERS_OF_A_DELAY[self._settings[SPEED]]
        for frame in range((frames * quarters + 3) // 4):
            yield
            if self._controls.pressed != NONE or self.is_fast_forwarding:
                self._is_skipping = True
                return
            if frame == 0 and frames >= _LONG_DELAY_FRAMES:
                gc.collect()  # unnoticed now, and what is kept next then settles low in the heap

    def unskippable_delay(self, frames: int) -> Steps:
        """Frames that nothing cuts short. A press during them skips the delays that follow."""
        is_skipping = self._is_skipping
        for _ in range(frames):
            yield
            is_skipping = is_skipping or self._controls.pressed != NONE
        self._is_skipping = is_skipping

    def show_at_once(self) -> Steps:
        """Draw what there is and go straight on, as with work that is to be done behind a page."""
        self.skips_wait = True
        yield

    def show_and_collect(self) -> Steps:
        """Collect between frames, when the C stack has no stray pointer to the last scene."""
        self._is_collection_due = True
        yield from self.show_at_once()

    def is_skipping(self) -> bool:
        return self._is_skipping or self.is_fast_forwarding

    def stop_skipping(self) -> None:
        """For the start of something that the last press was not about."""
        self._is_skipping = False

    def allow_fast_forward(self, allowed: bool) -> None:
        """Then a long press of A skips every delay and throw, until the next press."""
        self._may_fast_forward = allowed
        self.is_fast_forwarding = False

    def work_in_spare_time(self, work: Callable[[], bool] | None) -> None:
        """`work` does a few milliseconds' worth, and tells whether it found anything to do."""
        self._spare_time_work = work

    # The loop's side.

    def has_time_left(self) -> bool:
        return not self.skips_wait and ticks_diff(ticks_ms(), self._frame_start_ms) < _FRAME_MS

    def use_spare_time(self) -> bool:
        return self._spare_time_work is not None and self._spare_time_work()

    def begin_frame(self) -> int:
        """Returns how many milliseconds the last one took."""
        if self._is_collection_due:
            self._is_collection_due = False
            gc.collect()
        self._is_skipping = self._is_skipping and self.skips_wait
        self.skips_wait = False
        if self._controls.pressed != NONE:
            self.is_fast_forwarding = False
        elif self._may_fast_forward and self._controls.is_long_press(A):
            self.is_fast_forwarding = True
        now_ms = ticks_ms()
        elapsed_ms: int = ticks_diff(now_ms, self._frame_start_ms)
        self._frame_start_ms = now_ms
        return elapsed_ms
