"""Puts the firmware, MicroPython and the page together in one HTML document."""

import base64
import html
import json
import re
from pathlib import Path

from engine.save import Save
from engine.settings import LANGUAGE
from host_sim import stand_ins
from host_sim.builder import CODE, SAFE_MODE, Files, listing
from host_sim.builder.compiler import MICROPYTHON, compiled, installed_compiler, joined_sources
from host_sim.deploy import SETTINGS
from host_sim.deploy.firmware import built_firmware, compiled_firmware
from host_sim.formats.texts import LANGUAGES, texts_of
from host_sim.frontends import table_view
from host_sim.frontends.table_view.words import words_of
from host_sim.frontends.web.interpreter import Interpreter
from host_sim.frontends.web.words import WORDS
from host_sim.virtual.motions import steady_shake

BOARD_ID = "raspberry_pi_pico"  # its firmware saves at every move

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_LICENCES = "lib/licences/"
_ONLY_FOR_A_BOARD = (CODE, SAFE_MODE, SETTINGS, listing.NAME)
_ONLY_FOR_A_PC = ("painter.py", "words.py")  # of the large view
_POLICY_OF_A_SITE = "manifest-src 'self'; worker-src 'self'; img-src 'self' data:"
_ROLL_HINTS = ("pool_shaken_dice:roll hints", "fion:button hints")
# It stands in quotes where JSON is expected, and in a comment where elements are.
_GAP = re.compile(r'(?:"|<!-- )?/\* (\w+) \*/(?:"| -->)?')
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)


def document(interpreter: Interpreter, links: str = "") -> str:
    """With `links` to files beside it, it may fetch those. Otherwise it may fetch nothing."""
    firmware = _firmware()
    payload = {
        "wasm": _base64(interpreter.wasm),
        "drive": {
            name: _base64(content)
            for name, content in sorted(firmware.items())
            if name not in _ONLY_FOR_A_BOARD and not name.startswith(_LICENCES)
        },
        "firstSaves": {language: _base64(first_save(language)) for language in LANGUAGES},
        "words": {language: words._asdict() for language, words in WORDS.items()},
        "tableWords": {language: words_of(language) for language in LANGUAGES},
        "tableSize": [table_view.WIDTH, table_view.HEIGHT],
        "rollHints": _roll_hints(),
        "steadyShake": [[round(g, 3) for g in sample] for sample in steady_shake()],
    }
    parts = {
        "policy": _POLICY_OF_A_SITE if links else "connect-src blob:",
        "links": links,
        "too_old": "".join(
            f'<p lang="{language}">{words.too_old}</p>' for language, words in WORDS.items()
        ),
        "style": _read(_PAGE / "style.css"),
        "licences": html.escape(_licences(firmware), quote=False),
        "payload": json.dumps(payload, separators=(",", ":")).replace("<", r"\u003c"),
        "micropython": interpreter.script,
        "script": _with_its_imports("main.js", set()),
    }
    return _GAP.sub(lambda gap: parts[gap[1]], _read(_PAGE / "index.html"))


def first_save(language: str) -> bytes:
    """What a newcomer's flash holds: nothing but the choice of a language."""
    save = Save()
    save.settings[LANGUAGE] = LANGUAGES.index(language)
    return save.pack()


def _roll_hints() -> list[str]:
    return [
        text.partition(" / ")[0]
        for language in LANGUAGES
        for name, text in texts_of(language).items()
        if name.startswith(_ROLL_HINTS)
    ]


def _firmware() -> Files:
    """With the layer. Where there is no compiler, the browser compiles as it imports."""
    layer = {f"lib/layer/{path.name}": path.read_bytes() for path in _HERE.glob("layer/*.py")}
    layer["lib/host_sim/stand_ins.py"] = Path(stand_ins.__file__).read_bytes()
    for path in Path(table_view.__file__).parent.glob("*.py"):
        if path.name not in _ONLY_FOR_A_PC:
            layer[f"lib/host_sim/frontends/table_view/{path.name}"] = path.read_bytes()
    if installed_compiler():
        return compiled_firmware([BOARD_ID], runs_on=MICROPYTHON) | compiled(layer, MICROPYTHON)
    build = built_firmware([BOARD_ID], is_flat=True)
    return joined_sources(build.files, build.places) | layer


def _licences(firmware: Files) -> str:
    notices = [
        f"== {Path(name).stem} ==\n\n{content.decode().strip()}\n"
        for name, content in sorted(firmware.items(), reverse=True)
        if name.startswith(_LICENCES)
    ]
    return "\n".join([*notices, _read(_HERE / "licences.txt")])


def _with_its_imports(name: str, included: set[str]) -> str:
    """Each module stands where it is first imported. They then share one scope."""
    if name in included:
        return ""
    included.add(name)
    return _IMPORT.sub(lambda line: _with_its_imports(line[1], included), _read(_PAGE / name))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
