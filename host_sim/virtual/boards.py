"""The virtual boards, each described by what it has. Pins are CircuitPython's own."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from host_sim.virtual.chips import RP2040, RP2350, SAMD51, Chip
from host_sim.virtual.parts.flash import Flash

# In the order of the PyBadge's shift register, and of PLOUF_BUTTON_PINS.
BUTTONS = ("b", "a", "start", "select", "right", "down", "up", "left")
ARROWS = BUTTONS[4:]


@dataclass(frozen=True)
class Wiring:
    """Pins go by their names in `board`."""

    ring: str
    display: list[str]  # SCK, MOSI, CS, DC, RESET
    backlight: str
    i2c: list[str]  # SCL, SDA
    buttons: list[str]  # none where a shift register reads them
    sound: str


class BatteryGauge(NamedTuple):
    pin: str
    divider: int  # the pin reads the battery's voltage divided by this


@dataclass(frozen=True)
class Board:
    title: str
    board_id: str
    chip: Chip
    pins: dict[str, str]  # from the name in `board` to the processor's pin
    heap_bytes: int  # free at boot; docs/boards.md says how each is known
    wiring: Wiring  # unless settings.toml says otherwise
    i2c_functions: dict[str, tuple[str, str]]  # those of `board`, with their SCL and SDA
    accelerometer_address: int | None = None
    battery_gauge: BatteryGauge | None = None
    opens_display: bool = False  # CircuitPython does, as `board.DISPLAY`
    shift_register: tuple[str, ...] = ()  # its clock, output and latch
    joystick: tuple[str, ...] = ()  # its X and Y, in place of the arrows
    amplifier_enable: str | None = None
    i2s_clocks: tuple[str, ...] = ()  # bit and word, where `wiring.sound` is an amplifier's data

    @property
    def flash(self) -> type[Flash]:
        return self.chip.flash

    def can_be_i2c(self, scl: str, sda: str) -> bool:
        return self.chip.can_be_i2c(self.pins[scl], self.pins[sda])

    def can_be_spi(self, *clock_mosi_miso: str) -> bool:
        return self.chip.can_be_spi(*(self.pins[name] for name in clock_mosi_miso))

    def share_a_timer(self, one: str, other: str) -> bool:
        return self.chip.share_a_timer(self.pins[one], self.pins[other])


def _pins(table: str) -> dict[str, str]:
    """Reads `PA02=A0=SPEAKER`: a processor's pin, then its names."""
    rows = (row.split("=") for row in table.split())
    return {name: pin for pin, *names in rows for name in names}


