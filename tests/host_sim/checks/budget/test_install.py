import shutil

import pytest

from host_sim.checks.budget import BudgetError
from host_sim.checks.budget.install import debian_mirror, micropython_command


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """The only list of sources that apt reads."""
    if not shutil.which("apt-get"):
        pytest.skip("needs apt")
    (tmp_path / "apt.conf").write_text(f'Dir::Etc "{tmp_path}";')
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    return tmp_path / "sources.list"


def test_the_mirror_is_the_systems_own(sources):
    sources.write_text(
        "deb-src file:/sources bookworm main\n"
        "deb file:/security bookworm-security main\n"
        "deb file:/mirror bookworm main\n"
    )
    assert debian_mirror() == "file:/mirror/"


def test_without_a_debian_archive_it_says_what_to_install(sources, tmp_path):
    sources.write_text("deb file:/ubuntu noble main\n")
    with pytest.raises(BudgetError, match=r"(?s)no Debian archive.*i386.*micropython libc6"):
        micropython_command(tmp_path / "micropython")


def test_without_apt_it_says_what_to_install_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BudgetError, match="needs apt-get"):
        micropython_command(tmp_path / "cache/micropython")
    assert not list(tmp_path.iterdir())
