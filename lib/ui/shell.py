"""The one loop. It owns time and input, steps the current scene, and refreshes once a frame."""

from __future__ import annotations

import gc
import sys
import time

from adafruit_ticks import ticks_diff, ticks_ms
from displayio import Group
from micropython import const

from engine.save import LANGUAGE, SHAKE, SOUND, SPEED, VOLUME
from hardware.buttons import NONE, START, A, B
from ui import HEIGHT, WIDTH, modules, texts
from ui.colours import NIGHT
from ui.keeper import Keeper
from ui.power import Power
from ui.sound import Sound
from ui.sprites import box
from ui.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match, Table
    from engine.save import Save
    from hardware.parts import Parts
    from ui import Answer, Steps

_FRAME_MS = const(32)
_LONG_PRESS_MS = const(500)
_POLL_SECONDS = 0.004
_QUARTERS_OF_A_DELAY = (6, 4, 2)


class Shell:
    def __init__(self, parts: Parts, save: Save, trouble: str) -> None:
        self.parts = parts
        self.save = save
        self.keeper = Keeper(parts.store, save, trouble)
        self.sound = Sound(parts.speaker)
        self.match: Match | None = None
        self.table: Table | None = None  # of the game to set up or start; None to continue
        self.last: Table | None = None  # of the last game, for the next set-up to start from
        self.notices: list[str] = []  # texts to show before the next scene
        self.fault = ""
        self.pressed = NONE  # in this frame
        self.skipping = False  # a press cuts delays short, until the scene next waits for one
        self.may_run_on = False  # a scene sets this to let a long press of A set `running_on`
        self.running_on = False  # nothing waits or delays, until the next press or scene
        self.playing = self.deaf = False
        self.unread = NONE  # a press that came while the scene was deaf
        self.frame_ms = _FRAME_MS
        self.power = Power(self)
        self.status = Status()
        self.group = Group()
        self.start = ticks_ms()  # of this frame
        self.kept = list(sys.modules)  # loaded for good
        parts.display.auto_refresh = False
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.save.settings
        self.power.light(4)
        self.sound.set_volume(settings[SOUND] * (settings[VOLUME] + 1))
        self.parts.shaker.sensitivity = settings[SHAKE]
        texts.language = settings[LANGUAGE]

    def play(self, name: str) -> str:
        """Run a scene to its end, and return the name of the next."""
        self._clear()
        shown = "menus.notice" if self.notices else name
        scene = modules.load("ui." + shown).scene(self)
        try:
            while True:
                next(scene)
                self._next_frame()
                if self.playing and (self.pressed == START or self.notices):
                    return "menus.pause"
                if self.notices and (shown == "menus.title" or shown == "menus.pause"):
                    return name
        except StopIteration as end:
            return end.value or name

    def abandon(self, fault: str) -> None:
        """Drop whatever a fault may have spoiled. The save still holds the last good game."""
        self.fault = fault
        self.match = self.table = None
        self.notices.clear()

    def stage(self, colour: int = NIGHT, playing: bool = False) -> Group:
        """A new, empty screen. While `playing`, Start pauses."""
        self.playing = playing
        while len(self.group):
            self.group.pop()
        gc.collect()
        self.group, stage = Group(), Group()
        box(self.group, 0, 0, WIDTH, HEIGHT, colour)
        self.group.append(stage)
        self.group.append(self.status.group)
        self.parts.display.root_group = self.group
        return stage

    def keep(self) -> None:
        """Call after every roll and move."""
        assert self.match
        self.keeper.keep(self.match)
        self.power.stay_awake()

    def undo(self) -> None:
        assert self.match
        self.save.count_wins(self.match, -1)
        self.match.undo()
        self.keep()

    def home(self, before: str) -> str:
        """Where a side screen leads: to the pause, or else to the title, or `before` with B."""
        if self.match:
            return "menus.pause"
        return before if self.pressed == B else "menus.title"

    def press(self) -> Answer:
        self.skipping = False
        yield
        if self.pressed == NONE:
            gc.collect()  # unnoticed now; and what is kept next then settles low in the heap
        while self.pressed == NONE:
            yield
        return self.pressed

    def delay(self, frames: int) -> Steps:
        """Let frames pass, at the chosen speed, unless a press skips them."""
        for _ in range((frames * _QUARTERS_OF_A_DELAY[self.save.settings[SPEED]] + 3) // 4):
            if self.skipping or self.running_on:
                return
            yield
            self.skipping = self.pressed != NONE

    def breathe(self, hurry: bool = False) -> Steps:
        """End a full frame without reading presses. In a hurry, the next follows at once."""
        self.deaf = True
        self.frame_ms = 0 if hurry else _FRAME_MS
        yield

    def _clear(self) -> None:
        """Free the last scene. The screen keeps its picture until the next refresh."""
        self.sound.stop()
        self.parts.shaker.listen(False)
        self.parts.ring.clear()
        self.parts.ring.show()
        self.skipping = self.may_run_on = self.running_on = False
        self.stage()
        texts.load()
        modules.unload("ui.", self.kept)
        if not self.match:
            modules.unload("engine.", self.kept)

    def _next_frame(self) -> None:
        parts, power = self.parts, self.power
        self.status.update(self.keeper.is_current(), parts.battery)
        parts.ring.show()
        parts.display.refresh()
        self.sound.update()
        if self.keeper.is_due():
            self.sound.stop()  # a note would drag on while the flash is written
            self.keeper.flush()

        self._read()
        end = ticks_ms()
        elapsed_ms = ticks_diff(end, self.start)
        self.start = end
        self.keeper.pass_time(elapsed_ms)
        if self.pressed == START:
            self.keeper.flush()
        if power.pass_time(elapsed_ms):
            self._sleep()

    def _read(self) -> None:
        """Wait for the frame to end. A press ends it early."""
        buttons = self.parts.buttons
        while self.unread == NONE:
            self.unread = buttons.next_press()
            if self.unread != NONE or ticks_diff(ticks_ms(), self.start) >= self.frame_ms:
                break
            time.sleep(_POLL_SECONDS)
        self.pressed = NONE
        if not self.deaf:
            self.pressed, self.unread = self.unread, NONE
        if self.pressed != NONE:
            self.running_on = False
            self.power.stay_awake()
        elif self.may_run_on and not self.deaf and buttons.held_ms(A) >= _LONG_PRESS_MS:
            self.running_on = True
        self.deaf = False
        self.frame_ms = _FRAME_MS

    def _sleep(self) -> None:
        parts = self.parts
        self.sound.set_volume(0)
        listening = parts.shaker.listening
        parts.shaker.listen(False)
        self.power.light(0)
        parts.ring.show()
        self.keeper.flush()
        while parts.buttons.next_press() == NONE:
            time.sleep(20 * _POLL_SECONDS)
        parts.buttons.ignore_hold()
        parts.shaker.listen(listening)
        self.start = ticks_ms()
        self.power.stay_awake()
        self.apply_settings()
