"""Writes the contact sheets."""

import argparse
from pathlib import Path

from host_sim.checks.gallery.accepted import accept
from host_sim.checks.gallery.sheets import contact_sheet, red_green_blind
from host_sim.checks.gallery.table_sheets import table_sheets
from host_sim.checks.gallery.tour import tour
from host_sim.formats.texts import LANGUAGES

parser = argparse.ArgumentParser("python -m host_sim.checks.gallery", description=__doc__)
parser.add_argument("--accept", action="store_true", help="make the tests expect these screens")
args = parser.parse_args()

folder = Path("build/gallery")
folder.mkdir(parents=True, exist_ok=True)
galleries = {
    language: {name: device.screen() for name, device in tour(language)} for language in LANGUAGES
}
for language, screens in galleries.items():
    contact_sheet(screens, 3).save(folder / f"{language}.png")
    contact_sheet(screens, 1).save(folder / f"{language}-life-size.png")
    red_green_blind(contact_sheet(screens, 2)).save(folder / f"{language}-colour-blind.png")
    if args.accept:
        accept(language, screens)
for name, sheet in table_sheets():
    sheet.save(folder / f"{name}.png")
print(f"{sum(map(len, galleries.values()))} screens, the ring and the large view are in {folder}")
