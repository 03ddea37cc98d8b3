"""The game as the whole table may see it. The ring and the large view draw only from this.

Scenes keep it level with the screen, so it never tells of a roll or a move before the screen does.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Jump = tuple[int, int, int, int]  # the seat, its frog, the cell that it leaves, and its landing

NOBODY = -1

# What is going on. STONE is for finishing a round of Le Fion de Poule, and for taking a stone.
WAITING, SHAKING, ROLLED, CHOOSING, MOVING, SCORING, STONE, WON = range(8)


class Tabletop:
    def __init__(self) -> None:
        self.changes = 0  # rises whenever anything below has changed
        self.lay("", [])

    def lay(self, game: str, colours: list[int]) -> None:
        """For another game, or with "" for none."""
        self.game = game
        self.colours = colours  # by seat
        self.turn = NOBODY  # nobody's too when all throw together
        self.dice: tuple[int, ...] = ()  # this turn's roll, or the fion
        self.winners: list[int] = []  # of the game, or in STONE of the round or a stone

        # Pool Party.
        self.cells = bytearray()  # frogs 1 to 5 of each seat in turn; 0 is the tower
        self.rays: list[tuple[int, int, bool]] = []  # a seat's best ray, its frogs, and a threat
        self.jump: Jump | None = None  # being chosen, or as far as it has got
        self.jumps: list[Jump] = []  # of the latest move; another seat's among them is a push

        # Le Fion de Poule.
        self.eggs: list[int] = []  # by seat
        self.hands: list[list[int]] = []  # by seat, the faces of a throw until its eggs move
        self.stones: list[int] = []  # by seat
        self.stones_left = 0
        self.senders: list[int] = []  # the seats whose eggs are travelling
        self.flight = 0  # how far, in eighths of the way to the next seat; negative to the previous
        self.show(WAITING)

    def show(self, phase: int) -> None:
        """Call after any change."""
        self.phase = phase
        self.changes += 1
