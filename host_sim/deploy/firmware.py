"""Gathers the files that a board needs, from the project's tree and the imports in it."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from hardware.boards.catalogue import BOARDS
from host_sim import FIRMWARE_ROOT
from host_sim.builder.compiler import CIRCUITPYTHON, Compiler, compiled
from host_sim.builder.passes import Build, build
from host_sim.builder.syntax import module_name
from host_sim.deploy import CODE, SAFE_MODE, SETTINGS, Files
from host_sim.deploy.imports import imported_by, reachable
from host_sim.deploy.libraries import library_files

# Modules that come and go together. The build makes one module of each row's, with whatever they
# import at their top that no row above has. Loading any member then loads them all.
JOINED = (
    "hardware.buttons hardware.ring hardware.shake hardware.accelerometer "
    "hardware.flash hardware.slots hardware.store",
    "engine.save engine.scratch engine.settings engine.match engine.pool.rules engine.pool.coach",
    "engine.pool.match ui.pool.partial_move",
    "engine.fion.match",
    "hardware.speaker hardware.battery",
    "ui ui.app ui.sprites",
    "ui.console ui.flow ui.loop ui.widgets ui.menus.pause ui.dice",
    "ui.pool.game_screen ui.pool.choosing ui.pool.panel ui.pool.view",
    "ui.paragraphs",
    "ui.pool.lane_art",
    "ui.pool.lanes",
    "engine.pool.computer",
    "ui.pool.play ui.pool.last_move",
    "ui.pool.shaken_dice",
    "ui.fion.session",
    "engine.resume",
    "engine.pool.resume",
    "engine.fion.resume",
    "ui.menus.setup",
    "ui.menus.selftest",
    "ui.menus.more ui.menus.rules",
    "ui.pool.review",
    "ui.pool.progress ui.pool.puzzle_map",
    "ui.pool.exercise",
    "ui.pool.puzzle",
)
# One module of each set that is loaded while Pool Party is played, when the heap is fullest.
_RESIDENT = (
    "hardware.buttons engine.save engine.pool.match ui.app ui.console ui.pool.game_screen "
    "ui.pool.lanes ui.pool.play"
)

_FOLDERS = ("engine", "hardware", "lib/ui")
_AT_THE_ROOT = {f"hardware/{name}": name for name in (SAFE_MODE, SETTINGS)}
_LITTER = (".pyc", ".orig", ".rej", ".swp", "~", "Thumbs.db", "desktop.ini")


def firmware_files(boards: Iterable[str]) -> Files:
    """Without the modules and libraries that only other boards import."""
    sources = _sources(FIRMWARE_ROOT)
    modules = {module_name(name): path for name, path in sources.items() if name.endswith(".py")}
    # Whatever no board's file reaches is for every board.
    for_boards = reachable(map(board_module, board_ids()), modules.get)
    roots = [name for name in modules if name not in for_boards]
    used = reachable(roots + [board_module(board) for board in boards], modules.get)
    unused = set(modules.values()) - set(used.values())
    imports = {name for module, path in used.items() for name in imported_by(module, path)}
    own = {name: path.read_bytes() for name, path in sources.items() if path not in unused}
    return dict(sorted((own | library_files(imports)).items()))


def built_firmware(
    boards: Iterable[str],
    extra: Files | None = None,
    keep: Iterable[str] = (),
    is_flat: bool = False,
) -> Build:
    """The modules in `extra` are built with it, as further entries or in place of its own."""
    files = firmware_files(boards) | (extra or {})
    built = _build(tuple(files.items()), tuple(extra or ()), frozenset(keep), is_flat)
    return Build(dict(built.files), dict(built.short_names), dict(built.places))


def compiled_firmware(
    boards: Iterable[str],
    extra: Files | None = None,
    keep: Iterable[str] = (),
    runs_on: bytes = CIRCUITPYTHON,
    compiler: Compiler | None = None,
) -> Files:
    """What a plain deploy writes."""
    built = built_firmware(boards, extra, keep, is_flat=True)
    return compiled(built.files, runs_on, compiler, built.places)


def write_folder(files: Files, folder: Path) -> Path:
    """With none of a deploy's care for what is there: for a fresh, temporary folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def board_ids() -> list[str]:
    return sorted(BOARDS)


def board_module(board_id: str) -> str:
    return "hardware.boards." + BOARDS[board_id][0]


def is_library(name: str) -> bool:
    """Whether another program on the drive might have brought the very same file."""
    return name.startswith("lib/") and not name.startswith("lib/ui/")


@lru_cache(maxsize=16)
def _build(
    files: tuple[tuple[str, bytes], ...],
    entries: tuple[str, ...],
    keep: frozenset[str],
    is_flat: bool,
) -> Build:
    libraries = {name: text for name, text in files if is_library(name) and name not in entries}
    ours = {name: text for name, text in files if name not in libraries}
    return build(ours, libraries, entries, keep, is_flat, JOINED, _RESIDENT.split())


def _sources(root: Path) -> dict[str, Path]:
    sources = {CODE: root / CODE}
    for folder in _FOLDERS:
        for path in (root / folder).rglob("*"):
            name = path.relative_to(root).as_posix()
            is_litter = "/." in name or "/__pycache__/" in name or name.endswith(_LITTER)
            if path.is_file() and not is_litter:
                sources[_AT_THE_ROOT.get(name, name)] = path
    return sources
