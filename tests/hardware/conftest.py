"""Runs a few lines in place of code.py, on the real `hardware` package."""

import ast

import pytest

from host_sim.deploy.firmware import board_ids, firmware_files, write_folder
from host_sim.device import Device

OPENING = """
import sys, time
from hardware.boards import open_board
from hardware.buttons import *
parts = open_board()
def tell(value):
    print(repr(value))
def presses():
    while True:
        button = parts.buttons.next_press()
        if button == NONE:
            time.sleep(0.004)
        else:
            yield button
"""


class ProgramDevice(Device):
    def told(self):
        assert self.crash is None, self.crash
        return [ast.literal_eval(line) for line in self.console]


@pytest.fixture(scope="session")
def drive_for(tmp_path_factory):
    files = {
        name: content
        for name, content in firmware_files(board_ids()).items()
        if not name.startswith(("engine/", "lib/ui/"))
    }
    folders = {}

    def drive(program):
        if program not in folders:
            code = {"code.py": (OPENING + program + "\ntime.sleep(3600)").encode()}
            folders[program] = write_folder(files | code, tmp_path_factory.mktemp("drive"))
        return folders[program]

    return drive


@pytest.fixture
def run_program(drive_for):
    devices = []

    def start(program, board="pybadge", **options):
        devices.append(ProgramDevice(board, firmware=drive_for(program), **options))
        return devices[-1]

    yield start
    for device in devices:
        device.close()
