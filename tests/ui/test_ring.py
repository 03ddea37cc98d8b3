"""What the ring tells people who cannot see the screen.

A picture has a letter for each pixel, clockwise from the top: a colour's initial or `w` for white,
in capitals if it is bright, and a dot if it is dark.
"""

import colorsys
import re
from itertools import combinations, groupby, pairwise

import pytest

from engine import OWN_THROWS
from engine.settings import RING
from host_sim.checks.gallery.staging import staged_save
from tests.playing import FION_THREE, NEARLY_WON, SCATTERED, TWO, roll, wait_for

SIX = f"{TWO} red orange blue purple"
DISC = 'PLOUF_RING_PIXELS = "60,48,40,32,24,16,12,8,1"'
CIRCLES = ((180, 24), (148, 32), (108, 40), (60, 48), (0, 60))  # on the disc: first pixel, pixels
THREAT = f"{TWO} red; position 4,4,2,7,3/17,17,17,17,14/9,1,9,12,20"
HUES = {"r": 0, "o": 19, "y": 45, "g": 120, "b": 225, "p": 278}


def hue(colour):
    return 360 * colorsys.rgb_to_hsv(*colour)[0]


def letter(colour):
    if not any(colour):
        return "."
    name = "w" if len(set(colour)) == 1 else min(HUES, key=lambda it: abs(HUES[it] - hue(colour)))
    return name.upper() if max(colour) > 15 else name


def picture(device):
    return "".join(map(letter, device.ring()))


