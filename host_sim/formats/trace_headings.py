"""Finds a trace's columns by their headings, as phones' sensor apps and people write them."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

from engine.records import quoted
from host_sim.errors import InputError

STANDARD_GRAVITY_M_S2 = 9.80665
M_S2 = 1 / STANDARD_GRAVITY_M_S2  # in g

_G_IN_A_UNIT = {
    r"m ?/ ?s(ec)? ?(\^|\*\*|â|\udcc2)? ?2|m ?/s/s|m[ .·*_]?s ?\^?[-_]?2|mps2|m_per_s2|mss": M_S2,
    r"mg|milli-?g": 0.001,
    r"g|gs": 1.0,
}
_SECONDS_IN_A_UNIT = {
    r"ns|nanos(econds?)?": 1e-9,
    r"us|μs|micros(econds?)?": 1e-6,
    r"ms|msec|millis(econd(e?s)?)?": 1e-3,
    r"s|secs?|second(e?s)?": 1.0,
    r"min|minutes?": 60.0,
}
_MOST_LETTERS = 200
_BRACKETED = re.compile(r"[(\[]([^)\]]*)[)\]]")
_AXIS = re.compile(r"(?<![a-z])(a|g|gf|w|b|m|acc[a-z]*|gyro?|mag|lin[a-z]*)?([xyz])(acc[a-z]*)?\b")
_TIME = re.compile(
    r"time|elapsed|epoch|\b(t|ts|temps|zeit|tiempo|tempo|tijd|date|clock|horodatage)\b"
)
_TIME_STEP = re.compile(r"delta|\bdt\b|interval(?! ?since)|step|zone")
_GRAVITY = re.compile(r"(motion ?)?grav.*")
_OTHER_SENSOR = r"gyr|rot|mag|grav|orient|ang|euler|quat|veloc|speed|pos|heading|bias|^[wbm]$"
_LINEAR = r"\blin|user|without|\bsans\b|\bohne\b"


class _Layout(NamedTuple):
    sensor: str  # matches the start of its headings, less their axis and unit
    g_in_a_unit: float | None = None  # unless the headings give one
    has_gravity: bool = True
    beside: str = ""  # another heading that it must have
    file: str = ""  # how the file's name must start


# The first that fits is read.
_LAYOUTS = (
    _Layout("gf$", 1),  # Physics Toolbox's g-force meter
    _Layout(f"(?!grav|.*({_LINEAR})).*(acc|g ?force)"),  # phyphox, SensorLog, AndroSensor
    _Layout(".*user ?acc", 1, False),  # Core Motion, on iOS
    _Layout("a$", M_S2, False, beside="a ?t|a ?total"),  # Physics Toolbox's linear accelerometer
    _Layout("$", M_S2, False, "seconds elapsed", r"accelerometer\b"),  # Sensor Logger
    _Layout("$", None, False, file="linear.?acc"),  # phyphox, recording several sensors
    _Layout("a?$"),
    _Layout(f".*({_LINEAR})", None, False),
    _Layout(f"(?!.*({_OTHER_SENSOR}))"),
)


class NoAccelerationError(InputError):
    """The file is another sensor's, or no table of x, y and z at all."""


class Columns(NamedTuple):
    width: int = 3
    axes: tuple[int, ...] = (0, 1, 2)  # then gravity's three, if those are to be added
    g_in_a_unit: float | None = None
    has_gravity: bool = True
    time: int | None = None
    seconds_in_a_unit: float | None = None


class _Heading(NamedTuple):
    column: int
    written: str
    words: str  # in plain lower case, without what is in brackets
    bracketed: str


def find_columns(cells: list[str], file_name: str) -> Columns | None:
    """None unless they name an x, a y and a z."""
    headings = [_heading(column, cell[:_MOST_LETTERS]) for column, cell in enumerate(cells)]
    sensors = _sensors(headings)
    if not sensors:
        return None
    name, layout = _accelerometer(sensors, headings, file_name)
    axes = sensors[name]
    if len(axes) > 3:
        raise InputError(f"two columns are headed {quoted(axes[3].written)}: remove one")
    if not layout.has_gravity:
        axes = axes + next((it[:3] for key, it in sensors.items() if _GRAVITY.fullmatch(key)), [])
    time = _time([heading for heading in headings if heading not in axes], name)
    return Columns(
        width=len(cells),
        axes=tuple(heading.column for heading in axes),
        g_in_a_unit=_common_unit(axes) or (layout.g_in_a_unit if len(axes) == 3 else None),
        has_gravity=layout.has_gravity or len(axes) > 3,
        time=time.column if time else None,
        seconds_in_a_unit=_unit(time, _SECONDS_IN_A_UNIT) if time else None,
    )


