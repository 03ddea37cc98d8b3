import pytest

from host_sim.virtual.parts.flash import Rp2040Flash, Samd51Flash, Steps

OLD = bytes(range(200)) * 3


def test_the_samd51_erases_at_every_write_and_keeps_the_other_bytes():
    flash = Samd51Flash(OLD, Steps(on_cut=None))
    flash.write(5000, b"a")
    flash.write(5001, b"b")
    assert (flash.erases, flash.writes, flash.steps) == (2, 2, 2 * 17)
    assert flash.bytes == OLD.ljust(5000, b"\xff") + b"ab".ljust(3192, b"\xff")


def test_the_rp2040_erases_only_to_overwrite():
    flash = Rp2040Flash(OLD, Steps(on_cut=None))
    flash.write(767, b"ab")
    assert (flash.erases, flash.steps) == (0, 2)
    flash.write(768, b"cd")
    assert (flash.erases, flash.steps) == (1, 2 + 17)
    assert flash.bytes == OLD.ljust(767, b"\xff") + b"acd".ljust(3329, b"\xff")


@pytest.mark.parametrize("step", [0, 1, 2, 3])
def test_a_cut_tears_one_step_and_stops_the_program_there(little_device, step):
    code = """
        import microcontroller, time
        time.sleep(0.5)
        try:
            microcontroller.nvm[0:1024] = bytes(1024)
        finally:
            microcontroller.nvm[8000] = 1
            print("still running")
    """
    device = little_device(code, nvm=OLD)
    device.cut_power_at_flash_step(step)
    device.wait(500)
    assert (device.powered, device.console, device.crash, device.backlight) == (False, [], None, 0)
    done, memory = 512 * max(0, step - 1), device.flash.bytes
    assert memory[:done] == bytes(done)
    assert memory[1024:] == b"\xff" * 7168
    if step < 3:
        assert memory[done : done + 512] not in (bytes(512), b"\xff" * 512, OLD[:512])

    device.power_cycle()
    device.wait(500)
    assert device.console == ["still running"]
