"""What an owner reads on the drive, and in a traceback."""

import re

import pytest

from host_sim import FIRMWARE_ROOT
from host_sim.deploy.firmware import compiled_firmware, write_folder
from host_sim.device import Device


@pytest.fixture(scope="module")
def drive():
    return compiled_firmware(["raspberry_pi_pico"])


def test_code_py_keeps_its_names_and_says_where_the_manual_is(drive):
    text = drive["code.py"].decode()
    for expected in ("\nfrom ui_app import frames\n", "README.md", "\nfinally:\n    steps.close()"):
        assert expected in text
    assert "__name__" not in text


def test_safemode_py_loses_only_the_dots_in_its_imports(drive):
    source = (FIRMWARE_ROOT / "hardware/safemode.py").read_text(encoding="utf-8")
    expected = source.replace("from hardware.", "from hardware_").splitlines()
    assert set(expected) <= set(drive["safemode.py"].decode().splitlines())


def test_a_crash_has_the_sources_lines_and_none_of_the_builds_names(drive, tmp_path):
    with Device("pico", firmware=write_folder(drive, tmp_path), dice=[99]) as device:
        device.press(*"aaaaa")
        device.wait(2000)
        device.press("a")
        device.wait(2000)
        assert re.search(r'lib.ui.loop\.py", line \d+\n', device.crash)
        assert ", in " not in device.crash
