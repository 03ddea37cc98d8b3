"""The PyBadge, the EdgeBadge, and the PyBadge LC, which has no accelerometer."""

from __future__ import annotations

import keypad
from analogio import AnalogIn
from audioio import AudioOut
from digitalio import DigitalInOut

from hardware.battery import Battery
from hardware.boards.common_parts import fit_ring, fit_sensor_and_store
from hardware.buttons import SCAN_SECONDS, Buttons
from hardware.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    import board_definitions.pybadge as board  # so that mypy checks each pin

    from hardware.boards.catalogue import Settings
    from hardware.parts import Parts
else:
    import board


def fit(parts: Parts, settings: Settings) -> None:
    parts.buttons = Buttons(open_keys(8))
    fit_all_but_buttons(parts, settings)


def open_keys(count: int) -> keypad.ShiftRegisterKeys:
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=count,
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )


def fit_all_but_buttons(parts: Parts, settings: Settings) -> None:
    fit_ring(parts, settings)
    amplifier = DigitalInOut(board.SPEAKER_ENABLE)
    amplifier.switch_to_output(False)
    parts.speaker = Speaker(AudioOut(board.SPEAKER), amplifier)
    parts.battery = Battery(AnalogIn(board.A6))
    fit_sensor_and_store(parts, settings, flash_can_append=False)
