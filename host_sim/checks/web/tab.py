"""The page in a tab of Chromium, worked as a `Device` is."""

import base64
import contextlib
import io
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from host_sim.errors import InputError
from host_sim.formats.trace_headings import STANDARD_GRAVITY_M_S2
from host_sim.virtual.parts.hand import PRESS_MS, SAMPLE_US, Sample
from host_sim.virtual.parts.ring import Colour

# What Playwright makes a browser's context from.
UPRIGHT = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
SIDEWAYS = UPRIGHT | {"viewport": {"width": 844, "height": 390}}
PC = {"viewport": {"width": 960, "height": 600}}  # too narrow for the large view
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}

_HERE = Path(__file__).parent
_FRAME_MS = 16  # of virtual_time.js
_KEYS = {"a": "Enter", "b": "Backspace", "start": "Escape", "select": "Tab", "shake": "Space"}
_OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextlib.contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright  # here, since `make test` does without it

    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        raise InputError("there is no Chromium: install it, or set CHROMIUM to its path")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # for whom its sandbox cannot start
    with sync_playwright() as playwright:
        options = {"executable_path": program, "args": _OFFLINE, "chromium_sandbox": not is_root}
        with playwright.chromium.launch(**options) as browser:
            yield browser


class Tab:
    """A phone is played by touch, and a PC by its keys."""

    def __init__(self, context: Any, url: str, *, virtual_time: bool = True) -> None:
        self.console: list[str] = []
        self.errors: list[str] = []
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self._has_virtual_time = virtual_time
        self._fingers: dict[str, dict[str, float]] = {}
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.add_init_script(path=_HERE / "probes.js")
        if virtual_time:
            self.page.add_init_script(path=_HERE / "virtual_time.js")
        if url:
            self.open(url)

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.wait_until_on()
        self._is_a_phone = self.page.evaluate("navigator.maxTouchPoints > 0")

    def wait_until_on(self) -> None:
        is_on = "probes.frames || !document.getElementById('halt').hidden"
        self.page.wait_for_function(is_on, polling=10)
        self.wait(100)

    def wait(self, ms: int) -> None:
        if self._has_virtual_time:
            self.page.evaluate("ms => passTime(ms)", ms)
        else:
            self.page.wait_for_timeout(ms)

    def set_button(self, button: str, down: bool) -> None:
        if not self._is_a_phone:
            key = _KEYS.get(button, f"Arrow{button.title()}")
            (self.page.keyboard.down if down else self.page.keyboard.up)(key)
            return
        if down:
            x, y, width, height = self.box(f"[data-control={button}]")
            number = max([finger["id"] for finger in self._fingers.values()], default=0) + 1
            self._fingers[button] = {"x": x + width / 2, "y": y + height / 2, "id": number}
        points = list(self._fingers.values()) if down else [self._fingers.pop(button)]
        touch = {"type": "touchStart" if down else "touchEnd", "touchPoints": points}
        self.devtools.send("Input.dispatchTouchEvent", touch)

    def hold(self, button: str, ms: int) -> None:
        self.set_button(button, True)
        self.wait(ms)
        self.set_button(button, False)
        self.wait(PRESS_MS)

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button, PRESS_MS)

    def move(self, samples: Sequence[Sample]) -> None:
        """Sends them as `devicemotion` events, at a phone's rate."""
        lasts_ms = len(samples) * SAMPLE_US // 1000
        chosen = [samples[ms * 1000 // SAMPLE_US] for ms in range(0, lasts_ms, _FRAME_MS)]
        readings = [[g * STANDARD_GRAVITY_M_S2 for g in sample] for sample in chosen]
        self.page.evaluate("given => passTime(...given)", [lasts_ms, readings])

    def box(self, selector: str) -> list[float]:
        """Its left, top, width and height."""
        return list(
            self.page.evaluate(
                """selector => {
                    const box = document.querySelector(selector).getBoundingClientRect();
                    return [box.x, box.y, box.width, box.height];
                }""",
                selector,
            )
        )

    def texts(self) -> list[str]:
        return str(self.page.evaluate("document.getElementById('screen').ariaLabel")).split("\n")

    def screen(self) -> Image.Image:
        address = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def take_pictures(self) -> list[int]:
        """The CRC-32 of each RGBA picture shown since it was last asked."""
        return list(self.page.evaluate("probes.pictures.splice(0)"))

    def ring(self) -> list[Colour]:
        sent = self.page.evaluate(
            "[...document.getElementById('ring').children].map(it => it.dataset.grb)"
        )
        return [(red, green, blue) for green, red, blue in map(bytes.fromhex, sent)]

    def _note(self, message: Any) -> None:
        (self.console if message.type == "log" else self.errors).append(message.text)
