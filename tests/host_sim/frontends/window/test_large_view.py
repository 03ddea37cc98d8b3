"""The window's large view keeps level with the screen of Plouf's own firmware."""

from threading import Event

import pytest

from host_sim.checks.gallery.staging import continued, staged_save
from host_sim.frontends.window import loop
from host_sim.frontends.window.arrangement import beside_the_table
from host_sim.frontends.window.sdl import open_sdl

pygame = loop.pygame
SIZE = (540, 264)
FRAMES = 56


class SteadyClock:
    def get_time(self):
        return 32

    def tick(self, frames_a_second):
        pass


@pytest.fixture
def film(monkeypatch):
    """The screen and the large view in each frame, from a key's press until well after the roll."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.time, "Clock", SteadyClock)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(640, 400)])

    def run(record, dice, key):
        parts, closing, screens, views = beside_the_table(SIZE), Event(), [], []

        def flip():
            window = pygame.display.get_surface()
            for frames, rect in ((screens, parts.screen), (views, parts.table)):
                frames.append(hash(pygame.image.tobytes(window.subsurface(rect), "RGB")))
            if len(screens) == FRAMES:
                closing.set()

        monkeypatch.setattr(pygame.display, "flip", flip)
        with open_sdl(), continued(staged_save(record), dice, draw_every_frame=True) as device:
            for code in (pygame.K_t, key):
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=code, scancode=-code, mod=0))
            loop.run_window(device, closing)
        return screens, views

    return run


@pytest.mark.parametrize(
    ("record", "key"),
    [
        ("game pool; players orange blue", pygame.K_SPACE),
        ("game fion; players yellow green red", pygame.K_a),
    ],
)
def test_it_shows_a_roll_with_the_screen_and_never_before(film, record, key):
    """Two plays that differ only in the roll look the same until it is shown."""
    films = zip(film(record, [2, 3], key), film(record, [6, 5], key), strict=True)
    on_the_screen, in_the_view = (
        [one != other for one, other in zip(*pair, strict=True)].index(True) for pair in films
    )
    assert 0 < on_the_screen <= in_the_view <= on_the_screen + 1
