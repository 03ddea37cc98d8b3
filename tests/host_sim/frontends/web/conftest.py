import shutil
from types import SimpleNamespace

import pytest

from host_sim.checks.web.host import Host
from host_sim.checks.web.tab import UPRIGHT, Tab, chromium
from host_sim.cli import main


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("web") / "plouf.html"
    assert main(["web", str(file)]) == 0
    return file


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["web", "--site", str(folder)]) == 0
    return folder


@pytest.fixture
def site(site_folder, tmp_path):
    """A copy of it, on a host and under a sub-path."""
    folder = shutil.copytree(site_folder, tmp_path / "family/plouf")
    host = Host(tmp_path)
    yield SimpleNamespace(folder=folder, host=host, url=f"{host.url}family/plouf/")
    host.close()


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_tab(browser, page_file):
    """Opens the page, from disk or `url`. It must ask for nothing else, and log no error.

    `before` is a script that runs first, and `beside` a tab whose storage this one shares.
    """
    contexts, tabs, requests = [], [], []
    own = ["data:", "blob:"]

    def opened(device=UPRIGHT, query="?seed=1", *, url="", before="", beside=None, **options):
        virtual_time = options.pop("virtual_time", True)
        context = beside.page.context if beside else browser.new_context(**device, **options)
        if not beside:
            contexts.append(context)
            context.set_default_timeout(60_000)
            context.on("request", lambda it: it.is_navigation_request() or requests.append(it.url))
        if url:
            own.append(url)
        if before:
            context.add_init_script(before)
        tabs.append(Tab(context, (url or page_file.as_uri()) + query, virtual_time=virtual_time))
        return tabs[-1]

    yield opened
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []
    assert [url for url in requests if not url.startswith(tuple(own))] == []
