"""Going from scene to scene, and interrupting one with the pause or a notice."""

from __future__ import annotations

from hardware.buttons import START
from ui import modules, texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from hardware.shake import Shaker
    from ui import Frames, Result, Steps
    from ui.controls import Controls
    from ui.screen import Screen


def run_and_unload(load_scene: Callable[..., Frames[Result]], *arguments: object) -> Frames[Result]:
    """Run a scene, then free the code and the texts that it loaded.

    `load_scene` imports the scene and calls it, so that its import is among what is freed.
    """
    modules_before, topics_before = modules.mark(), texts.topics_loaded()
    result = yield from load_scene(*arguments)
    texts.keep_first(topics_before)
    modules.unload_since(modules_before)
    return result


class Navigator:
    def __init__(self, controls: Controls, screen: Screen, shaker: Shaker) -> None:
        self._controls = controls
        self._screen = screen
        self._shaker = shaker
        self._notices: list[str] = []
        self._screens_behind: list[Group | None] = []  # one for each modal scene that is open
        self._pausable_scene: Steps | None = None
        self.is_recovering = False

    def run_modal(
        self, load_scene: Callable[..., Frames[Result]], *arguments: object
    ) -> Frames[Result]:
        """`run_and_unload`, in front of the present screen, which then comes back as it was."""
        was_listening = self._shaker.listening
        self._shaker.listen(False)
        topics = texts.unload_topics()  # two screens at once are as much as the heap holds
        self._screens_behind.append(self._screen.detach())
        result = yield from run_and_unload(load_scene, *arguments)
        if (behind := self._screens_behind.pop()) is not None:
            self._screen.restore(behind)
            self._shaker.listen(was_listening)
        texts.restore_topics(topics)
        return result

    def pausable(
        self, start_scene: Callable[[], Steps], open_pause: Callable[[], Frames[bool]]
    ) -> Frames[bool]:
        """Run a scene, and open the pause in front of it whenever Start is pressed.

        The pause returns whether to resume. This returns True at the scene's end, or else False.
        """
        while True:
            # Asked before the scene's step, so that the scene never sees Start; and after it, since
            # a modal scene that Start has just closed hands the press on.
            if not self._is_pause_due() and not self._step(start_scene):
                is_finished = True
                break
            if self._is_pause_due():
                resumes = yield from self.run_modal(open_pause)
                self._controls.forget()  # the Start that closed it must not open it again
                if not resumes:
                    is_finished = False
                    break
            if self._pausable_scene:  # one that the pause dropped has nothing to show yet
                yield
        self._pausable_scene = None
        return is_finished

    def drop_paused_scene(self) -> None:
        """Resuming starts it afresh. Its screen is freed, unless the scene's owner keeps it."""
        self._pausable_scene = self._screens_behind[0] = None

    def announce(self, notice: str) -> None:
        """It is shown in front of whatever scene is running."""
        self._notices.append(notice)

    def with_notices(self, scenes: Steps, open_notice: Callable[[str], Steps]) -> Steps:
        for _ in scenes:
            while self._notices:
                yield from self.run_modal(open_notice, self._notices.pop(0))
            yield

    def drop_all_scenes(self) -> None:
        """After a fault: forget where we were, and free the screens that were kept."""
        self._screens_behind.clear()
        self._pausable_scene = None

    def recover(self, scene: Frames[bool]) -> Frames[bool]:
        """Run the scene that tells of a fault."""
        self.is_recovering = True
        goes_back = yield from scene
        self.is_recovering = False
        return goes_back

    def _step(self, start_scene: Callable[[], Steps]) -> bool:
        """False at its end. Not in `pausable`, whose locals would keep a dropped scene alive."""
        self._pausable_scene = self._pausable_scene or start_scene()
        for _ in self._pausable_scene:
            return True
        return False

    def _is_pause_due(self) -> bool:
        return self._controls.pressed == START and not self._screens_behind
