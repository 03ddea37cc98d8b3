"""Traces as people type them, spreadsheets save them and phones' sensor apps export them."""

import math

import numpy as np
import pytest

from host_sim.errors import InputError
from host_sim.formats.motion_files import read_motion

G = 9.80665
PHYPHOX = (
    '"Time (s)","{0} x (m/s^2)","{0} y (m/s^2)","{0} z (m/s^2)","Absolute acceleration (m/s^2)"'
)


def felt(seconds):
    """At rest for half a second, then shaken."""
    swing = math.sin(math.tau * 3 * max(0, seconds - 0.5))
    return 2 * swing, -0.5 * swing, 1 + 0.2 * swing


def table(headings, row, hz=100, scale=1, gravity=1):
    lines = [headings] if headings else []
    for step in range(round(1.5 * hz) + 1):
        t = step / hz
        x, y, z = felt(t)
        x, y, z = x * scale, y * scale, (z - 1 + gravity) * scale
        lines.append(
            row.format(t=t, x=x, y=y, z=z, ms=t * 1000, ns=1740823201 * 10**9 + int(t * 1e9))
        )
    return "\n".join(lines) + "\n"


def french(text):
    return text.replace(",", ";").replace(".", ",")


EXPORTS = {
    "plain": table("", "{x},{y},{z}"),
    "plain in m/s²": table("x,y,z", "{x},{y},{z}", scale=G),
    "another order": table("Z (g), X (g), Y (g)", "{z}, {x}, {y}"),
    "a margin": table(",x,y,z", ",{x},{y},{z}"),
    "a margin, without headings": table("", ";{x};{y};{z}"),
    "a line of units": table("t,x,y,z\nms,[m/s2],[m/s2],[m/s2]", "{ms},{x},{y},{z}", 1000, G, 0),
    "a line of no units": table("x,y,z\n-,-,-", "{x},{y},{z}"),
    "pandas": table(",acc_x_mg,acc_y_mg,acc_z_mg", "7,{x},{y},{z}", scale=1000),
    "spaces": table("time (ms) ax (m/s2) ay (m/s2) az (m/s2)", "{ms} {x} {y} {z}", 200, G),
    "a title": table("Kitchen, 2nd try\n\nt,x,y,z,note", '{ms},{x},{y},{z},"a, #b"', hz=200),
    "an error elsewhere": table("ratio,x,y,z", "#DIV/0!,{x},{y},{z} # so what"),
    "phyphox": table(PHYPHOX.format("Acceleration"), "{t:.9E},{x:.9E},{y:.9E},{z:.9E},1E0", 400, G),
    "phyphox without g": table(
        PHYPHOX.format("Linear Acceleration"), "{t},{x},{y},{z},1", 50, G, 0
    ),
    "phyphox with semicolons": french(table(PHYPHOX.format("Accel"), "{t},{x},{y},{z},1", 200, G)),
    "phyphox with tabs": french(
        table('"Zeit (s)","X (m/s²)","Y (m/s²)","Z (m/s²)"', "{t},{x},{y},{z}", 60, G)
    ).replace(";", "\t"),
    "Sensor Logger": table("time,seconds_elapsed,z,y,x", "{ns},{t},{z},{y},{x}", 120, G),
    "nanoseconds": table("timestamp,xAcc,yAcc,zAcc", "{ns},{x},{y},{z}", 64, G),
    "Physics Toolbox": table("time,gFx,gFy,gFz,TgF", "{t},{x},{y},{z},1,", hz=210),
    "Physics Toolbox, all sensors": table(
        "# sensor:multi_record\ntime,ax,ay,az,gFx,gFy,gFz,wx,wy,wz,Bx(µT),By(µT),Bz(µT)",
        "{t},0,0,0,{x},{y},{z},1,2,3,4,5,6\n{t},0,0,0,{x},{y},{z},3,2,1,4,5,6\n{t},,,,,,,1,1,1,,,",
    ),
    "Physics Toolbox, linear": table(
        "time,ax (m/s^2),ay (m/s^2),az (m/s^2),aT (m/s^2)", "{t},{x},{y},{z},1", 100, G, 0
    ),
    "Physics Toolbox, linear with no unit": table(
        "time,ax,ay,az,atotal", "{t},{x},{y},{z},1", 100, G, 0
    ),
    "Physics Toolbox, with gaps in its time": table(
        "time,gFx,gFy,gFz\n,0,0,1", "2026-03-01 9:5:{t:.4f},{x},{y},{z}"
    )
    .replace("2026-03-01 9:5:0.7000", "Time")
    .replace("2026-03-01 9:5:0.7100", ""),
    "Core Motion": table(
        "timeIntervalSince1970,attitude.roll,rotationRate.x,rotationRate.y,rotationRate.z,"
        "gravity.x,gravity.y,gravity.z,userAcceleration.x,userAcceleration.y,userAcceleration.z",
        "177000000{t},0,1,2,3,0,0,1,{x},{y},{z}",
        hz=50,
        gravity=0,
    ),
    "Core Motion, beside a quaternion": table(
        "x,y,z,w,gravityAccX,gravityAccY,gravityAccZ,userAccX,userAccY,userAccZ",
        "0,0,0,1,0,0,1,{x},{y},{z}",
        gravity=0,
    ),
    "Core Motion, without its gravity": table(
        "timestamp,user_accel_x,user_accel_y,user_accel_z", "{t},{x},{y},{z}", gravity=0
    ),
    "clock time": french(table("time,gFx,gFy,gFz", "10:00:{t:06.3f},{x},{y},{z}", 200)).replace(
        ":00,", ":00:"
    ),
    "dates": table("time,x,y,z", "2025-03-01T10:00:{t:06.3f}Z,{x},{y},{z}", 50, G),
    "SensorLog": table(
        "loggingTime(txt),gyroTimestamp_sinceReboot(s),gyroRotationX(rad/s),gyroRotationY(rad/s),"
        "gyroRotationZ(rad/s),accelerometerTimestamp_sinceReboot(s),accelerometerAccelerationX(G),"
        "accelerometerAccelerationY(G),accelerometerAccelerationZ(G),motionUserAccelerationX(G),"
        "motionUserAccelerationY(G),motionUserAccelerationZ(G)",
        "2025-03-01 10:00:01.000 +0100,5,1,2,3,{t},{x},{y},{z},0,0,0",
        hz=50,
    ),
    "AndroSensor, in Latin-1": table(
        "sep=;\nGRAVITY X (m/s\udcb2);GRAVITY Y (m/s\udcb2);GRAVITY Z (m/s\udcb2);"
        "ACCELEROMETER X (m/s\udcb2);ACCELEROMETER Y (m/s\udcb2);ACCELEROMETER Z (m/s\udcb2);"
        "Time since start in ms ;YYYY-MO-DD HH-MI-SS_SSS",
        "0;0;9.8;{x};{y};{z};{ms};2025-03-01 10:00:01:000",
        50,
        G,
    ),
}


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, name="trace.csv"):
        (tmp_path / name).write_bytes(text.encode("utf-8", "surrogateescape"))
        return np.array(read_motion(tmp_path / name))

    return write_and_read


