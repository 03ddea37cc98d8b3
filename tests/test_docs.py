"""What the manual links to and names exists."""

import importlib.util
import re
import shutil
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.device import Device
from tests.playing import read

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(path):
    return path.read_text(encoding="utf-8")


def code_in(page):
    """Its code blocks and spans, one after another."""
    return "\n".join(re.findall(r"(?s)```.*?```|`[^`]+`", text_of(page)))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", text_of(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links_in(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', text_of(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in links_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_of(target), target


def test_the_readme_or_the_contributors_page_links_to_every_page():
    starts = [ROOT / "README.md", ROOT / "CONTRIBUTING.md"]
    linked = {target for start in starts for target, _ in links_in(start)}
    assert set(PAGES) - linked == {ROOT / "README.md"}


@each_page
def test_named_paths_exist(page):
    folders = "docs|engine|hardware|host_sim|lib|tests"
    paths = re.findall(rf"(?<![\w/])(?:{folders})/[\w./-]*", code_in(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


@each_page
def test_named_make_targets_exist(page):
    targets = re.findall(r"(?m)^([a-z-]+):", text_of(ROOT / "Makefile"))
    assert set(re.findall(r"\bmake ([a-z-]+)", code_in(page))) - set(targets) == set()


@each_page
def test_named_modules_can_be_run(page):
    for name in re.findall(r"python -m (host_sim[\w.]*)", code_in(page)):
        spec = importlib.util.find_spec(name)
        assert spec, name
        if spec.submodule_search_locations:
            assert importlib.util.find_spec(f"{name}.__main__"), name
        else:
            assert '__name__ == "__main__"' in text_of(Path(spec.origin)), name


@each_page
def test_records_are_legal(page):
    for record in re.findall(r"```\n(game .*?)```", text_of(page), re.DOTALL):
        assert read(record).summary()


def test_the_pages_that_the_code_cites_exist():
    folders = ("engine", "hardware", "host_sim", "lib")
    sources = [source for folder in folders for source in (ROOT / folder).rglob("*.py")]
    cited = {page for source in sources for page in re.findall(r"docs/\w+\.md", text_of(source))}
    assert cited
    assert [page for page in cited if not (ROOT / page).exists()] == []


def test_the_methods_that_the_manual_gives_a_device_exist():
    section = text_of(ROOT / "docs/simulator.md").split("## From Python")[1].split("\n## ")[0]
    methods = set(re.findall(r"`([a-z_]+)\(", section))
    assert methods
    assert methods - set(dir(Device)) == set()


def test_the_scenario_of_the_readmes_gif_still_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "docs/demo", tmp_path / "demo"))
    assert main(["run", "scenario.txt", "--load", "game.txt", "--seed", "1"]) == 0
