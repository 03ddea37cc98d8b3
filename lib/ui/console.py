"""All that a scene can reach, each part with one job."""

from __future__ import annotations

from engine.settings import FAMILY_WORDS, LANGUAGE, RING, SHAKE, SOUND, VOLUME
from ui import texts
from ui.controls import Controls
from ui.lights import Lights
from ui.navigation import Navigator
from ui.pacing import Pacing
from ui.power import Power
from ui.saved_state import SavedState
from ui.screen import Screen
from ui.sound import Sound
from ui.tabletop import Tabletop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from hardware.parts import Parts


class Console:
    def __init__(self, parts: Parts, save: Save, problem: str, chip_notice: str) -> None:
        self.parts = parts
        self.save = save
        self.chip_notice = chip_notice  # the key of what to say of an FRAM at start-up, or ""
        self.controls = Controls(parts.buttons)
        self.pacing = Pacing(self.controls, save.settings)
        self.tabletop = Tabletop()
        self.screen = Screen(parts.display, self.tabletop)
        self.lights = Lights(parts.ring, self.tabletop)
        self.sound = Sound(parts.speaker)
        self.power = Power(parts, save.settings)
        self.saved_state = SavedState(parts.store, save, problem)
        self.navigator = Navigator(self.controls, self.screen, parts.shaker)
        self.apply_settings()

    def has_ring_on(self) -> bool:
        return bool(self.save.settings[RING])

    def clear_table(self) -> None:
        """No game is on show, and the ring is dark."""
        self.tabletop.lay("", [])
        self.lights.use(None)
        self.parts.ring.clear()

    def reset_outputs(self) -> None:
        """Undo whatever the last scene left running, and free its screen for the next."""
        self.screen.make_room()
        self.sound.stop()
        self.parts.shaker.listen(False)
        self.clear_table()
        self.pacing.allow_fast_forward(False)
        self.pacing.work_in_spare_time(None)

    def change_setting(self, setting: int, value: int) -> None:
        self.save.settings[setting] = value
        self.saved_state.scheduler.note_change()
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.save.settings
        self.power.wake()
        self.lights.redraw()
        self.sound.set_volume(settings[SOUND] * (settings[VOLUME] + 1))
        self.parts.shaker.sensitivity = settings[SHAKE]
        texts.set_language(settings[LANGUAGE], bool(settings[FAMILY_WORDS]))