def is_the_motion(samples):
    return samples == pytest.approx(np.array([felt(step / 100) for step in range(151)]), abs=0.06)


@pytest.mark.parametrize("app", EXPORTS)
def test_every_export_gives_the_same_motion(read, app):
    assert is_the_motion(read(EXPORTS[app]))


def test_sensor_loggers_file_without_gravity_is_known_by_its_name(read):
    text = table("time,seconds_elapsed,z,y,x", "{ns},{t},{z},{y},{x}", scale=G, gravity=0)
    assert is_the_motion(read(text, "Accelerometer.csv"))
    with pytest.raises(InputError, match="as if gravity had been taken out"):
        read(text, "Gyroscope.csv")


def test_gravity_in_columns_of_its_own_is_added(read):
    text = "gravityX,gravityY,gravityZ,userAccelerationX,userAccelerationY,userAccelerationZ\n"
    assert read(text + "0,-1,0,0.5,0.25,0").tolist() == [[0.5, -0.75, 0]]


@pytest.mark.parametrize(
    ("name", "pull"), [("Linear Accelerometer.csv", 4), ("renamed.csv", 1)], ids=["named", "not"]
)
def test_a_heading_is_believed_in_a_vehicle_that_pulls_away(read, name, pull):
    text = "X (m/s^2),Y (m/s^2),Z (m/s^2)\n" + f"0,{pull},0\n" * 200
    assert read(text, name)[-1] == pytest.approx([0, pull / G, 1])


@pytest.mark.parametrize("scale", [1, G])
def test_a_trace_that_never_rests_shows_its_unit_by_its_mean(read, scale):
    lines = table("", "{x},{y},{z}", scale=scale).splitlines()[55:]
    assert read("\n".join(lines))[0] == pytest.approx(felt(0.55))


