import re
import shutil
from pathlib import Path

import pytest

from host_sim.cli import main
from tests.playing import read

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_records_are_legal(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", text) + re.findall(r'src="(.+?)"', text):
        assert (page.parent / target).exists(), target
    for record in re.findall(r"```\n(game .*?)```", text, re.DOTALL):
        assert read(record).summary()


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_scenario_of_the_readmes_gif_still_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "docs/demo", tmp_path / "demo"))
    assert main(["run", "scenario.txt", "--load", "game.txt", "--seed", "1"]) == 0
