"""What the console is made of."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from hardware.battery import Battery
    from hardware.buttons import Buttons
    from hardware.buzzer import Buzzer
    from hardware.i2s_speaker import I2sSpeaker
    from hardware.ring import Ring
    from hardware.shake import Shaker
    from hardware.speaker import Speaker
    from hardware.store import Store

    AnySpeaker = Speaker | I2sSpeaker | Buzzer


class Parts:
    """`open_board` sets each of these."""

    display: BusDisplay
    buttons: Buttons
    shaker: Shaker
    speaker: AnySpeaker
    store: Store
    ring: Ring
    battery: Battery | None = None
    expects_sensor = True  # False where there is no motion sensor by design

    # For each line of settings.toml that could not be used: its key, its value, and the value
    # used in its place. That is "" if the part is left out.
    bad_settings: list[tuple[str, str, str]]
