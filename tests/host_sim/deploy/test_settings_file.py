"""Someone's settings.toml keeps every byte, and its mistakes are named."""

import codecs

import pytest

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
def test_it_is_left_untouched(theirs, release, make_drive, deploy):
    drive = make_drive({"settings.toml": theirs})
    deploy(drive)
    assert (drive / "settings.toml").read_bytes() == theirs


@pytest.mark.parametrize("files", [{}, {"settings.toml": b""}])
def test_a_missing_or_empty_file_gets_the_template(files, release, make_drive, deploy):
    drive = make_drive(files)
    deploy(drive)
    assert (drive / "settings.toml").read_bytes() == release["settings.toml"]


@pytest.mark.parametrize(
    ("theirs", "warning"),
    [
        (b"[plouf]\nPLOUF_RINGS = 5", ":2: PLOUF_RINGS is ignored: move it above"),
        (codecs.BOM_UTF8 + b"PLOUF_RINGS = 5", ":1: PLOUF_RINGS is ignored: save"),
        (b"# mine\rPLOUF_RINGS = 5\r", ":2: PLOUF_RINGS is ignored: save"),
        ("PLOUF_RINGS\xa0= 5".encode(), ":1: PLOUF_RINGS is ignored: save"),
        ("PLOUF_RINGS =\xa05".encode(), ":1: PLOUF_RINGS has a no-break space"),
        (b"plouf_rings = 5", ":1: plouf_rings is not one of Plouf's settings"),
        ("A = 1".encode("utf-16"), "cannot read UTF-16"),
    ],
)
def test_a_setting_that_will_not_work_is_named(theirs, warning, release, make_drive, deploy):
    drive = make_drive({"settings.toml": theirs})
    assert warning in deploy(drive).err
    assert (drive / "settings.toml").read_bytes() == theirs
