"""The screens that the tests expect: one PNG for each language, which also lists their names."""

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from host_sim import FIRMWARE_ROOT
from host_sim.virtual.parts.st7735r import HEIGHT, WIDTH

_FOLDER = FIRMWARE_ROOT / "tests/ui/screens"
_COLUMNS = 8


def accepted(language: str) -> dict[str, Image.Image]:
    with Image.open(_FOLDER / f"{language}.png") as file:
        names, sheet = file.info["names"].splitlines(), file.convert("RGB")
    return {name: sheet.crop(_box(index)) for index, name in enumerate(names)}


def accept(language: str, screens: dict[str, Image.Image]) -> None:
    sheet = Image.new("RGB", (_COLUMNS * WIDTH, _box(len(screens) - 1)[3]))
    for index, screen in enumerate(screens.values()):
        sheet.paste(screen, _box(index))
    notes = PngInfo()
    notes.add_text("names", "\n".join(screens))
    # Indexing loses nothing: the firmware has far fewer than 256 colours.
    sheet.quantize().save(_FOLDER / f"{language}.png", pnginfo=notes, optimize=True)


def _box(index: int) -> tuple[int, int, int, int]:
    row, column = divmod(index, _COLUMNS)
    return column * WIDTH, row * HEIGHT, (column + 1) * WIDTH, (row + 1) * HEIGHT
