"""Plouf installs and runs outside its checkout, and its code.py breaks no tool inside it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))
}
PIP = ("-m", "pip", "--isolated", "--disable-pip-version-check", "--no-cache-dir")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")


def run(*words, cwd, stdin=""):
    done = subprocess.run(
        words, cwd=cwd, env=ENVIRONMENT, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The work tree as it is now, committed or not."""
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "venv", "docs", "tests")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)


def git_url_of(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    shutil.copy(ROOT / ".gitignore", source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for words in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "--no-verify", "-m", "All")):
        run("git", *author, *words, cwd=source)
    return "git+" + source.as_uri()


def test_installed_elsewhere_it_runs_and_deploys(source, tmp_path):
    """From git, so that pip builds the wheel out of only what would be committed."""
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name != "nt")
    scheme = "nt" if os.name == "nt" else "posix_prefix"
    paths = sysconfig.get_paths(scheme, {"base": str(home), "platbase": str(home)})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    # Our dependencies and pip, by a plain path: the checkout's own .pth file is then not read.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=scripts)
    run(python, *PIP, "install", *OFFLINE, "--ignore-installed", git_url_of(source), cwd=tmp_path)
    source.rename(tmp_path / "gone")

    installed = {path.name for path in packages.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"borrowed.pth", "host_sim"}
    firmware = run(python, "-c", "import host_sim; print(host_sim.FIRMWARE_ROOT)", cwd=tmp_path)
    assert packages.resolve() in Path(firmware.strip()).parents

    plouf = shutil.which("plouf", path=scripts)
    (tmp_path / "scenario.txt").write_text("expect Pool Party\n" + "press a\nwait 300\n" * 12)
    assert "# rolled" in run(plouf, "run", "scenario.txt", cwd=tmp_path)
    listed = run(plouf, "deploy", "drive", "--board", "pico", "--dry-run", cwd=tmp_path).split()
    assert {"safemode.py", "settings.toml", "lib/neopixel.mpy", "lib/ui/art/font.bin"} < set(listed)


def test_pytest_runs_as_a_module_in_the_checkout(tmp_path):
    (tmp_path / "test_it.py").write_text("import code\ndef test_it(): code.InteractiveConsole()\n")
    bare = ("-p", "no:xdist", "-p", "no:hypothesispytest", "-p", "no:cacheprovider")
    assert "1 passed" in run(sys.executable, "-m", "pytest", *bare, tmp_path, cwd=ROOT)


def test_pdb_works_in_the_checkout():
    typed = "interact\nprint(6 * 7)\n"
    assert "42" in run(sys.executable, "-c", "import pdb; pdb.run('pass')", cwd=ROOT, stdin=typed)