@pytest.mark.parametrize(
    "text",
    ["3,0,1\n" * 5, "0,0,0\n" * 100, "0,0,1\n" + "0,0,0\n" * 60, "0,0,1\n" + "0,0.3,0.5\n" * 200],
    ids=["a jolt", "weightless", "a fall", "a clipped sensor's rest"],
)
def test_a_plain_trace_in_g_plays_as_it_is_written(read, text):
    assert read(text).tolist() == [list(map(float, line.split(","))) for line in text.split()]


def test_a_clock_may_pass_midnight(read):
    assert len(read("time,x,y,z\n23:59:59.95,0,0,1\n00:00:00.00,0,0,1\n00:00:00.05,0,0,1")) == 11


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("x,y,z\n#DIV/0!,0.25,1\n", 2, "x is '#DIV/0!', a spreadsheet's error"),
        ("0;0;1\n#VALEUR!;0;1\n", 2, "spreadsheet's error"),
        ("0,0,1\n#N/A,#N/A,#N/A\n", 2, "spreadsheet's error"),
        ("0,0,1\n#####,0,1\n", 2, "spreadsheet's error"),
        ("0\t0\t1\n0\t0\t#REF!\n", 2, "z is '#REF!'"),
        ("t,x,y,z\n0,0,0,1\n#NUM!,0,0,1\n", 3, "expected a time"),
        ("t,x,y,z\n0,0,0,1\n0.01,0,,1\n", 3, "a number for y, found nothing"),
        ("t,x,y,z\n0,0,0,1\n0.01,0\n", 3, "a number for y, found nothing"),
        ("t,x,y,z\n0,01,0,5,0,1\n", 2, "decimal commas need semicolons"),
        ("x,y,z\n,0,1\n", 2, "a number for x, found nothing"),
        ("0.01,0,0,1\n", 1, "other columns need headings"),
        ("t,x,y\n0,0,1\n", 1, "headings for x, y and z"),
        ("t,x,y,z\n0.02,0,0,1\n0.01,0,0,1\n", 3, "the time goes back"),
        ("t,x,y,z\n5,0,0,1\n5,0,0,1\n", 1, "the time is the same"),
        ("t,x,y,z\n1,0,0,1\n2,0,0,1\n", 1, "does not settle its unit"),
        ("t (s),x,y,z\n1,0,0,1\n1,0,0,1\n2,0,0,1\n", 1, "whole seconds"),
        ("t (s),x,y,z\n0,0,0,1\n1e12,0,0,1\n", 1, "over an hour"),
        ("x,y,z\n" + "0,0,4\n" * 100, 1, "neither 1 g nor 9.8"),
        (table("x,y,z", "{x},{y},{z}", gravity=0), 1, "gravity had been taken out"),
        ("0,0,1\n" * 50 + "0,0,9.8\n" * 250, 1, "may be mixed"),
        (table("t (ms),x,y,z", "{ms},{x},{y},{z}", hz=2), 1, "2 samples a second cannot show"),
        (table("t,x,y,z", "{t},{x},{y},{z}", hz=9), 1, "9 samples a second cannot show"),
        ("t,x,y,z\n,0,0,1\nTime,0,0,1\n", 1, "the time column is empty"),
        ("lin_x,lin_y,lin_z\n0,0,1\n", 1, "without gravity, nothing shows its unit"),
        ("x (g),y (m/s^2),z (g)\n0,0,1\n", 1, "different units"),
        ("x (ft/s^2),y (ft/s^2),z (ft/s^2)\n0,0,32\n", 1, "not g, mg or m/s^2"),
        ("x,y,z,x\n0,0,1,0\n", 1, "two columns are headed 'x'"),
        ("acc1_x,acc1_y,acc1_z,acc2_x,acc2_y,acc2_z\n", 1, "could each be the acceleration"),
        ("t,Gyroscope x (rad/s),Gyroscope y (rad/s),Gyroscope z (rad/s)\n", 1, "not an accel"),
        ("PK\x03\x04\x14\0", 1, "unpack it"),
        ("0," * 6000, 1, "at most 10000 characters"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_wrong_or_ambiguous_gets_its_cause(read, text, line, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert cause in refusal.value.reason
    assert refusal.value.line == line


def test_a_comment_is_not_an_error_cell(read):
    assert len(read('####\n# my "first" try!\n#TODO: more\n0,0,1 # flat, at 1 g\n#0,0,1\n')) == 1
