"""Keeps a board's non-volatile memory in a file, from one run of the simulator to the next."""

from contextlib import AbstractContextManager
from pathlib import Path

import platformdirs

from hardware.slot_layout import SLOT_BYTES, SLOTS
from host_sim.errors import InputError
from host_sim.formats.output_files import claimed, explained, write_whole
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.parts.fram import SIZE as FRAM_BYTES

NVM, FRAM, SAVE_SLOTS = "nvm", "fram", "slots"  # each is its file's extension


def data_folder() -> Path:
    return platformdirs.user_data_path("plouf-handheld", appauthor=False)


class StateFile:
    def __init__(self, folder: Path | str, board: str, part: str = NVM) -> None:
        self.path = Path(folder) / f"{board}.{part}"
        self._part, self._size = {
            NVM: ("the board's memory", BOARDS[board].flash.SIZE),
            FRAM: ("the FRAM", FRAM_BYTES),
            SAVE_SLOTS: ("the set of save slots", SLOTS * SLOT_BYTES),
        }[part]

    def claim(self) -> AbstractContextManager[None]:
        """All of this board's files, for a command. A `Device` alone claims nothing."""
        refusal = (
            "another Plouf is playing the game saved here: close it, "
            "or give this one a folder of its own with --state DIR"
        )
        return claimed(self.path.parent, self.path.stem, refusal)

    def read(self) -> bytes | None:
        with explained("read it", self.path):
            if not self.path.exists():
                return None
            with open(self.path, "rb") as file:
                content = file.read(self._size + 1)
        if len(content) != self._size:
            reason = f"{self._part} is {self._size} bytes, and this file is not"
            raise InputError(f"{reason}: delete it to start blank", self.path)
        return content

    def write(self, content: bytes) -> None:
        write_whole(self.path, content)
