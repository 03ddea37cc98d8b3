"""The built firmware is the source's equal, on every screen."""

from host_sim.checks.gallery.tour import tour
from host_sim.deploy.firmware import board_ids, compiled_firmware, write_folder
from host_sim.virtual.drive import Drive
from host_sim.virtual.save_slots import BLANK_FILES


def visit_every_screen():
    return {
        name: (device.screen().tobytes(), device.ring(), device.texts(), device.records())
        for name, device in tour("fr")
    }


def test_the_gallery_has_the_sources_pixels_and_records(tmp_path, monkeypatch):
    from_source = visit_every_screen()
    write_folder(compiled_firmware(board_ids()) | BLANK_FILES, tmp_path)
    drives = []
    monkeypatch.setattr(
        "host_sim.device.Drive", lambda _: drives.append(Drive(tmp_path)) or drives[-1]
    )
    from_build = visit_every_screen()
    assert drives[-1].files_read
    assert any(records for *_, records in from_source.values())
    assert [name for name in from_source if from_build[name] != from_source[name]] == []
