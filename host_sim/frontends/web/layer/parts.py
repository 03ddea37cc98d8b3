"""The buttons, the buzzer, the ring and the flash."""

from binascii import a2b_base64, b2a_base64

from host_sim.stand_ins import Event

from .browser import clock, page

_NO_CHANGE = -1
_FULL_DUTY_CYCLE = 0x10000
_SHIFT_OF_EACH_CHANNEL = {"R": 16, "G": 8, "B": 0}
_FLASH_BYTES = 4096
_ERASED = b"\xff"


class Wiring:
    """A pin or a bus: a browser has nothing to connect."""

    def __init__(self, *pins: object, **options: object) -> None:
        pass


DigitalInOut = FourWire = I2C = SPI = Wiring


class EventQueue:
    overflowed = False

    def get_into(self, event: Event) -> bool:
        change = page.nextKeyChange()
        if change == _NO_CHANGE:
            return False
        event.key_number, event.pressed = change >> 1, bool(change & 1)
        event.timestamp = clock.ticks_ms()
        return True

    def clear(self) -> None:
        """The page's queue never overflows, and holds no press from before the start."""


class Keys(Wiring):
    events = EventQueue()

    def reset(self) -> None:
        pass


class PWMOut:
    def __init__(
        self, pin: Wiring, *, duty_cycle: int, frequency: int, variable_frequency: bool
    ) -> None:
        self.duty_cycle = duty_cycle
        self.frequency = frequency

    def __setattr__(self, name: str, value: int) -> None:
        object.__setattr__(self, name, value)
        if hasattr(self, "frequency"):
            page.sound(self.frequency, self.duty_cycle / _FULL_DUTY_CYCLE)


class PixelBuf:
    def __init__(self, size: int, *, byteorder: str, brightness: float, auto_write: bool) -> None:
        if auto_write:
            raise NotImplementedError("auto_write")
        self.brightness = brightness
        self._colours = [0] * size
        self._shifts = [_SHIFT_OF_EACH_CHANNEL[channel] for channel in byteorder]

    def __len__(self) -> int:
        return len(self._colours)

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    def fill(self, color: int) -> None:
        self._colours = [color] * len(self._colours)

    def show(self) -> None:
        in_256ths = int(self.brightness * 256)
        levels = [colour >> shift & 0xFF for colour in self._colours for shift in self._shifts]
        self._transmit(bytes([level * in_256ths >> 8 for level in levels]))

    def _transmit(self, buffer: bytes) -> None:
        raise NotImplementedError


def neopixel_write(digitalinout: Wiring, buf: bytes) -> None:
    page.showRing(buf.hex())


class Nvm:
    def __init__(self) -> None:
        used = a2b_base64(page.readFlash())[:_FLASH_BYTES]
        self._bytes = bytearray(used + _ERASED * (_FLASH_BYTES - len(used)))

    def __len__(self) -> int:
        return len(self._bytes)

    def __getitem__(self, span: slice) -> bytearray:
        return self._bytes[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        changed = bytearray(self._bytes)
        changed[span] = data
        if not page.writeFlash(b2a_base64(bytes(changed).rstrip(_ERASED), newline=False).decode()):
            raise RuntimeError("Unable to write to nvm.")  # as CircuitPython does
        self._bytes = changed