_ARCADA = """
    PA02=A0=SPEAKER PA05=A1 PB08=A2 PB09=A3 PA04=A4 PA06=A5 PB01=A6 PB04=A7=LIGHT PB03=A8=D2
    PB02=A9=D3 PB17=D0=RX PB16=D1=TX PA14=D4 PA16=D5 PA18=D6 PB14=D7=ACCELEROMETER_INTERRUPT
    PA15=D8=NEOPIXEL PA19=D9 PA20=D10 PA21=D11 PA22=D12 PA23=D13=LED PA12=SDA PA13=SCL PA17=SCK
    PB22=MISO PB23=MOSI PA27=SPEAKER_ENABLE PB00=BUTTON_LATCH PB30=BUTTON_OUT PB31=BUTTON_CLOCK
    PA01=TFT_LITE PB15=TFT_MOSI PB13=TFT_SCK PA00=TFT_RST PB05=TFT_DC
"""
_PYBADGE = Board(
    title="Adafruit PyBadge",
    board_id="pybadge",
    chip=SAMD51,
    pins=_pins(_ARCADA + "PB07=TFT_CS"),
    heap_bytes=140_000,
    wiring=Wiring(
        ring="D2",
        display=["TFT_SCK", "TFT_MOSI", "TFT_CS", "TFT_DC", "TFT_RST"],
        backlight="TFT_LITE",
        i2c=["SCL", "SDA"],
        buttons=[],
        sound="SPEAKER",
    ),
    i2c_functions={"I2C": ("SCL", "SDA"), "STEMMA_I2C": ("SCL", "SDA")},
    accelerometer_address=0x18,
    battery_gauge=BatteryGauge("A6", 2),
    opens_display=True,
    shift_register=("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    amplifier_enable="SPEAKER_ENABLE",
)
_PICO = Board(
    title="Raspberry Pi Pico",
    board_id="raspberry_pi_pico",
    chip=RP2040,
    pins={f"GP{n}": f"GPIO{n}" for n in range(29)}
    | _pins("""
        GPIO23=SMPS_MODE GPIO24=VBUS_SENSE GPIO25=LED GPIO26=GP26_A0=A0 GPIO27=GP27_A1=A1
        GPIO28=GP28_A2=A2 GPIO29=A3=VOLTAGE_MONITOR
    """),
    heap_bytes=171_088,
    wiring=Wiring(
        ring="GP22",
        display=["GP18", "GP19", "GP17", "GP20", "GP21"],
        backlight="GP16",
        i2c=["GP5", "GP4"],
        buttons=[f"GP{n}" for n in range(6, 14)],
        sound="GP14",
    ),
    i2c_functions={"STEMMA_I2C": ("GP5", "GP4")},
    accelerometer_address=0x18,
    battery_gauge=BatteryGauge("VOLTAGE_MONITOR", 3),
)
# The radio has GP23 to GP25, and the LED is on the radio.
_PICO_W = replace(
    _PICO,
    title="Raspberry Pi Pico W",
    board_id="raspberry_pi_pico_w",
    pins={name: pin for name, pin in _PICO.pins.items() if pin[-2:] not in ("23", "24", "25")},
    heap_bytes=183_000,
)
_SPRIG = replace(
    _PICO,
    title="Hack Club Sprig",
    board_id="hack_club_sprig",
    pins=_PICO.pins
    | _pins("""
        GPIO4=BLUE_LED GPIO5=BUTTON_W GPIO6=BUTTON_A GPIO7=BUTTON_S GPIO8=BUTTON_D GPIO9=AUDIO_DIN
        GPIO10=AUDIO_BCLK GPIO11=AUDIO_LRCLK GPIO12=BUTTON_I GPIO13=BUTTON_J GPIO14=BUTTON_K
        GPIO15=BUTTON_L GPIO16=MISO GPIO18=SCK GPIO19=MOSI GPIO21=CARD_CS GPIO28=WHITE_LED
    """),
    wiring=Wiring(
        ring="GP2",
        display=["SCK", "MOSI", "GP20", "GP22", "GP26"],
        backlight="GP17",
        i2c=["GP1", "GP0"],
        buttons=[f"BUTTON_{letter}" for letter in "KLIJDSWA"],
        sound="AUDIO_DIN",
    ),
    heap_bytes=165_000,
    i2c_functions={},
    accelerometer_address=None,
    opens_display=True,
    i2s_clocks=("AUDIO_BCLK", "AUDIO_LRCLK"),
)
BOARDS = {
    "pybadge": _PYBADGE,
    "pybadge-lc": replace(_PYBADGE, title="Adafruit PyBadge LC", accelerometer_address=None),
    "pygamer": replace(
        _PYBADGE,
        title="Adafruit PyGamer",
        board_id="pygamer",
        pins=_pins(_ARCADA + "PB12=TFT_CS PA14=SD_CS PB07=JOYSTICK_X PB06=JOYSTICK_Y"),
        accelerometer_address=0x19,
        joystick=("JOYSTICK_X", "JOYSTICK_Y"),
    ),
    "pico": _PICO,
    "pico-w": _PICO_W,
    "pico2": replace(
        _PICO,
        title="Raspberry Pi Pico 2",
        board_id="raspberry_pi_pico2",
        chip=RP2350,
        heap_bytes=400_000,
    ),
    "pico2-w": replace(
        _PICO_W,
        title="Raspberry Pi Pico 2 W",
        board_id="raspberry_pi_pico2_w",
        chip=RP2350,
        heap_bytes=350_000,
    ),
    "sprig": _SPRIG,
}
