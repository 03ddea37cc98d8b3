"""The boards that have a twin. Pins and modules are those of CircuitPython's own builds."""

from dataclasses import dataclass, replace

from host_sim.virtual.parts.flash import Flash, Rp2040Flash, Samd51Flash

# In the order of the PyBadge's shift register, and of PLOUF_BUTTON_PINS.
BUTTONS = ("b", "a", "start", "select", "right", "down", "up", "left")


@dataclass(frozen=True)
class Board:
    title: str
    board_id: str
    chip: str
    pins: dict[str, str]  # from the name in `board` to the processor's pin
    analog_pins: frozenset[str]
    flash: type[Flash]
    accelerometer_address: int | None
    # A Pico is a bare processor: its display, buttons and buzzer are wired as settings.toml says.
    bare: bool = False

    def can_be_i2c(self, scl: str, sda: str) -> bool:
        return not self.bare or (self._gpio(scl) % 4, self._gpio(sda) % 4) in ((1, 0), (3, 2))

    def can_be_spi(self, *clock_mosi_miso: str) -> bool:
        if not self.bare:
            return True
        numbers = [self._gpio(name) for name in clock_mosi_miso]
        one_port = len({number // 8 % 2 for number in numbers}) == 1
        return one_port and [number % 4 for number in numbers] == [2, 3, 0][: len(numbers)]

    def share_a_timer(self, one: str, other: str) -> bool:
        return self.bare and self._gpio(one) // 2 % 8 == self._gpio(other) // 2 % 8

    def _gpio(self, name: str) -> int:
        return int(self.pins[name].removeprefix("GPIO"))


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
    chip="samd51j19",
    pins=_pins(_ARCADA + "PB07=TFT_CS"),
    analog_pins=frozenset([f"PA0{n}" for n in range(2, 8)] + [f"PB0{n}" for n in range(10)]),
    flash=Samd51Flash,
    accelerometer_address=0x18,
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
    ),
    "pico": Board(
        title="Raspberry Pi Pico",
        board_id="raspberry_pi_pico",
        chip="rp2040",
        pins={f"GP{n}": f"GPIO{n}" for n in range(29)}
        | _pins("""
            GPIO23=SMPS_MODE GPIO24=VBUS_SENSE GPIO25=LED GPIO26=GP26_A0=A0 GPIO27=GP27_A1=A1
            GPIO28=GP28_A2=A2 GPIO29=A3=VOLTAGE_MONITOR
        """),
        analog_pins=frozenset(f"GPIO{n}" for n in range(26, 30)),
        flash=Rp2040Flash,
        accelerometer_address=0x18,
        bare=True,
    ),
}
