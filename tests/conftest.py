import pytest
from hypothesis import settings

from engine.settings import POOL_VIEW
from host_sim.checks.gallery.staging import continued, staged_save
from host_sim.device import Device

pytest.register_assert_rewrite("tests.playing")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def switch_on():
    """Boots Plouf, inside the game of a record or a save if given one, and checks the basics."""
    devices = []

    def boot(
        record="", *, levels=(), real_dice=False, round_pool=False, may_crash=False, **options
    ):
        if record:
            save = staged_save(record, levels, real_dice) if isinstance(record, str) else record
            save.settings[POOL_VIEW] |= round_pool
            device = continued(save, **options)
        else:
            device = Device(**options)
        devices.append((device, may_crash))
        return device

    yield boot
    for device, _ in devices:
        device.close()
    for device, may_crash in devices:
        assert may_crash or device.crash is None, device.crash
        assert device.peak_ring_ma <= 150 or len(device.ring()) > 120
