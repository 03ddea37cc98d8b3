"""The firmware's texts that the view uses. Not for MicroPython."""

from host_sim.formats.texts import texts_of

_TEXTS = (
    "pool:pushes",
    "pool:pass",
    "pool:threat",
    "pool:threat (many)",
    "pool:rivals",
    "fion:roll the fion",
    "fion:your throw",
    "fion:winning cry",
    "fion:score",
    "victory:wins",
    "victory:share",
)


def words_of(language: str) -> dict[str, str]:
    """By key, with the family's wording, since the whole room reads them."""
    texts = texts_of(language)
    words = {
        name.partition(":")[2]: texts.get(name.replace(":", ".family:"), texts[name])
        for name in _TEXTS
    }
    names = [name.partition(" ")[2] for name in texts["common:names"].split(" / ")]
    return words | {"names": ",".join(names)}
