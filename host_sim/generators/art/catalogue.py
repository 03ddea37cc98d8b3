"""Every file of lib/ui/art, by name."""

from host_sim import FIRMWARE_ROOT
from host_sim.generators.art import dice, farm, lanes, pool
from host_sim.generators.art.canvas import Canvas
from host_sim.generators.art.drawings import (
    DEEP,
    GRASS,
    GREEN,
    INKS,
    NIGHT,
    PLANK,
    SHALLOW,
    WHITE,
    YELLOW,
    die_colours,
    drawing,
    frog_colours,
    player_colours,
)
from host_sim.generators.art.font import font_files
from host_sim.generators.art.help_pictures import help_pictures
from host_sim.generators.art.sheet_files import pack_picture, pack_pixels, pack_sheet
from host_sim.generators.art.title import title

FOLDER = FIRMWARE_ROOT / "lib/ui/art"


def art_files() -> dict[str, bytes]:
    player = player_colours(YELLOW)
    frog = frog_colours(0, SHALLOW)
    sheets = {
        "pool_portraits": pack_sheet(drawing("frog"), player),
        "fion_portraits": pack_sheet(drawing("chick"), player),
        "threat": pack_sheet(drawing("threat"), player),
        "mascot": pack_sheet(drawing("frog", GREEN)[:1]),
        "lane_frogs": pack_sheet(lanes.frogs(), frog),
        "racing_frogs": pack_sheet([lanes.frog(colour, 1) for colour in range(len(INKS))]),
        "lane_marks": pack_sheet(lanes.marks()),
        "lane_dots": pack_sheet(lanes.dots()),
        "round_frogs": pack_sheet(pool.pieces(), frog),
        "round_water": pack_sheet([Canvas(pool.CENTRE + 1, pool.CENTRE + 1, pool.water_colour)]),
        "round_marks": pack_sheet(pool.marks()),
        "round_dot": pack_sheet([pool.dot()]),
        "round_glow": pack_sheet(pool.glows()),
        "island": pack_sheet([pool.island()]),
        "bridge": pack_sheet([pool.bridge()]),
        "puzzle_marks": pack_sheet(drawing("puzzle marks")),
        "dice": pack_sheet(dice.large_dice(), die_colours(WHITE)),
        "eggs": pack_sheet(dice.eggs(), die_colours(WHITE)),
        "crown": pack_sheet([drawing("crown")[0].outlined(NIGHT)]),
        "score_stones": pack_sheet(farm.trophies()),
        "nest": pack_sheet([farm.nest()]),
        "confetti_bits": pack_sheet([Canvas(3, 3).ellipse(1, 1, 1.2, 1.2, ink) for ink in INKS]),
        "title": pack_picture(title()),
    }
    for name in ("cursor", "hen", "seat_pointer", "status", "stone"):
        sheets[name] = pack_sheet(drawing(name))
    for game, pictures in help_pictures().items():
        for number, picture in enumerate(pictures, 1):
            sheets[f"{game}_help_{number}"] = pack_picture(picture)
    files = {f"{name}.bin": data for name, data in sheets.items()}
    places = {"round_places.bin": pool.spots(), "small_pool_places.bin": lanes.small_spots()}
    small_pool = pack_pixels([lanes.small_pool()], [0, DEEP, PLANK, GRASS])
    return files | font_files() | places | {"small_pool.bin": small_pool}
