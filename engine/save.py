"""All that outlives the power switch, and how it is packed. docs/saves.md gives the format."""

from __future__ import annotations

import struct
from binascii import crc32

from engine import COLOURS, GAMES, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match

MAGIC = b"Plouf"
VERSION = 1

# Indexes into `Save.settings`, then how many values each has.
LANGUAGE, SOUND, VOLUME, SCREEN, RING, SPEED, SHAKE, RING_TURN, SELF_TESTS = range(9)
CHOICES = (2, 2, 4, 4, 5, 3, 4, 24, 256)

# Games won are counted for people by colour, and then for the computer.
WINNERS = len(COLOURS) + 1
_MOST = 0xFFFF


class Save:
    def __init__(self) -> None:
        self.settings = bytearray((0, 1, 1, 3, 2, 1, 2, 0, 0))
        self.faces = [0] * 12  # times each face came up: for people, then for the computer
        self.wins = [0] * (WINNERS * len(GAMES))
        self.game = b""  # the unfinished match, packed

    def count_wins(self, match: Match, change: int) -> None:
        table = match.table
        rows = [
            table.colours[seat] if table.levels[seat] == PERSON else WINNERS - 1
            for seat in match.winners()
        ]
        for row in set(rows):
            index = GAMES.index(table.game) * WINNERS + row
            self.wins[index] = max(0, min(self.wins[index] + change, _MOST))

    def pack(self) -> bytes:
        return b"".join(self.pieces())

    def pieces(self) -> list[bytes]:
        """The packed save in parts that a crowded heap has room for. The last is the checksum."""
        counts = struct.pack(f"<12IB{len(self.wins)}H", *(self.faces + [len(GAMES)] + self.wins))
        size = len(self.settings) + len(counts) + len(self.game)
        pieces = [MAGIC, struct.pack("<BH", VERSION, size), bytes(self.settings), counts, self.game]
        value = 0
        for data in pieces:
            value = crc32(data, value)
        # The last byte is never 0xFF, so that the end of a save shows in erased flash.
        return pieces + [struct.pack("<IB", value, 0)]
