"""The one loop: step the scene, show it, save, and wait for a press or the end of the frame."""

from __future__ import annotations

from hardware.buttons import NONE, START
from ui import texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui import Steps
    from ui.console import Console

_NO_SLEEP = 0
_POLL_SECONDS = 0.004
_ASLEEP_POLL_SECONDS = 0.04
_WAKING_POLLS = 25  # then a button that is still down is taken to be stuck


def run(console: Console, scenes: Steps) -> Iterator[float]:
    """Never sleeps: it yields the seconds for its caller to sleep, at least once a frame."""
    controls, pacing = console.controls, console.pacing
    for _ in scenes:
        _show(console)
        yield _NO_SLEEP
        while console.screen.catch_up():
            yield _NO_SLEEP
        console.lights.update()  # after the screen, which answers the press
        texts.read_restored()  # now, so that the next press does not wait for it
        if console.saved_state.scheduler.is_due():
            _save(console)
        while controls.poll() == NONE and pacing.has_time_left():
            if not pacing.use_spare_time():
                yield _POLL_SECONDS
        _begin_frame(console)
        if console.power.is_sleepy():
            yield from _sleep(console)


def _show(console: Console) -> None:
    screen = console.screen
    screen.show_status(console.saved_state.scheduler.is_current(), console.parts.battery)
    if screen.refresh():
        console.controls.forget()  # whatever was pressed so far was meant for the old screen
    if not (console.pacing.skips_wait or console.saved_state.scheduler.is_due()):
        console.sound.update()


def _save(console: Console) -> None:
    console.sound.end_note()  # which would drag on while the flash is erased
    console.saved_state.scheduler.flush()


def _yield_to_usb(console: Console) -> None:
    """A computer that is plugged in can have the drive only after a restart."""
    store = console.parts.store
    if store.is_wanted_by_usb():
        _save(console)
        store.slots.release()


def _begin_frame(console: Console) -> None:
    scheduler, power = console.saved_state.scheduler, console.power
    elapsed_ms = console.pacing.begin_frame()
    scheduler.pass_time(elapsed_ms)
    console.lights.pass_time(elapsed_ms, console.controls.pressed != NONE)
    _yield_to_usb(console)
    if console.controls.pressed != NONE:
        power.stay_awake()
    if console.controls.pressed == START:
        _save(console)
    power.pass_time(elapsed_ms)
    if power.has_just_run_low():
        _save(console)
        console.navigator.announce(texts.say("low battery"))


def _sleep(console: Console) -> Iterator[float]:
    shaker = console.parts.shaker
    was_listening = shaker.listening
    shaker.listen(False)
    console.sound.set_volume(0)
    console.power.go_dark()
    console.saved_state.scheduler.flush()
    while console.controls.poll() == NONE:
        _yield_to_usb(console)
        yield _ASLEEP_POLL_SECONDS
    console.apply_settings()
    console.parts.ring.show()
    # A hand that wakes it often lands on several buttons, and none of them means anything.
    for _ in range(_WAKING_POLLS):
        yield _ASLEEP_POLL_SECONDS
        if console.controls.are_let_go():
            break
    console.controls.forget()
    shaker.listen(was_listening)
    console.pacing.begin_frame()
