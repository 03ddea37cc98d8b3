import struct
from types import SimpleNamespace

import pytest

from host_sim.virtual.parts.hand import Hand
from host_sim.virtual.parts.lis3dh import Lis3dh

RAMP = [(step / 50, 0, 0) for step in range(50)]


def sensor_after(ms, fifo_mode, rate=5):
    """At ±4 g, 100 Hz unless told, and moved by RAMP."""
    clock, hand = SimpleNamespace(now_us=0), Hand()
    sensor = Lis3dh(clock, hand)
    for register, value in ((0x20, rate << 4 | 7), (0x23, 0x18), (0x24, 0x40), (0x2E, fifo_mode)):
        sensor.write(bytes((register, value)))
    hand.play(RAMP, 0)
    clock.now_us = ms * 1000
    return sensor


def read(sensor, register, count=1):
    sensor.write(bytes((register,)))
    return sensor.read(count)


def steps(data):
    return [round(x / 8000 * 50) for x, _, _ in struct.iter_unpack("<3h", data)]


def test_the_fifo_hands_out_each_sample_once():
    sensor = sensor_after(50, 0x80)
    assert read(sensor, 0x2F)[0] & 0x7F == 5
    assert steps(read(sensor, 0xA8, 18)) == [0, 1, 2]
    assert steps(read(sensor, 0xA8, 7) + sensor.read(5)) == [3, 4]  # wraps from 0x2D to 0x28
    assert read(sensor, 0x2F)[0] == 0x20


@pytest.mark.parametrize(("mode", "oldest"), [(0x80, 13), (0x40, 0)])
def test_a_full_fifo_drops_the_oldest_only_in_stream_mode(mode, oldest):
    sensor = sensor_after(450, mode)
    assert read(sensor, 0x2F)[0] & 0x7F == 0x5F
    assert steps(read(sensor, 0xA8, 192)) == list(range(oldest, oldest + 32))


def test_without_the_fifo_or_the_increment_bit_nothing_wraps():
    sensor = sensor_after(450, 0)
    assert steps(read(sensor, 0xA8, 6)) == [44]
    assert read(sensor, 0xAE, 2) == b"\x00\x20"
    assert read(sensor, 0x0F, 2) == b"\x33\x33"


@pytest.mark.parametrize(("rate", "count"), [(0, 0), (4, 3), (7, 24)])
def test_the_data_rate_fills_the_fifo(rate, count):
    assert read(sensor_after(60, 0x80, rate), 0x2F)[0] & 0x1F == count


@pytest.mark.parametrize(("board", "address"), [("pybadge", 0x18), ("pygamer", 0x19)])
@pytest.mark.parametrize(("g_range", "felt"), [(2, -2), (4, -3), (16, -3)])
def test_the_driver_reads_g_until_the_sensor_fails(little_device, board, address, g_range, felt):
    code = f"""
        import adafruit_lis3dh, board, time
        sensor = adafruit_lis3dh.LIS3DH_I2C(board.I2C(), address={address})
        sensor.range = adafruit_lis3dh.RANGE_{g_range}_G
        while True:
            time.sleep(0.05)
            print(*[round(axis / 9.806) for axis in sensor.acceleration])
    """
    device = little_device(code, board)
    device.move([(0, -3, 1)] * 10)
    assert (device.console[0], device.console[-1]) == ("0 0 1", f"0 {felt} 1")
    device.set_accelerometer_answering(False)
    device.wait(100)
    assert "OSError" in device.crash
