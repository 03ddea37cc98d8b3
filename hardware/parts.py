"""What the console is made of."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from hardware.battery import Battery
    from hardware.buttons import Buttons
    from hardware.buzzer import Buzzer
    from hardware.ring import Ring
    from hardware.shake import Shaker
    from hardware.speaker import Speaker
    from hardware.store import BlockStore


class Parts:
    """A board's `fit` sets each of these."""

    display: BusDisplay
    buttons: Buttons
    shaker: Shaker
    speaker: Speaker | Buzzer
    store: BlockStore
    ring: Ring
    battery: Battery | None = None

    def __init__(self) -> None:
        self.bad_settings: list[tuple[str, str, str]] = []  # name, value, and the default used