def film(device, ms):
    """Each picture that the ring shows in that time, and for how long."""
    frames = []
    for _ in range(ms // 16):
        frames.append(picture(device))
        device.wait(16)
    return [(shown, 16 * len(list(run))) for shown, run in groupby(frames)]


def pictures(device, ms):
    return [shown for shown, _ in film(device, ms)]


def runs(shown):
    return re.findall(r"[A-Z]+", shown)


def test_it_glows_for_the_player_to_move_under_a_bar_for_each_best_line(switch_on):
    record = f"{TWO} red; position 5,5,2,7,3/12,12,12,19,1/20,1,9,12,2; turn red"
    shown = picture(switch_on(record))
    assert shown[0] in "wR"
    assert set(re.findall("[a-z]", shown[1:])) == {"r"}
    assert (shown.index("YY"), shown.index("GGG")) == (3, 10)
    assert [shown.count(initial) for initial in "YGR"] == [2, 3, 1]


def test_a_bar_is_longer_and_brighter_for_each_frog(switch_on):
    bars = []
    for own in ("8,1,15,20,22", "8,8,15,20,22", "8,8,8,20,22", "8,8,8,8,9"):
        device = switch_on(f"{TWO}; position 0,0,0,0,0/{own}")
        bars.append([green for red, green, _ in device.ring() if green and not red])
    assert [len(bar) for bar in bars] == [1, 2, 3, 4]
    assert all(fewer[0] < more[0] for fewer, more in pairwise(bars))


def test_six_lines_on_neighbouring_rays_all_show_and_leave_some_glow(switch_on):
    rows = "/".join(",".join([str(ray)] * 3 + [str(ray + 13)] * 2) for ray in range(3, 9))
    shown = picture(switch_on(f"{SIX}; position {rows}; turn blue"))
    assert [shown.count(initial) for initial in "YGROBP"] == [3] * 6
    assert shown.count("b") >= 3


def test_white_ends_blink_slowly_on_a_player_who_can_win(switch_on):
    (first, _), (second, off_ms), (third, on_ms), *_ = film(switch_on(THREAT), 2000)
    assert first == third
    assert {first[13:19], second[13:19]} == {"WGGGGW", ".GGGG."}
    assert first.count("W") + second.count("W") == 2
    assert min(on_ms, off_ms) > 450


@pytest.mark.parametrize("pixels", [12, 16, 24, 60])
@pytest.mark.parametrize("dice", [(2, 5), (6, 6)])
def test_a_roll_is_two_runs_that_rest_long_enough_to_count(switch_on, pixels, dice):
    device = switch_on(SCATTERED, dice=dice, settings=f'PLOUF_RING_PIXELS = "{pixels}"')
    device.set_button("a", True)
    counted = [
        ms
        for shown, ms in film(device, 3000)
        if sorted(len(list(run)) for it, run in groupby(shown) if it != ".") == list(dice)
    ]
    assert counted[0] >= 1400


def test_a_player_who_presses_on_is_not_kept_waiting_by_the_dice(switch_on):
    device = switch_on(SCATTERED, dice=[3, 4])
    roll(device)
    assert runs(picture(device)) == ["YYYY", "YYY"]
    device.press("up")
    device.wait(170)
    assert picture(device) == "w.....YyyW.G............"


def test_a_jump_is_made_cell_by_cell_and_then_rests(switch_on):
    device = switch_on(f"{TWO}; position 8,23,9,3,6/12,13,0,0,0", dice=[3, 4])
    roll(device)
    device.press("up")
    device.wait(200)
    assert picture(device) == "yW..........G.........Yy"
    device.set_button("a", True)
    places = [shown.index("Y") + 1 for shown in pictures(device, 1000)]
    assert list(dict.fromkeys(places))[:4] == [23, 24, 1, 2]


def test_each_pushed_frog_moves_on_behind_a_splash(switch_on):
    record = f"{TWO} red; position 8,7,9,3,6/9,12,13,11,12/10,1,2,4,5"
    device = switch_on(record, dice=[1, 4])
    roll(device)
    device.wait(1500)
    device.set_button("a", True)
    seen = [shown[7:12] for shown in pictures(device, 2000)]
    steps = [next(it for it in seen if re.fullmatch(step, it)) for step in (".YG..", ".YGR.")]
    assert seen.index(steps[0]) < seen.index(steps[1])
    assert any("W" in shown for shown in seen[seen.index(steps[0]) :])


def test_a_win_fills_the_ring_with_the_winners_colour(switch_on):
    device = switch_on(f"{TWO}; position 9,12,12,11,12/4,3,5,5,5; turn green", dice=[1, 2])
    wait_for(device, "Lined up", pressing="a")
    device.wait(700)
    before = device.ring()
    assert picture(device) == "G" * 24
    device.wait(130)
    assert device.ring() != before


def test_nothing_flashes_at_three_hertz_however_fast_a_is_tapped(switch_on):
    device = switch_on(THREAT, seed=4)
    light = []
    for frame in range(600):
        device.set_button("a", frame % 6 < 2)
        device.wait(16)
        light.append(sum(map(sum, device.ring())))
    # A flash is a rise and a fall of a large part of the light.
    swings = [after > before for before, after in pairwise(light) if abs(after - before) > 200]
    turns = [index for index, (it, later) in enumerate(pairwise(swings)) if it != later]
    assert 6 < len(turns) < 2 * 3 * 600 * 16 // 1000


@pytest.mark.parametrize("brightness", [1, 2, 3, 4])
def test_the_colours_stay_apart_at_each_brightness_and_dimmed(switch_on, brightness):
    """By their hues on the wire, as glows, which are the faintest that they get."""
    glows, bridges = {"awake": [], "dimmed": []}, []
    save = staged_save(SIX)
    save.settings[RING] = brightness
    device = switch_on(save, dice=[1, 2] * 6)
    for _ in range(6):
        wait_for(device, "Shake me", pressing="a")
        device.wait(1600)
        glows["awake"].append(device.ring()[16])
        awake = device.backlight
        while device.backlight == awake:
            device.wait(5000)
        glows["dimmed"].append(device.ring()[16])
        bridges.append(device.ring()[0])
        device.press("b")
        roll(device)
    for colours in glows.values():
        assert "".join(map(letter, colours)).lower() == "ygrobp"
        assert min(abs(hue(one) - hue(other)) for one, other in combinations(colours, 2)) >= 15
        assert min(map(max, colours)) >= 6
        assert all(min(colour) == 0 for colour in colours)
    assert min(bridges[0]) == max(bridges[0]) >= 6


def on_the_disc(shown, circle, cell):
    first, pixels = CIRCLES[circle]
    return shown[first + round((cell - 1) * pixels / 24 + 0.01) % pixels]


def test_the_disc_has_every_frog_at_its_angle_and_the_turn_and_dice_inside(switch_on):
    rows = {"Y": (8, 7, 9, 3, 6), "G": (9, 12, 13, 11, 12)}
    device = switch_on(SCATTERED, dice=[2, 5], settings=DISC)
    shown = picture(device)
    assert len(shown) == 241
    for initial, row in rows.items():
        assert [on_the_disc(shown, *frog).upper() for frog in enumerate(row)] == [initial] * 5
    assert len(shown[:204].replace(".", "").replace("w", "")) == 10
    assert set(shown[204:].lower()) == {"y"}
    roll(device)
    assert re.findall("y+", picture(device)[204:220].lower()) == ["y" * 5, "y" * 2]
    assert 241 < device.peak_ring_ma <= 341


def test_the_disc_blinks_the_gap_that_would_win(switch_on):
    seen = pictures(switch_on(THREAT, settings=DISC), 1200)
    assert {on_the_disc(shown, 4, 17).lower() for shown in seen} == {"w", "."}
    assert {on_the_disc(shown, 3, 17).lower() for shown in seen} == {"g"}


def test_a_chain_may_start_from_the_middle(switch_on):
    outwards = switch_on(NEARLY_WON, settings='PLOUF_RING_PIXELS = "1,8,12,16,24,32,40,48,60"')
    inwards = switch_on(NEARLY_WON, settings=DISC)
    assert picture(outwards)[-60:] == picture(inwards)[:60]


def test_a_supply_of_its_own_lets_the_disc_be_brighter(switch_on):
    save = staged_save(SCATTERED)
    save.settings[RING] = 4
    usual = switch_on(save, settings=DISC)
    supplied = switch_on(save, settings=DISC + "\nPLOUF_RING_MILLIAMPS = 600")
    assert usual.peak_ring_ma <= 341 < supplied.peak_ring_ma <= 600


def test_the_ring_is_whose_fion_it_is_and_then_counts_it(switch_on):
    device = switch_on(FION_THREE, dice=[4])
    assert picture(device) == "Y" * 24
    device.press("a")
    assert ("WW" + "." * 20 + "WW") in [shown for shown, ms in film(device, 2500) if ms > 1000]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (f"{FION_THREE}; round 3 2 1 8", "RRRRRRRRYY......G......."),
        (f"{FION_THREE} orange; round 3 2 1 6 5", "RRRRRROOOOO.YY....G....."),
    ],
)
def test_each_tray_is_a_row_with_a_light_for_each_egg(switch_on, record, expected):
    device = switch_on(record)
    device.wait(1600)
    assert picture(device) == expected


