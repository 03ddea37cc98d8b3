"""Buttons, ring, sound and battery, through the real drivers."""

import pytest

from host_sim.virtual.boards import BUTTONS

SHIFT_KEYS = """keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True, max_events=4)"""
PICO_KEYS = (
    "keypad.Keys([getattr(board, f'GP{n}') for n in range(6, 14)], value_when_pressed=False)"
)
LISTEN = """
import board, keypad, time
keys, event = {}, keypad.Event()
while True:
    while keys.events.get_into(event):
        print(event.key_number, event.pressed)
    time.sleep(0.004)
"""


def events(*keys):
    return [f"{key} {pressed}" for key in keys for pressed in (True, False)]


@pytest.mark.parametrize(
    ("board", "keys", "count"),
    [("pybadge", SHIFT_KEYS, 8), ("pygamer", SHIFT_KEYS, 4), ("pico", PICO_KEYS, 8)],
)
def test_each_button_is_its_key_and_one_held_from_the_start_is_only_let_go(
    little_device, board, keys, count
):
    device = little_device(LISTEN.format(keys), board, held=["start"])
    device.press(*BUTTONS)
    assert device.console == ["2 False", *events(*range(count))]


def test_the_picos_buttons_are_wired_as_the_settings_say(little_device):
    settings = 'PLOUF_BUTTON_PINS = "GP13,GP12,GP11,GP10,GP9,GP8,GP7,GP6"'
    device = little_device(LISTEN.format(PICO_KEYS), "pico", settings=settings)
    device.press("b")
    assert device.console == events(7)


def test_unread_events_overflow(little_device):
    code = f"import board, keypad, time\nkeys = {SHIFT_KEYS}\ntime.sleep(1)\n"
    device = little_device(code + "print(len(keys.events), keys.events.overflowed)")
    device.press("a", "b", "a")
    device.wait(500)
    assert device.console == ["4 True"]


def test_the_joystick_and_the_battery_are_voltages(little_device):
    code = """
        import analogio, board, time
        inputs = [analogio.AnalogIn(pin) for pin in (board.JOYSTICK_X, board.JOYSTICK_Y, board.A6)]
        while True:
            print(*[each.value // 1000 for each in inputs])
            time.sleep(0.1)
    """
    device = little_device(code, "pygamer")
    device.set_button("left", True)
    device.set_button("down", True)
    device.battery_volts = 3.3
    device.wait(100)
    assert (device.console[0], device.console[-1]) == ("32 32 39", "0 65 32")


@pytest.mark.parametrize(
    ("settings", "pin", "place", "colour"),
    [
        ("", "D2", 2, (1, 2, 3)),
        ("PLOUF_RING_FIRST = 5", "D2", 21, (1, 2, 3)),
        ('PLOUF_RING_FIRST = 5\nPLOUF_RING_DIRECTION = "anticlockwise"', "D2", 3, (1, 2, 3)),
        ('PLOUF_RING_ORDER = "RGB"', "D2", 2, (2, 1, 3)),
        ('PLOUF_RING_ORDER = "GRBW"', "D2", 1, (1, 1, 3)),  # RGB bytes fall out of step
        ('PLOUF_RING_PIN = "D3"', "A9", 2, (1, 2, 3)),
        ('PLOUF_RING_PIN = "D3"', "D2", 2, (0, 0, 0)),
        (
            'PLOUF_RING_PIN = "SDA"\nPLOUF_RING_FIRST = 24\nPLOUF_RING_ORDER = "RRB"',
            "D2",
            2,
            (1, 2, 3),
        ),
    ],
)
def test_the_ring_is_seen_as_it_is_wired(little_device, settings, pin, place, colour):
    code = f"import board, neopixel\nneopixel.NeoPixel(board.{pin}, 24)[2] = (1, 2, 3)"
    assert little_device(code, settings=settings).ring()[place] == colour


def test_the_peak_current_outlives_the_frame_and_the_power(little_device):
    code = """
        import board, microcontroller, neopixel
        ring = neopixel.NeoPixel(board.D2, 120)
        if microcontroller.nvm[0]:
            microcontroller.nvm[0] = 0
            ring.fill(0xFFFFFF)
            ring.fill(0)
            ring[24] = 0xFF0000
    """
    device = little_device(code, settings="PLOUF_RINGS = 5")
    assert device.ring_bytes[72:75] == b"\x00\xff\x00"
    device.power_cycle()
    assert device.ring() == [(0, 0, 0)] * 120
    assert device.peak_ring_ma == 120 * 61


def test_the_speaker_is_heard_only_through_its_amplifier(little_device):
    device = little_device("""
        import array, audiocore, audioio, board, digitalio, time
        amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        output = audioio.AudioOut(board.SPEAKER)
        wave = audiocore.RawSample(array.array("H", [0, 0, 65535, 65535]), sample_rate=1760)
        output.play(wave, loop=True)
        time.sleep(0.01)
        amplifier.switch_to_output(True)
        time.sleep(0.01)
        wave.sample_rate = 400
        time.sleep(0.01)
        output.play(wave)
    """)
    assert device.tones == [(10, pytest.approx(440), 1), (30, 100, 1), (40, 0, 0)]


def test_the_buzzer_follows_its_pwm(little_device):
    code = """
        import board, pwmio, time
        buzzer = pwmio.PWMOut(board.GP14, variable_frequency=True)
        buzzer.frequency = 880
        buzzer.duty_cycle = 0x8000
        time.sleep(0.05)
        buzzer.duty_cycle = 0
    """
    assert little_device(code, "pico").tones == [(0, 880, 1), (50, 0, 0)]
