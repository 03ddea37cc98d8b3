"""The display and its layers. Any change paints the whole screen again."""

import uctypes  # type: ignore[import-not-found]
from framebuf import RGB565, FrameBuffer

from host_sim import stand_ins

from . import table
from .browser import page
from .pictures import Bitmap, Watched, note_change, rgb565

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .pictures import Source

    Texts = list[tuple[int, int, str]]  # each with its y and x

_SAME_ROW_PX = 4


class Rectangle(Watched, stand_ins.Rectangle):
    def _paint(self, canvas: "Any", left: int, top: int, scale: int, texts: "Texts") -> None:
        """As on the board, a group's scale moves it without enlarging it."""
        colour = rgb565(self.pixel_shader[self.color_index])
        canvas.fill_rect(left, top, self.width, self.height, colour)


class TileGrid(Watched, stand_ins.TileGridBase):
    def _make_tiles(self, default_tile: int) -> None:
        self._tiles = [default_tile] * (self.width * self.height)

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        return self._tiles[self._place(index)]

    def __setitem__(self, index: "int | tuple[int, int]", tile: int) -> None:
        self._tiles[self._place(index)] = tile
        note_change()

    def _paint(self, canvas: "Any", left: int, top: int, scale: int, texts: "Texts") -> None:
        clear, colours = self.pixel_shader._lookup()
        tile_width, tile_height = self.tile_width * scale, self.tile_height * scale
        columns = _in_order(self.width, self.flip_x)
        sources: dict[int, Source] = {}
        tiles = iter(self._tiles)
        for row in _in_order(self.height, self.flip_y):
            y = top + row * tile_height
            for column in columns:
                tile = next(tiles)
                if tile not in sources:
                    sources[tile] = self._source(tile, scale)
                canvas.blit(sources[tile], left + column * tile_width, y, clear, colours)

    def _source(self, tile: int, scale: int) -> "Source":
        sheet: Bitmap = self.bitmap
        width, height = self.tile_width, self.tile_height
        top, left = divmod(tile * width, sheet.width)
        top *= height
        if scale == 1 and not (self.flip_x or self.flip_y):
            return sheet._part(left, top, width, height)
        # framebuf can neither flip nor enlarge, but it can copy columns, and then rows.
        wide, whole = Bitmap(width * scale, height, 1), Bitmap(width * scale, height * scale, 1)
        canvas = wide._canvas()
        for x, column in enumerate(_in_order(wide.width, self.flip_x)):
            canvas.blit(sheet._part(left + column // scale, top, 1, height), x, 0)
        canvas = whole._canvas()
        for y, row in enumerate(_in_order(whole.height, self.flip_y)):
            canvas.blit(wide._part(0, row // scale, wide.width, 1), 0, y)
        return whole._part(0, 0, whole.width, whole.height)


def _in_order(count: int, is_flipped: bool) -> range:
    return range(count - 1, -1, -1) if is_flipped else range(count)


class Group(Watched):
    hidden = False
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._layers: list[Any] = []
        self.x = x
        self.y = y
        if scale != 1:  # a subclass's own `scale` may not be ready
            self.scale = scale

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> "Any":
        return self._layers[index]

    def __setitem__(self, index: int, layer: "Any") -> None:
        self._layers[index] = layer
        note_change()

    def append(self, layer: "Any") -> None:
        self.insert(len(self._layers), layer)

    def insert(self, index: int, layer: "Any") -> None:
        self._layers.insert(index, layer)
        note_change()

    def index(self, layer: "Any") -> int:
        return self._layers.index(layer)

    def pop(self, i: int = -1) -> "Any":
        note_change()
        return self._layers.pop(i)

    def remove(self, layer: "Any") -> None:
        self.pop(self.index(layer))

    def _paint(self, canvas: "Any", left: int, top: int, scale: int, texts: "Texts") -> None:
        scale *= self.scale
        for layer in self._layers:
            if not layer.hidden:
                x, y = left + layer.x * scale, top + layer.y * scale
                if text := getattr(layer, "text", ""):
                    texts.append((y, x, text))
                layer._paint(canvas, x, y, scale, texts)


class BusDisplay(Watched):
    def __init__(
        self, bus: object, init_sequence: bytes, *, width: int, height: int, **wiring: object
    ) -> None:
        self.root_group: Group | None = None
        self._pixels = bytearray(2 * width * height)
        self._canvas = FrameBuffer(self._pixels, width, height, RGB565)
        self._brightness = 1.0

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        self._brightness = brightness
        page.setBacklight(brightness)

    def refresh(self) -> None:
        if Watched._changes:
            texts: Texts = []
            self._canvas.fill(0)
            if (root := self.root_group) is not None:
                root._paint(self._canvas, root.x, root.y, 1, texts)
            as_drawn = "\n".join([text for _, _, text in texts])
            page.showScreen(uctypes.addressof(self._pixels), as_drawn, _in_rows(texts))
            Watched._changes = 0
        if self.root_group is not None:
            table.follow(self.root_group._layers)


def _in_rows(texts: "Texts") -> str:
    """As they are read, so that a name stays with its number."""
    rows: list[tuple[int, list[tuple[int, str]]]] = []
    for y, x, text in sorted(texts):
        if not rows or y > rows[-1][0] + _SAME_ROW_PX:
            rows.append((y, []))
        rows[-1][1].append((x, text))
    return "\n".join([" ".join([text for _, text in sorted(row)]) for _, row in rows])
