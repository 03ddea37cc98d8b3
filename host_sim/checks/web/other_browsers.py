"""Debian's Firefox and WebKitGTK, each by its own driver, and in real time."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from host_sim.errors import InputError

_WIDTH, _HEIGHT = 1366, 768


class Browser(NamedTuple):
    open: Callable[[str], object]
    run: Callable[[str], Any]  # the body of a function
    click: Callable[[str], object]  # with the mouse, on what a selector finds


@contextlib.contextmanager
def firefox() -> Iterator[Browser]:
    from marionette_driver.marionette import Marionette

    program = _program("firefox-esr", "firefox")
    with tempfile.TemporaryDirectory() as folder:
        driver = Marionette(bin=program, port=0, headless=True, workspace=folder, gecko_log=folder)
        try:
            driver.start_session()
            driver.set_window_rect(width=_WIDTH, height=_HEIGHT)
            yield Browser(
                driver.navigate,
                lambda script: driver.execute_script(script, sandbox=None),
                lambda selector: driver.find_element("css selector", selector).click(),
            )
        finally:
            driver.cleanup()


@contextlib.contextmanager
def webkit() -> Iterator[Browser]:
    from selenium import webdriver

    with _hidden_display() as display:
        service = webdriver.WebKitGTKService(
            _program("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(_WIDTH, _HEIGHT)
            yield Browser(
                driver.get,
                driver.execute_script,
                lambda selector: driver.find_element("css selector", selector).click(),
            )


@contextlib.contextmanager
def _hidden_display() -> Iterator[str]:
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def _program(*names: str) -> str:
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        raise InputError(f"there is no {names[0]}: .ci/run names the packages to install")
    return program
