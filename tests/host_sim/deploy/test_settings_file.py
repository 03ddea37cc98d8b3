"""Someone's settings.toml keeps every byte, and CircuitPython finds what we add."""

import codecs

import pytest

from host_sim.virtual.settings import Settings

NEEDED = b"CIRCUITPY_PYSTACK_SIZE = 4096\n"
THEIRS = [
    b'WIFI = "secret"\n',
    b'WIFI = "secret"',
    b'WIFI = "secret"\r\nOTHER = 1\r\n',
    b'# caf\xe9\nWIFI = "secret"\n',
    b'WIFI = "secret"\n[table]\nCIRCUITPY_PYSTACK_SIZE = 1\n',
    b'# CIRCUITPY_PYSTACK_SIZE = 1\nWIFI = "secret"\n',
    codecs.BOM_UTF8 + b'WIFI = "secret"\n',
]


@pytest.mark.parametrize("theirs", [*THEIRS, "A = 1".encode("utf-16")])
def test_untouched_when_nothing_is_needed(theirs, release, make_drive, deploy):
    drive = make_drive({"settings.toml": theirs})
    deploy(drive)
    assert (drive / "settings.toml").read_bytes() == theirs


@pytest.mark.parametrize("theirs", THEIRS)
def test_gains_what_is_needed_once(theirs, release, make_drive, deploy):
    release["settings.toml"] += NEEDED
    drive = make_drive({"settings.toml": theirs})
    deploy(drive)
    assert "up to date" in deploy(drive).out
    merged = (drive / "settings.toml").read_bytes()
    assert merged.endswith(theirs.removeprefix(codecs.BOM_UTF8))
    assert merged.count(b"\r\n") == (merged.count(b"\n") if b"\r" in theirs else 0)
    assert b"PLOUF_RINGS" not in merged
    settings = Settings(merged.decode("utf-8", "replace"), (9, 0))
    assert (settings.getenv("WIFI"), settings.getenv("CIRCUITPY_PYSTACK_SIZE")) == ("secret", 4096)


def test_a_new_drives_empty_file_gets_the_defaults(release, make_drive, deploy):
    drive = make_drive({"settings.toml": b""})
    deploy(drive)
    assert (drive / "settings.toml").read_bytes() == release["settings.toml"]


def test_utf16_is_refused_when_it_must_gain_a_key(release, make_drive, refused):
    release["settings.toml"] += NEEDED
    assert "as UTF-8" in refused(make_drive({"settings.toml": "A = 1".encode("utf-16")}))


@pytest.mark.parametrize(
    ("theirs", "warning"),
    [
        (b"[plouf]\nPLOUF_RINGS = 5", ":2: PLOUF_RINGS is ignored: move it above"),
        (codecs.BOM_UTF8 + b"PLOUF_RINGS = 5", ":1: PLOUF_RINGS is ignored: save"),
        (b"# mine\rPLOUF_RINGS = 5\r", ":2: PLOUF_RINGS is ignored: save"),
        ("PLOUF_RINGS\xa0= 5".encode(), ":1: PLOUF_RINGS is ignored: save"),
        (b"plouf_rings = 5", ":1: plouf_rings is not one of Plouf's settings"),
        (b"CIRCUITPY_PYSTACK_SIZE = 2000", "may be too small: Plouf asks for 4096"),
    ],
)
def test_a_setting_that_will_not_work_is_named(theirs, warning, release, make_drive, deploy):
    if theirs.startswith(b"CIRCUITPY"):
        release["settings.toml"] += NEEDED
    drive = make_drive({"settings.toml": theirs})
    assert warning in deploy(drive).err
    assert (drive / "settings.toml").read_bytes() == theirs
