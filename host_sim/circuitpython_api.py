"""What a board's CircuitPython offers. The build and every model of a board use this list.

A name is here if every release from 9.0 to 10.2 has it. The lists are `dir()` on a Pico's 10.2.1,
less what 9.0.0's source lacks, and hold only the modules that a console like this one has use for.
"""

from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _table(text: str) -> dict[str, frozenset[str]]:
    """Reads `name: its words`, which may run on over indented lines."""
    rows = (row.split(":") for row in text.strip().replace("\n ", " ").splitlines())
    return {name: _words(words) for name, words in rows}


BUILTINS = _words("""
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Ellipsis Exception GeneratorExit ImportError IndentationError IndexError KeyError
    KeyboardInterrupt LookupError MemoryError NameError NotImplemented NotImplementedError OSError
    OverflowError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError
    TypeError UnicodeError ValueError ZeroDivisionError __build_class__ __import__ __name__ abs all
    any bin bool bytearray bytes callable chr classmethod compile complex delattr dict dir divmod
    enumerate eval exec filter float frozenset getattr globals hasattr hash help hex id input int
    isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow
    print property range repr reversed round set setattr slice sorted staticmethod str sum super
    tuple type zip
""")

_OF_TEXT = """center count endswith find format index isalpha isdigit islower isspace isupper join
    lower lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines
    startswith strip upper"""
_OF_A_DICT = "clear copy fromkeys get items keys pop popitem setdefault update values"
_OF_A_STREAM = "close flush getvalue read readinto readline seek tell write"
_OF_AN_AUDIO_OUTPUT = "deinit pause paused play playing resume stop"
_OF_A_SHAPE = "color_index contains hidden location pixel_shader x y"

# The methods of each built-in type.
METHODS = _table(f"""
bytearray: {_OF_TEXT} append decode extend fromhex hex
bytes: {_OF_TEXT} decode fromhex hex
dict: {_OF_A_DICT}
float:
frozenset: copy difference intersection isdisjoint issubset issuperset symmetric_difference union
int: bit_length from_bytes to_bytes
list: append clear copy count extend index insert pop remove reverse sort
memoryview: cast hex
set: add clear copy difference difference_update discard intersection intersection_update
    isdisjoint issubset issuperset pop remove symmetric_difference symmetric_difference_update
    union update
str: {_OF_TEXT} encode
tuple: count index
""")

# The members of each module. `board` also has its own board's pins, buses and display.
MODULES = _table("""
__future__: annotations
adafruit_bus_device: i2c_device
adafruit_bus_device.i2c_device: I2CDevice
adafruit_pixelbuf: PixelBuf
analogio: AnalogIn
array: array
audiobusio: I2SOut
audiocore: RawSample
audioio: AudioOut
audiopwmio: PWMAudioOut
binascii: a2b_base64 b2a_base64 crc32 hexlify unhexlify
bitmaptools: BlendMode DitherAlgorithm alphablend arrayblit blit boundary_fill dither draw_circle
    draw_line draw_polygon fill_region readinto rotozoom
board: board_id
busdisplay: BusDisplay
busio: I2C SPI
collections: OrderedDict deque namedtuple
digitalio: DigitalInOut Direction DriveMode Pull
displayio: Bitmap CIRCUITPYTHON_TERMINAL ColorConverter Colorspace Group OnDiskBitmap Palette
    TileGrid release_displays
errno: EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST
    EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN EOPNOTSUPP
    EPERM ETIMEDOUT errorcode
fontio: BuiltinFont Glyph
fourwire: FourWire
gc: collect disable enable isenabled mem_alloc mem_free
io: BytesIO IOBase StringIO open
json: dump dumps load loads
keypad: Event EventQueue Keys ShiftRegisterKeys
math: acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf
    isnan ldexp log modf pi pow radians sin sqrt tan trunc
microcontroller: Pin Processor ResetReason RunMode cpu delay_us disable_interrupts
    enable_interrupts nvm on_next_reset pin reset watchdog
micropython: const
neopixel_write: neopixel_write
os: chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink
    urandom utime
pwmio: PWMOut
random: choice getrandbits randint random randrange seed uniform
re: compile match search sub
storage: remount
struct: calcsize pack pack_into unpack unpack_from
supervisor: RunReason SafeModeReason get_previous_traceback reload reset_terminal runtime
    set_next_code_file set_usb_identification status_bar ticks_ms
sys: argv byteorder exit implementation maxsize modules path platform stderr stdin stdout version
    version_info
terminalio: FONT
time: localtime mktime monotonic monotonic_ns sleep struct_time time
traceback: format_exception print_exception
vectorio: Circle Polygon Rectangle
""")

