"""The title's colours, and the players'."""

INKS = ("#ffec38", "#30d070", "#ff4838", "#ff9c28", "#70c8ff", "#dc80ff")  # as in `ui.colours`

NIGHT = "#081828"
PANEL = "#14345c"
DEEP = "#0c3868"
SHALLOW = "#14508c"
GLOW = "#3c84c0"
SKY = "#88dcff"
WHITE = "#ffffff"
SHELL = "#d8dce8"
GOLD = "#ffd860"
STRAW = "#d8a038"
SAND = "#f4e0a8"
PLANK = "#8c5c30"
BARK = "#54341c"
GRASS = "#1c5c34"
LAWN = "#58b858"
MEADOW = "#80d068"
PINK = "#ff88c0"
BEAK = "#d85808"


def mixed(colour: str, other: str, share_of_other: float) -> str:
    channels = [(int(colour[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5)]
    return "#" + "".join([f"{round(a + (b - a) * share_of_other):02x}" for a, b in channels])
