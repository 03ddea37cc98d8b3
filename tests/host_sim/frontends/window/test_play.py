"""The real window, under SDL's dummy drivers, driven by key and mouse events."""

import itertools
from pathlib import Path

import numpy as np
import platformdirs
import pytest

from host_sim.cli import main
from host_sim.frontends.table_view.colours import SKY
from host_sim.frontends.window import layout, loop, sound
from host_sim.frontends.window.arrangement import beside_the_table
from host_sim.frontends.window.canvas import POND
from host_sim.generators.case import shells
from host_sim.generators.case.solids import circle
from host_sim.virtual.parts.ring import Place

pygame = loop.pygame


class SteadyClock:
    """Every frame lasts 33 ms, and takes none."""

    def get_time(self):
        return 33

    def tick(self, frames_a_second):
        pass


def key(code, down=True, scancode=None, mod=0):
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.Event(kind, key=code, scancode=scancode or -code, mod=mod))


def tap(*codes, **details):
    for code in codes:
        key(code, **details)
        key(code, down=False, **details)


def place(x, y):
    """Of a point of the layout, which is centred in the window."""
    width, height = pygame.display.get_surface().get_size()
    zoom = min(width // layout.SIZE[0], height // layout.SIZE[1])
    left, top = (width - layout.SIZE[0] * zoom) // 2, (height - layout.SIZE[1] * zoom) // 2
    return round(left + x * zoom), round(top + y * zoom)


def pixels(box):
    x, y, across, down = box
    (left, top), (right, bottom) = place(x - across, y - down), place(x + across, y + down)
    return pygame.surfarray.array3d(pygame.display.get_surface())[left:right, top:bottom]


def frames(count):
    yield from range(count)


@pytest.fixture
def play(little_drive, tmp_path, monkeypatch, capsys):
    """Runs `plouf play`. The script goes on by one `yield` each frame, and then closes it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(pygame.time, "Clock", SteadyClock)

    def run(script, *options, code=None, files=None):
        def flip():
            if next(script, "over") == "over":
                pygame.event.post(pygame.Event(pygame.QUIT))

        monkeypatch.setattr(pygame.display, "flip", flip)
        drive = little_drive(code, files) if code else little_drive()
        status = main(["play", "--firmware", str(drive), *options])
        out, err = capsys.readouterr()
        presses = [line.split()[1] for line in out.splitlines() if line[0] == "#"]
        while presses[-2:] == ["Start", "Start"]:  # echoed into the record, each looks like a move
            presses.pop()
        return status, presses, err

    return run


def test_keys_arrive_in_order_however_fast_and_closing_saves(play):
    def script():
        tap(pygame.K_RETURN, pygame.K_a, pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_UP)
        yield from frames(15)
        tap(pygame.K_SPACE)
        yield from frames(25)

    assert play(script()) == (0, ["A", "A", "B", "Left", "Up", "Shaken", "Start"], "")
    assert Path("data/pybadge.nvm").read_bytes()[0] == 2


@pytest.mark.parametrize(
    ("letter", "scancode", "presses"),
    [
        ("ф", pygame.KSCAN_A, ["A"]),
        ("\N{GREEK SMALL LETTER ALPHA}", pygame.KSCAN_A, ["A"]),
        ("ש", pygame.KSCAN_A, ["A"]),
        ("и", pygame.KSCAN_B, ["B"]),
        ("\0", pygame.KSCAN_B, ["B"]),  # Arabic has two letters there, and SDL names neither
        ("ы", pygame.KSCAN_D, []),
        ("a", pygame.KSCAN_Q, ["A"]),  # AZERTY
        ("q", pygame.KSCAN_A, []),
    ],
)
def test_letters_work_in_any_layout(play, letter, scancode, presses):
    def script():
        tap(ord(letter), scancode=scancode)
        tap(pygame.K_b, mod=pygame.KMOD_LALT)
        yield from frames(3)

    assert play(script())[1] == [*presses, "Start"]


def test_a_click_presses_and_the_window_shows_the_screen_and_the_ring(play):
    def script():
        top_led = (*layout.leds_of((Place(0, 0),)).centres[0], 0.5, 0.5)
        dark, old = pixels(top_led), pixels(layout.SCREEN)
        position = place(*layout.place(layout.PLAN.size.b))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0)))
        yield from frames(4)
        assert dark[:, :, 1].max() < 80
        assert pixels(top_led)[:, :, 1].min() > 200
        assert pixels(layout.SCREEN).max() == 255
        assert not np.array_equal(old, pixels(layout.SCREEN))

    assert play(script())[:2] == (0, ["B", "Start"])


def test_on_a_small_laptop_the_screen_is_most_of_the_window(play, monkeypatch):
    def script():
        width, height = pygame.display.get_surface().get_size()
        assert width <= 1366 and height <= 700
        screen = pixels(layout.SCREEN)
        assert screen.shape[:2] == (800, 640)
        assert set(np.unique(screen)) == {0, 255}  # the firmware's own pixels, unblurred
        yield

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    assert play(script())[0] == 0


def test_f11_fills_the_desktop_and_comes_back(play):
    def script():
        before = pygame.display.get_window_size()
        tap(pygame.K_F11)
        yield
        assert pygame.display.is_fullscreen()
        assert pygame.display.get_window_size() == pygame.display.get_desktop_sizes()[0]
        assert pixels(layout.SCREEN).max() == 255
        tap(pygame.K_F11)
        yield
        assert not pygame.display.is_fullscreen()
        assert pygame.display.get_window_size() == before

    assert play(script())[:2] == (0, ["Start"])


def test_the_legend_follows_the_texts_that_the_firmware_reads(play):
    code = """
        import time
        for path in ("en/title", "fr/title", "en/name", "xx/title"):
            open("/lib/ui/texts/" + path + ".txt").read()
            time.sleep(0.5)
        time.sleep(99)
    """
    paths = ("en/title", "fr/title", "en/name", "xx/title")
    seen = []

    def script():
        for _ in paths:
            seen.append(pixels(layout.LEGEND).tobytes())
            yield from frames(15)

    play(script(), code=code, files={f"lib/ui/texts/{path}.txt": "" for path in paths})
    english, french, still_french, unknown = seen
    assert english == unknown != french == still_french


def test_the_frog_has_the_outline_of_the_printed_case(play):
    def script():
        window = pygame.display.get_surface()
        for point in itertools.product(range(-48, 49, 3), range(-99, 52, 3)):
            probe = circle(point, 1)
            is_drawn = window.get_at(place(*layout.place(point)))[:3] != POND
            if (probe - printed).is_empty():
                assert is_drawn, point
            elif (probe ^ printed).is_empty():
                assert not is_drawn, point
        yield

    printed = shells.outline_of(layout.PLAN)
    assert play(script())[0] == 0


def test_screenshots_never_overwrite(play):
    def script():
        tap(pygame.K_s, pygame.K_s)
        yield

    Path("plouf-002.png").write_text("mine")
    assert play(script(), "--gif", "film.gif")[:2] == (0, ["Start"])
    assert sorted(path.name[6:9] for path in Path().glob("plouf-*")) == ["001", "002", "003"]
    assert Path("plouf-002.png").read_text() == "mine"
    assert Path("film.gif").read_bytes().startswith(b"GIF89a")


def test_load_leaves_the_users_own_save_alone(play):
    Path("data").mkdir()
    Path("data/pybadge.nvm").write_bytes(b"\xff" * 8192)
    Path("game.txt").write_text("game pool\nplayers yellow green\n")
    status, presses, err = play(frames(1), "--load", "game.txt")
    assert (status, presses) == (0, ["A", "Start"])
    assert "--state" in err
    assert Path("data/pybadge.nvm").read_bytes() == b"\xff" * 8192


@pytest.mark.parametrize("audio", ["dummy", "none-such"])
def test_a_tone_is_played_if_there_is_a_sound_device(play, monkeypatch, audio):
    def script():
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == (audio == "dummy")
        yield

    monkeypatch.setenv("SDL_AUDIODRIVER", audio)
    code = "import board, pwmio, time\npwmio.PWMOut(board.GP14, duty_cycle=9000)\ntime.sleep(99)"
    assert play(script(), "--board", "pico", code=code) == (0, [], "")


def test_the_wave_has_the_tones_pitch():
    levels = np.frombuffer(sound.wave(523, 0.5), np.int16)
    hz = np.abs(np.fft.rfft(levels)).argmax() * sound.RATE_HZ / len(levels)
    assert hz == pytest.approx(523, abs=1)


def test_without_a_display_it_points_to_plouf_run(play, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    status, _, err = play(frames(1))
    assert (status, err.count("\n")) == (1, 1)
    assert "plouf run" in err


def pad(kind, instance_id=0, **details):
    pygame.event.post(pygame.Event(kind, instance_id=instance_id, **details))


def test_a_gamepad_has_the_standard_buttons_and_one_shakes(play):
    def script():
        for name in ("A", "B", "DPAD_LEFT", "GUIDE", "DPAD_UP", "START", "X"):
            button = getattr(pygame, "CONTROLLER_BUTTON_" + name)
            pad(pygame.CONTROLLERBUTTONDOWN, button=button)
            pad(pygame.CONTROLLERBUTTONUP, button=button)
        yield from frames(30)

    assert play(script())[1] == ["A", "B", "Left", "Up", "Start", "Shaken", "Start"]


def test_a_stick_presses_one_arm_once_and_an_unplugged_pad_lets_go(play):
    def script():
        across, down = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
        for axis, push in ((across, 0.7), (across, 0.5), (across, 0.7), (down, -0.65), (across, 0)):
            pad(pygame.CONTROLLERAXISMOTION, axis=axis, value=int(32767 * push))
        pad(pygame.CONTROLLERDEVICEREMOVED)
        tap(pygame.K_UP)
        yield from frames(8)

    assert play(script())[1] == ["Right", "Up", "Up", "Start"]


def test_a_wide_desktop_has_the_large_view_until_t_and_the_frog_can_be_clicked(play, monkeypatch):
    def script():
        window = pygame.display.get_surface()
        parts = beside_the_table(window.get_size())
        sky = parts.table.move(-2, 2).topright
        assert window.get_at(sky) == pygame.Color(SKY)
        position = parts.rect((*layout.place(layout.PLAN.size.b), 0, 0)).center
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))
        tap(pygame.K_t)
        yield from frames(3)
        assert window.get_at(sky)[:3] == POND

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert play(script())[:2] == (0, ["B", "Start"])


@pytest.mark.parametrize(
    "size", [(1366, 768), (1920, 1080), (3440, 1440), (3840, 2160), (900, 700)]
)
def test_nothing_overlaps_beside_the_large_view(size):
    parts = beside_the_table(size)
    rects = [parts.screen, parts.rect(layout.FROG), parts.legend, parts.table]
    assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(rects, 2))
    assert parts.table.width > size[0] / 2
