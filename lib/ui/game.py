"""What the shared menus know of a game: its description, and a session of it."""

from __future__ import annotations

from ui.tabletop import WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Match, Table
    from ui import Steps
    from ui.console import Console

    Loader = Callable[[Console], Steps]  # imports a scene and calls it, for `run_and_unload`
    Page = tuple[str, Loader]  # a row of a menu: the key of its text, and where it leads


class Game:
    """`name` also names its portraits, help pictures, and topics `NAME_menus` and `_help`."""

    def __init__(
        self,
        name: str,
        seats: range,
        levels: tuple[int, ...],
        options: tuple[tuple[int, str], ...],
        help_pages: int,
        open_session: Callable[[Console, Table, bytes], GameSession],
        title_pages: tuple[Page, ...] = (),
        score_pages: tuple[Callable[[Console, str], None], ...] = (),
        ai_benchmarks: Callable[[], list[Callable[[], object]]] = list,
    ) -> None:
        self.name = name
        self.seats = seats
        self.levels = levels
        self.options = options  # each one's bit of `Table.options`, and the key of its texts
        self.help_pages = help_pages
        self.open_session = (
            open_session  # loads the game; takes the state of a saved match, or b"" for a new one
        )
        self.title_pages = title_pages
        self.score_pages = score_pages  # each draws one page of the scores, with those hints
        self.ai_benchmarks = ai_benchmarks  # of its computer player, for the self-test to time


class GameSession:
    """A match and its scenes. Each game has a subclass, in which `match` has the game's type."""

    match: Match

    def __init__(self, console: Console) -> None:
        self._console = console

    def play(self) -> Steps:
        """From where the match stands to its end. It is called afresh when it must be redrawn."""
        raise NotImplementedError

    def free_screen(self) -> None:
        """Make room for a side page of the pause."""

    def follow_settings(self) -> None:
        """After a side page: load any large picture, before the pause breaks up the free heap."""

    def prepare_screen(self) -> None:
        """Build again what was freed, while the pause is being read."""

    def pause_pages(self) -> list[Page]:
        return []

    def ending_pages(self) -> list[Page]:
        return []

    def ending_words(self) -> str:
        raise NotImplementedError

    def show_result(self) -> None:
        """On the tabletop. A game adds its last position."""
        tabletop, match = self._console.tabletop, self.match
        tabletop.lay(match.table.game, match.table.colours)
        tabletop.winners = match.winners()
        tabletop.show(WON)

    def can_undo(self) -> bool:
        return self.match.can_undo()

    def next_challenge(self) -> Table | None:
        """A harder table to suggest after this game, if any."""
        return None

    def commit(self, record_lines: list[str]) -> None:
        """Call after every change to the match, with its lines: prints them, and saves."""
        for line in record_lines:
            print(line)
        self._console.saved_state.set_match(self.match)
        self._console.power.stay_awake()

    def undo(self) -> None:
        self._console.save.count_wins(self.match, -1)
        self.commit(self.match.undo())
