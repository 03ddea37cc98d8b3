"""All that outlives the power switch, and how it is packed. docs/saves.md gives the format."""

from __future__ import annotations

import struct
from binascii import crc32

from engine import COLOURS, GAMES, PERSON
from engine.settings import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match

    # Of a section. A match in play stays in pieces: a crowded heap has no block for it whole.
    Content = bytes | list[bytes]

MAGIC = b"Plouf"
VERSION = 2

# The numbers of the body's sections. A number is never used again for something else.
SETTINGS_SECTION = 1
FACES_SECTION = 2
WINS_SECTION = 3
GAME_SECTION = 4
TABLES_SECTION = 5
FINISHED_SECTION = 6
LADDER_SECTION = 7
PUZZLES_SECTION = 8
STAMP_SECTION = 9  # comes first, in every later version too
LAST_MOVE_SECTION = 10
SECTION_HEAD = "<BH"  # its number, and the length of what follows

STAMP = "<I4s"  # the save's number, and the id of the board that made it

FACE_COUNTS = 12
# Games won are counted for people by colour, and then for the computer.
WINNERS = len(COLOURS) + 1
_MOST_WINS = 0xFFFF


class Save:
    def __init__(self) -> None:
        self.number = 0  # rises with each save that is written
        self.board_id = b""
        self.settings = bytearray([default for _, _, default in ROWS])
        self.faces = [0] * FACE_COUNTS  # times each face came up: for people, then the computer
        self.wins = [0] * (WINNERS * len(GAMES))
        self.game: Content = b""  # the unfinished match, packed
        # The other sections, by number. Each is read by the code that owns it; one that nothing
        # here knows is carried along for the release that wrote it.
        self.sections: dict[int, Content] = {}

    def count_wins(self, match: Match, change: int) -> None:
        table = match.table
        rows = [
            table.colours[seat] if table.levels[seat] == PERSON else WINNERS - 1
            for seat in match.winners()
        ]
        for row in set(rows):
            index = GAMES.index(table.game) * WINNERS + row
            self.wins[index] = max(0, min(self.wins[index] + change, _MOST_WINS))

    def pack(self) -> bytes:
        return b"".join(self.pieces())

    def pieces(self) -> list[bytes]:
        """The packed save in parts that a crowded heap has room for. The last is the checksum."""
        sections = [
            (STAMP_SECTION, struct.pack(STAMP, self.number, self.board_id) if self.number else b""),
            (SETTINGS_SECTION, bytes(self.settings)),
            (FACES_SECTION, struct.pack(f"<{FACE_COUNTS}I", *self.faces)),
            (WINS_SECTION, struct.pack(f"<{len(self.wins)}H", *self.wins)),
            (GAME_SECTION, self.game),
        ]
        body: list[bytes] = []
        for number, content in sections + sorted(self.sections.items()):
            if content:
                parts = pieces_of(content)
                body.append(struct.pack(SECTION_HEAD, number, sum(map(len, parts))))
                body += parts
        pieces = [MAGIC, struct.pack("<BH", VERSION, sum(map(len, body)))] + body
        checksum = 0
        for piece in pieces:
            checksum = crc32(piece, checksum)
        # The last byte is never 0xFF, so that the end of a save shows in erased flash.
        return pieces + [struct.pack("<IB", checksum, 0)]


def pieces_of(content: Content) -> list[bytes]:
    return content if isinstance(content, list) else [content]
