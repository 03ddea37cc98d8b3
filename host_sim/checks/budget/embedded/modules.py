"""Puts stand-ins for a board's native modules where `import` finds them."""

import builtins
import gc
import sys

from host_sim.stand_ins import Members, common_modules

from . import graphics, parts, slots
from .tape import DIE, FAULTY_DIE, TICKS, Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_import = builtins.__import__


def install(
    setup: "dict[str, Any]",
    tape: Tape,
    end_frame: "Callable[[], None]",
) -> None:
    """`setup` is what `Replay` wrote of the board."""
    parts.tape, parts.end_frame = tape, end_frame
    modules = common_modules(graphics, parts) | _audio_and_battery() | _system(setup, tape)
    modules["keypad"].ShiftRegisterKeys = parts.Keys
    _install_slots(setup)
    imitate_importing()
    sys.modules.update({name: modules[name] for name in setup["modules"] if name in modules})
    intern(setup["names in ROM"])


def _install_slots(setup: "dict[str, Any]") -> None:
    for path, copy in setup["slots"].items():
        with open(copy, "rb") as file:
            slots.contents[path] = bytearray(file.read())
    if setup["has flash cache"]:
        slots.use_cache()
    builtins.open = slots.open_file  # type: ignore[assignment]


def imitate_importing() -> None:
    """Forgets the harness's modules, adds `__future__`, and collects after each import."""
    sys.modules.clear()
    sys.modules["__future__"] = Members(annotations=None)  # type: ignore[assignment]
    sys.path.clear()
    sys.path.extend(("", "lib"))
    builtins.__import__ = _import_and_collect  # type: ignore[assignment]


def _import_and_collect(
    name: str, scope: "Any" = None, _: "Any" = None, fromlist: "Any" = None, level: int = 0
) -> object:
    loaded = len(sys.modules)
    module = _import(name, scope, None, fromlist, level)
    if len(sys.modules) != loaded:
        gc.collect()
    return module


def intern(names: "list[str]") -> None:
    """What is interned before the firmware has its heap costs it nothing."""
    for name in names:
        hasattr(None, name)


def _audio_and_battery() -> "dict[str, Any]":
    return {
        "analogio": Members(AnalogIn=parts.AnalogIn),
        "audiobusio": Members(I2SOut=parts.AudioOut),
        "audiocore": Members(RawSample=parts.RawSample),
        "audioio": Members(AudioOut=parts.AudioOut),
    }


def _system(setup: "dict[str, Any]", tape: Tape) -> "dict[str, Any]":
    provoked, failure = RuntimeError(), SystemExit(1)
    settings = setup["settings"]

    def randint(a: int, b: int) -> int:
        die = tape.answer(DIE)
        if die == FAULTY_DIE:
            raise provoked
        return die

    def print_exception(error: Exception) -> None:
        if error is not provoked:
            sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
            raise failure

    def getenv(key: str, default: object = None) -> object:
        return default if settings[key] is None else settings[key]

    uname = Members(release=setup["release"])
    pins = {pin: parts.Pin() for pin in setup["pins"].values()}
    board: dict[str, object] = {name: pins[pin] for name, pin in setup["pins"].items()}
    if setup["opens display"]:
        board["DISPLAY"] = parts.BusDisplay()
    runtime = Members(autoreload=True, usb_connected=False)
    cpu = Members(uid=bytearray.fromhex(setup["uid"]))
    return {
        "board": Members(board_id=setup["board_id"], **board),
        "microcontroller": Members(
            nvm=bytearray.fromhex(setup["nvm"]), Pin=parts.Pin, cpu=cpu, reset=lambda: None
        ),
        "os": Members(
            getenv=getenv,
            uname=lambda: uname,
            sync=lambda: None,
            stat=lambda path: (len(slots.contents[path]),) * 10,
        ),
        "random": Members(randint=randint),
        "supervisor": Members(ticks_ms=lambda: tape.answer(TICKS), runtime=runtime),
        "storage": Members(remount=lambda path, readonly: None),
        "time": Members(sleep=lambda seconds: None),
        "traceback": Members(print_exception=print_exception),
    }
