"""Hack Club's Sprig. It has no motion sensor, but one is used if it is added."""

from __future__ import annotations

import keypad
from audiobusio import I2SOut

from hardware.boards.common_parts import fit_ring, fit_sensor_and_store
from hardware.buttons import SCAN_SECONDS, Buttons
from hardware.i2s_speaker import I2sSpeaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    import board_definitions.hack_club_sprig as board  # so that mypy checks each pin

    from hardware.boards.catalogue import Settings
    from hardware.parts import Parts
else:
    import board


def fit(parts: Parts, settings: Settings) -> None:
    b_a_start_select = (board.BUTTON_K, board.BUTTON_L, board.BUTTON_I, board.BUTTON_J)
    right_down_up_left = (board.BUTTON_D, board.BUTTON_S, board.BUTTON_W, board.BUTTON_A)
    pins = b_a_start_select + right_down_up_left
    parts.buttons = Buttons(keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS))
    fit_ring(parts, settings)
    parts.speaker = I2sSpeaker(I2SOut(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN))
    parts.expects_sensor = False
    fit_sensor_and_store(parts, settings, flash_can_append=True)
