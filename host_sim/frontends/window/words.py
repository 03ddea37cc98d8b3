"""What the window itself says, in the language that the console speaks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from host_sim.formats.texts import LANGUAGES

# A language's name may be read from its folder while another is in use.
_TEXTS_FILE = re.compile(r"ui/texts/(\w+)/(?!name\.txt)")


class Words(NamedTuple):
    enter: str
    backspace: str
    space: str
    escape: str
    choose: str
    hold_to_shake: str
    shake: str
    large_view: str
    full_screen: str
    screenshot: str
    saved: str
    not_saved: str


# By the name of the firmware's folder. A language that is missing here gets English.
WORDS = {
    "en": Words(
        enter="Enter",
        backspace="Backspace",
        space="Space",
        escape="Esc",
        choose="Choose",
        hold_to_shake="Hold to shake",
        shake="SHAKE",
        large_view="Large view",
        full_screen="Full screen",
        screenshot="Screenshot",
        saved="Saved {}",
        not_saved="The screenshot could not be saved",
    ),
    "fr": Words(
        enter="Entrée",
        backspace="Ret. arrière",
        space="Espace",
        escape="Échap",
        choose="Choisir",
        hold_to_shake="Maintiens pour secouer",
        shake="SECOUER",
        large_view="Grande vue",
        full_screen="Plein écran",
        screenshot="Capture d’écran",
        saved="Image enregistrée : {}",
        not_saved="Impossible d’enregistrer l’image",
    ),
}


def language_of(files_read: Sequence[str]) -> str:
    """The texts that the firmware read last tell its language, long before it saves the setting."""
    for path in reversed(files_read):
        if found := _TEXTS_FILE.search(path):
            return found[1] if found[1] in LANGUAGES else "en"
    return "en"
