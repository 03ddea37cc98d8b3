"""The page as an app: with a manifest, icons and a service worker. Every address is relative."""

import io
import json
from pathlib import Path

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from host_sim.formats.output_files import (
    PAGE,
    FileKind,
    check_replaceable,
    starts_like,
    write_whole,
)
from host_sim.frontends.web.document import document
from host_sim.frontends.web.interpreter import Interpreter
from host_sim.frontends.web.words import WORDS
from host_sim.generators.art.drawings import GREEN, SHALLOW, drawing

_INDEX = "index.html"
_MANIFEST = "manifest.webmanifest"
_WORKER = "service-worker.js"
_APPLE_ICON_PX = 180
_ICONS = {size: f"plouf-{size}.png" for size in (_APPLE_ICON_PX, 192, 512)}
_FROG_PART = 0.64  # of an icon's width: a phone may cut all but a circle of 0.8 from it
_NIGHT = "#0f2a3d"  # as in style.css

_KINDS = {
    _MANIFEST: FileKind("manifest", starts_like(rb'\{\s*"name": "Plouf",')),
    _WORKER: FileKind("service worker", starts_like(rb"/\*\* Plouf's service worker")),
    _INDEX: PAGE,
} | dict.fromkeys(_ICONS.values(), FileKind("picture", starts_like(rb"\x89PNG.{,99}Title\0Plouf")))
_LINKS = (
    f'<link rel="manifest" href="{_MANIFEST}">\n'
    f'<link rel="apple-touch-icon" href="{_ICONS[_APPLE_ICON_PX]}">'
)


def check_folder(folder: Path) -> None:
    """Refuses if any of the site's names is taken by somebody else's file."""
    for name, kind in _KINDS.items():
        check_replaceable(folder / name, kind)


def write_site(folder: Path, interpreter: Interpreter) -> None:
    """After `check_folder`."""
    files = {name: _icon(size) for size, name in _ICONS.items()} | {_MANIFEST: _manifest()}
    worker = (Path(__file__).parent / "worker" / _WORKER).read_text(encoding="utf-8")
    files[_WORKER] = worker.replace("/* files */", json.dumps(list(files))).encode()
    files[_INDEX] = document(interpreter, _LINKS).encode()  # last, since it names the others
    for name, content in files.items():
        write_whole(folder / name, content)


def _manifest() -> bytes:
    manifest = {
        "name": "Plouf",
        "short_name": "Plouf",
        "description": WORDS["en"].introduction,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, name in _ICONS.items()
            for purpose in ("any", "maskable")
            if size != _APPLE_ICON_PX
        ],
    }
    return f"{json.dumps(manifest, indent=2)}\n".encode()


def _icon(size: int) -> bytes:
    """The title's frog, on water."""
    frog = drawing("frog", GREEN)[0]
    dot = int(size * _FROG_PART / frog.width)
    left, top = (size - dot * frog.width) // 2, (size - dot * frog.height) // 2
    icon = Image.new("RGB", (size, size), f"#{SHALLOW:06x}")
    pen = ImageDraw.Draw(icon)
    for (column, row), colour in frog.pixels.items():
        x, y = left + column * dot, top + row * dot
        pen.rectangle((x, y, x + dot - 1, y + dot - 1), f"#{colour:06x}")
    notes, png = PngInfo(), io.BytesIO()
    notes.add_text("Title", "Plouf")
    icon.save(png, "PNG", pnginfo=notes, optimize=True)
    return png.getvalue()