def test_more_eggs_than_pixels_go_round_the_row_again_brighter(switch_on):
    device = switch_on(f"{FION_THREE} orange; round 3 1 1 8 1")
    device.wait(1600)
    row = [red for red, _, _ in device.ring()[:6]]
    assert row[0] == row[1] > row[2] == row[5] > 0


def test_one_by_one_only_the_throwers_row_is_bright(switch_on):
    save = staged_save(f"{FION_THREE}; round 3 2 2 2", options=OWN_THROWS)
    device = switch_on(save, dice=[6] * 6)
    for bright in ("YY", "GG", "RR"):
        device.wait(1600)
        assert runs(picture(device)) == [bright]
        assert len(picture(device).replace(".", "")) == 6
        device.press("a")


@pytest.mark.parametrize(("die", "cells"), [(2, range(14, 22)), (4, range(12, 4, -1))])
def test_an_egg_runs_along_the_ring_to_the_neighbour_who_gets_it(switch_on, die, cells):
    device = switch_on(f"{FION_THREE}; round 3 2 1 1", dice=[die, 6, 6, 6])
    device.wait(1600)
    device.press("a")
    path = [shown.index("W") + 1 for shown in pictures(device, 3000) if shown.count("W") == 1]
    assert list(dict.fromkeys(path)) == list(cells)


def test_whoever_takes_a_stone_has_the_whole_ring_and_then_a_light_for_it(switch_on):
    device = switch_on(f"{FION_THREE}; round 3 4 1 4", dice=[6] * 4 + [3] + [6] * 40)
    device.press("a")
    assert "G" * 24 in pictures(device, 4000)
    wait_for(device, "next round", pressing="a")
    device.wait(3000)
    assert sorted(picture(device).replace(".", "")) == ["G"] + ["w"] * 8
