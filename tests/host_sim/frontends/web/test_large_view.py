"""The large view, beside the console."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from host_sim.checks.gallery.pool import CROWD
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.tab import PC, SIDEWAYS, TELEVISION, UPRIGHT
from host_sim.frontends.table_view.painter import picture
from tests.host_sim.frontends.web.comparison import Comparison, holding
from tests.host_sim.frontends.web.playing import IN_A_GAME, button, press_slowly
from tests.playing import FION_THREE

pytestmark = pytest.mark.browser

TABLET = UPRIGHT | {"viewport": {"width": 1024, "height": 768}, "device_scale_factor": 2}
LAPTOP = PC | {"viewport": {"width": 1366, "height": 650}}
# Notes, in each of the browser's frames, the dice that each picture has.
WATCHING_DICE = """ms => {
  const part = (id, ...box) => {
    const copy = new OffscreenCanvas(1400, 1100).getContext("2d", { willReadFrequently: true });
    copy.drawImage(document.getElementById(id), 0, 0);
    const reds = copy.getImageData(...box).data.filter((_, index) => index % 4 === 0);
    return reds.map((red) => red > 128).join(); // a die that turns gold keeps its face
  };
  const { width, height } = document.getElementById("foreground");
  const frames = [];
  for (let passed = 0; passed < ms; passed += 16) {
    passTime(16);
    frames.push([
      part("screen", 40, 84, 38, 20),
      part("foreground", 0.78 * width, 0.36 * height, 0.2 * width, 4),
    ]);
  }
  return [0, 1].map((it) => frames.findLastIndex((frame) => frame[it] !== frames.at(-1)[it]));
}"""


@pytest.mark.parametrize("record", [CROWD, FION_THREE], ids=["pool", "fion"])
def test_it_shows_what_the_window_does(open_tab, record):
    save = staged_save(record, language="fr").pack()
    with Comparison(open_tab(LAPTOP, before=holding(save)), save) as both:
        both.press(*"aaa")
        shot = Image.open(io.BytesIO(both.tab.page.locator("#table").screenshot())).convert("RGB")
        expected = picture(both.tabletop(), "fr", shot.width).resize(shot.size)
    # Edges and lettering differ, but nothing as large as a frog may.
    difference = (
        ImageChops.difference(shot, expected).convert("L").filter(ImageFilter.MinFilter(13))
    )
    clear_of_the_button = (60, 10, shot.width - 10, shot.height - 10)
    assert difference.crop(clear_of_the_button).getextrema()[1] < 30


def test_its_dice_settle_no_sooner_than_the_consoles(open_tab):
    tab = open_tab(LAPTOP, before=IN_A_GAME)
    press_slowly(tab, "a")
    tab.page.keyboard.press("Enter")
    on_the_console, in_the_view = tab.page.evaluate(WATCHING_DICE, 560)
    assert tab.console[-1].startswith("# rolled")
    assert 5 < on_the_console <= in_the_view


@pytest.mark.parametrize(
    ("device", "least_px"), [(TELEVISION, 1290), (TABLET, 1200), (UPRIGHT, 0), (SIDEWAYS, 0)]
)
def test_only_a_wide_screen_has_it_and_at_its_own_resolution(open_tab, device, least_px):
    tab = open_tab(device)
    left, _, width, _ = tab.box("#table")
    pixels = tab.page.evaluate("document.getElementById('foreground').width")
    assert pixels == pytest.approx(width * device.get("device_scale_factor", 1), abs=1)
    assert pixels >= least_px if least_px else pixels == 0
    assert left + width <= tab.box("main")[0]


def test_it_goes_full_screen_and_back(open_tab):
    tab = open_tab(LAPTOP)
    button(tab, "Full screen").click()
    tab.page.wait_for_function("document.fullscreenElement", polling=10)
    tab.page.keyboard.press("f")
    tab.page.wait_for_function("!document.fullscreenElement", polling=10)
