"""Virtual time, and the thread that runs the firmware in it.

The host and the firmware take turns: exactly one of them runs at any moment, so a run repeats
exactly. Time passes only while the firmware sleeps.
"""

import ctypes
import heapq
import itertools
import sys
import threading
import time
import traceback
from collections.abc import Callable

STALL_CPU_SECONDS = 10.0
_WATCH_SECONDS = 0.1
_HALT_TRIES = 50
# A loop that polls and never sleeps must see time pass; one that sleeps pays nothing.
_FREE_POLLS = 200
_POLL_US = 250


class Halt(BaseException):
    """Unwinds the firmware's thread when the power goes or the program is replaced."""


class Clock:
    def __init__(self, on_stall: Callable[[traceback.StackSummary], None]) -> None:
        self.now_us = 0
        self.halting = False
        self._on_stall = on_stall
        self._deadline_us = 0
        self._next_stop_us = 0
        self._polls = 0
        self._timers: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._thread: threading.Thread | None = None
        self._failure: BaseException | None = None
        self._firmware_turn, self._host_turn = _taken_lock(), _taken_lock()

    # The host's side.

    def start(self, program: Callable[[], None]) -> None:
        """Replaces the running program. The new one begins at the next `run`."""
        self.halt()
        self.halting = False
        self._firmware_turn, self._host_turn = _taken_lock(), _taken_lock()
        self._thread = threading.Thread(target=self._main, args=(program,), daemon=True)
        self._thread.name = "firmware"
        self._thread.start()

    def run(self, duration_us: int) -> None:
        self._deadline_us = self.now_us + duration_us
        if self._thread:
            self._next_stop_us = 0
            self._give_turn(self._thread)
            if self.halting:
                self.halt()
        self.now_us = self._deadline_us
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def halt(self) -> None:
        thread, self._thread = self._thread, None
        self.halting = True
        self._next_stop_us = 0
        self._timers.clear()
        if thread:
            # More than once: Ctrl-C may have caught the firmware in the middle of its turn, and
            # a bare `except` can swallow the interruption.
            for _ in range(_HALT_TRIES):
                if self._firmware_turn.locked():
                    self._firmware_turn.release()
                thread.join(_WATCH_SECONDS)
                if not thread.is_alive():
                    break
                _interrupt(thread)

    def _give_turn(self, thread: threading.Thread) -> None:
        self._firmware_turn.release()
        seen_us, since = -1, 0.0
        while not self._host_turn.acquire(timeout=_WATCH_SECONDS):
            # Processor time, so that neither a busy machine nor a debugger looks like a hang.
            if self.now_us != seen_us:
                seen_us, since = self.now_us, time.process_time()
            elif time.process_time() - since > STALL_CPU_SECONDS:
                self._on_stall(traceback.extract_stack(sys._current_frames()[thread.ident or 0]))
                self.halting = True
                return

    # The firmware's side.

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        whole_ms = int(seconds * 1000 + 0.5)  # all that the board's sleep can tell apart
        if not whole_ms:
            self.poll()
            return
        self._polls = 0
        wake_us = self.now_us + whole_ms * 1000
        if wake_us < self._next_stop_us:
            self.now_us = wake_us
        else:
            self._pass_until(wake_us)

    def poll(self) -> None:
        """Notes that the firmware has looked at the time or at an input."""
        self._polls += 1
        if self._polls > _FREE_POLLS:
            self._pass_until(self.now_us + _POLL_US)

    def call_at(self, when_us: int, action: Callable[[], None]) -> None:
        """Stands for an interrupt: `action` runs during the sleep that covers that moment."""
        heapq.heappush(self._timers, (when_us, next(self._order), action))
        self._next_stop_us = min(self._next_stop_us, when_us)

    def cancel_timers(self) -> None:
        self._timers.clear()

    def _pass_until(self, wake_us: int) -> None:
        timers = self._timers
        while not self.halting:
            while timers and timers[0][0] <= min(wake_us, self._deadline_us):
                when_us, _, action = heapq.heappop(timers)
                self.now_us = max(self.now_us, when_us)
                action()
            if wake_us <= self._deadline_us:
                self.now_us = wake_us
                self._next_stop_us = self._deadline_us
                if timers:
                    self._next_stop_us = min(self._deadline_us, timers[0][0])
                return
            self.now_us = self._deadline_us
            self._host_turn.release()
            self._firmware_turn.acquire()
        raise Halt

    def _main(self, program: Callable[[], None]) -> None:
        host_turn = self._host_turn
        try:
            self._firmware_turn.acquire()
            if not self.halting:
                program()
        except Halt:
            pass
        except BaseException as failure:  # of the simulator itself: the host raises it again
            self._failure = failure
        finally:
            self.halting = True
            if host_turn.locked():
                host_turn.release()


def _taken_lock() -> threading.Lock:
    lock = threading.Lock()
    lock.acquire()
    return lock


def _interrupt(thread: threading.Thread) -> None:
    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(Halt))
