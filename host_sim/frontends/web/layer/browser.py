"""The page, as the layer sees it, and the board's clock."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class _Page(Protocol):
        """`Page` in page/board.js."""

        def showScreen(self, rgb565_address: int, texts: str, rows: str) -> None: ...
        def showTable(self, json: str) -> None: ...
        def setBacklight(self, brightness: float) -> None: ...
        def showRing(self, grb_hex: str) -> None: ...
        def sound(self, hz: int, duty: float) -> None: ...
        def nextKeyChange(self) -> int: ...
        def accelerationG(self, axis: int, ms_ago: int) -> float: ...
        def randomBelow(self, limit: int) -> int: ...
        def readFlash(self) -> str: ...
        def writeFlash(self, base64: str) -> bool: ...
        def noteFileRead(self, path: str) -> None: ...

    page: _Page
else:
    import _page as page  # noqa: F401

_TICKS_PERIOD_MS = 1 << 29


class Clock:
    """As in the simulator, time passes only between the firmware's steps."""

    def __init__(self) -> None:
        self.now_ms = 0

    def ticks_ms(self) -> int:
        return self.now_ms % _TICKS_PERIOD_MS


clock = Clock()