def _heading(column: int, written: str) -> _Heading:
    text = unicodedata.normalize("NFKC", written.replace("\udcb2", "2"))  # a ² saved as Latin-1
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text).lower().replace("é", "e")
    words = _BRACKETED.sub(" ", text).replace("_", " ")
    return _Heading(column, written, " ".join(words.split()), " ".join(_BRACKETED.findall(text)))


def _sensors(headings: list[_Heading]) -> dict[str, list[_Heading]]:
    """By what their headings say besides the axis and the unit: x, y and z, then any repeats."""
    found: dict[str, dict[str, list[_Heading]]] = defaultdict(lambda: defaultdict(list))
    for heading in headings:
        if axis := _AXIS.search(heading.words):
            name = _AXIS.sub(r"\1\3", heading.words, count=1)
            if name != "g":  # as in gx
                name = re.sub(rf"\b({'|'.join(_G_IN_A_UNIT)})$", "", name)
            found[" ".join(re.findall(r"\w+", name))][axis[2]].append(heading)
    return {
        name: [axes[axis].pop(0) for axis in "xyz"] + axes["x"] + axes["y"] + axes["z"]
        for name, axes in found.items()
        if len(axes) == 3
    }


def _accelerometer(
    sensors: dict[str, list[_Heading]], headings: list[_Heading], file_name: str
) -> tuple[str, _Layout]:
    names = [
        it for it in sensors if not re.search(r"rad\b|deg|°|[uμ]t\b", sensors[it][0].bracketed)
    ]
    for layout in _LAYOUTS:
        fitting = [name for name in names if re.match(layout.sensor, name)]
        is_beside = any(re.fullmatch(layout.beside or ".*", it.words) for it in headings)
        if fitting and is_beside and re.match(layout.file, file_name.lower()):
            if len(fitting) > 1:
                one, other = (quoted(sensors[name][0].written) for name in fitting[:2])
                raise InputError(f"{one} and {other} could each be the acceleration: remove one")
            return fitting[0], layout
    written = quoted(next(iter(sensors.values()))[0].written)
    raise NoAccelerationError(f"{written} is not an acceleration: use the accelerometer")


def _common_unit(axes: list[_Heading]) -> float | None:
    units = {_unit(heading, _G_IN_A_UNIT) for heading in axes} - {None}
    if len(units) > 1:
        raise InputError("x, y and z are in different units")
    for heading in axes:
        if "/" in heading.bracketed and not _unit(heading, _G_IN_A_UNIT):
            raise InputError(f"the unit {quoted(heading.bracketed)} is not g, mg or m/s^2")
    return units.pop() if units else None


def _time(headings: list[_Heading], sensor: str) -> _Heading | None:
    """Of several: one with a unit, then the accelerometer's own, then a time before a date."""

    def is_time(heading: _Heading) -> bool:
        is_unit = re.fullmatch("|".join(_SECONDS_IN_A_UNIT), heading.bracketed or heading.words)
        return bool(is_unit or _TIME.search(heading.words)) and not _TIME_STEP.search(heading.words)

    def doubt(heading: _Heading) -> tuple[bool, ...]:
        return (
            _unit(heading, _SECONDS_IN_A_UNIT) is None,
            not heading.words.startswith(sensor.partition(" ")[0]),
            not _TIME.search(heading.words),
            heading.words == "date",
        )

    return min(filter(is_time, headings), key=doubt, default=None)


def _unit(heading: _Heading, units: dict[str, float]) -> float | None:
    for text in (heading.bracketed, heading.words):
        for pattern, size in units.items():
            if re.search(rf"(?<![a-z])(?<![a-z]/m)(?<!\bm/)({pattern})(?![a-z0-9])", text):
                return size
    return None