# The attributes of the native classes.
CLASSES = _table(f"""
adafruit_bus_device.i2c_device.I2CDevice: readinto write write_then_readinto
adafruit_pixelbuf.PixelBuf: auto_write bpp brightness byteorder fill show
analogio.AnalogIn: deinit reference_voltage value
array.array: append extend
audiobusio.I2SOut: {_OF_AN_AUDIO_OUTPUT}
audiocore.RawSample: deinit sample_rate
audioio.AudioOut: {_OF_AN_AUDIO_OUTPUT}
audiopwmio.PWMAudioOut: {_OF_AN_AUDIO_OUTPUT}
busdisplay.BusDisplay: auto_refresh brightness bus fill_row height refresh root_group rotation
    show width
busio.I2C: deinit readfrom_into scan try_lock unlock writeto writeto_then_readfrom
busio.SPI: configure deinit frequency readinto try_lock unlock write write_readinto
collections.OrderedDict: {_OF_A_DICT} move_to_end
collections.deque: append popleft
digitalio.DigitalInOut: deinit direction drive_mode pull switch_to_input switch_to_output value
digitalio.Direction: INPUT OUTPUT
digitalio.DriveMode: OPEN_DRAIN PUSH_PULL
digitalio.Pull: DOWN UP
displayio.Bitmap: bits_per_value deinit dirty fill height width
displayio.ColorConverter: convert dither make_opaque make_transparent
displayio.Colorspace: BGR555 BGR555_SWAPPED BGR565 BGR565_SWAPPED L8 RGB555 RGB555_SWAPPED RGB565
    RGB565_SWAPPED RGB888
displayio.Group: append hidden index insert pop remove scale sort x y
displayio.OnDiskBitmap: height pixel_shader width
displayio.Palette: dither is_transparent make_opaque make_transparent
displayio.TileGrid: bitmap contains flip_x flip_y height hidden pixel_shader tile_height
    tile_width transpose_xy width x y
fontio.BuiltinFont: bitmap get_bounding_box get_glyph
fontio.Glyph: bitmap count dx dy height index shift_x shift_y tile_index width
fourwire.FourWire: reset send
io.BytesIO: {_OF_A_STREAM}
io.StringIO: {_OF_A_STREAM}
keypad.Event: key_number pressed released timestamp
keypad.EventQueue: clear get get_into overflowed
keypad.Keys: deinit events key_count reset
keypad.ShiftRegisterKeys: deinit events key_count reset
microcontroller.Pin:
microcontroller.ResetReason: BROWNOUT DEEP_SLEEP_ALARM POWER_ON RESCUE_DEBUG RESET_PIN SOFTWARE
    UNKNOWN WATCHDOG
microcontroller.RunMode: BOOTLOADER NORMAL SAFE_MODE UF2
pwmio.PWMOut: deinit duty_cycle frequency
supervisor.SafeModeReason: BROWNOUT FLASH_WRITE_FAIL GC_ALLOC_OUTSIDE_VM HARD_FAULT
    INTERRUPT_ERROR NLR_JUMP_FAIL NONE NO_CIRCUITPY NO_HEAP PROGRAMMATIC SDK_FATAL_ERROR
    STACK_OVERFLOW USB_BOOT_DEVICE_NOT_INTERFACE_ZERO USB_TOO_MANY_ENDPOINTS
    USB_TOO_MANY_INTERFACE_NAMES USER WATCHDOG
vectorio.Circle: {_OF_A_SHAPE} radius
vectorio.Polygon: {_OF_A_SHAPE} points
vectorio.Rectangle: {_OF_A_SHAPE} height width
""")

_MODULES_LACKING = _table("""
samd51: audiopwmio
rp2040: audioio
rp2350: audioio
""")


def has_module(chip_family: str, module: str) -> bool:
    return module in MODULES and module not in _MODULES_LACKING[chip_family]


def beyond(chip_family: str, names: Iterable[str]) -> list[str]:
    """Those of a model's `module`, `module.member` and `module.Class.attribute` that the chip's
    CircuitPython lacks. Private names are ignored."""
    known = {module for module in MODULES if has_module(chip_family, module)}
    for table in (MODULES, CLASSES):
        known |= {f"{owner}.{name}" for owner in known & set(table) for name in table[owner]}
    return sorted(name for name in set(names) - known if "._" not in name)
