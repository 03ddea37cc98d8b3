"""Unpacks Debian's 32-bit MicroPython into a folder. Nothing on the system changes."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from host_sim.checks.budget import BudgetError

SUITE = "trixie"
PACKAGES = "micropython libc6 libgcc-s1 libffi8 libmbedcrypto16 libmbedtls21 libmbedx509-7"
_RELEASES = ("bullseye", "bookworm", "trixie", "forky", "sid", "stable", "testing", "unstable")
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_LIBRARIES = "usr/lib/i386-linux-gnu"
# The system's hooks would refresh and clean the system's own caches.
_NO_HOOKS = "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
_REMEDY = (
    f"It needs apt-get and dpkg-deb on an x86 Debian system that can reach the {SUITE} suite "
    f"(elsewhere, use a debian:{SUITE} container). Or unpack these i386 packages of {SUITE} "
    f"into {{root}} with `dpkg-deb -x`: {PACKAGES}."
)


def micropython_command(root: Path) -> list[str]:
    """How to start the interpreter in `root`, after installing it there if it is missing."""
    libraries, program = root / _LIBRARIES, root / "usr/bin/micropython"
    command = [str(libraries / "ld-linux.so.2"), "--library-path", str(libraries), str(program)]
    try:
        if not program.exists():
            _install(root, debian_mirror())
        _run([*command, "--version"], root)
    except (OSError, BudgetError) as error:
        remedy = _REMEDY.format(root=root)
        raise BudgetError(f"no 32-bit MicroPython: {error}\n{remedy}") from error
    return command


def debian_mirror() -> str:
    """The system's own: not its security archive, nor somebody else's."""
    query = ["indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"]
    for line in _run(["apt-get", *query, "Identifier: Packages"], Path()).splitlines():
        release, _, uri = line.partition(" ")
        if release in _RELEASES:
            return uri
    raise BudgetError("apt's sources name no Debian archive")


def _install(root: Path, mirror: str) -> None:
    root.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as name:
        work = Path(name).resolve()
        for folder in ("sources", "state/lists/partial", "cache/archives/partial"):
            (work / folder).mkdir(parents=True)
        (work / "sources/debian.list").write_text(
            f"deb [signed-by={_KEYRING}] {mirror} {SUITE} main"
        )
        (work / "status").touch()
        (work / "apt.conf").write_text(_NO_HOOKS)
        options = {
            "Dir::State": work / "state",
            "Dir::State::status": work / "status",
            "Dir::Cache": work / "cache",
            "Dir::Etc::SourceList": "/dev/null",
            "Dir::Etc::SourceParts": work / "sources",
            "APT::Architecture": "i386",
            "APT::Architectures": "i386",
        }
        apt = [
            "apt-get",
            "-c",
            "apt.conf",
            *(f"-o{option}={value}" for option, value in options.items()),
        ]
        _run([*apt, "update"], work)
        _run([*apt, "download", *PACKAGES.split()], work)
        for package in work.glob("*.deb"):
            _run(["dpkg-deb", "-x", package.name, "root"], work)
        shutil.rmtree(root, ignore_errors=True)
        (work / "root").rename(root)  # last, so that an interrupted install leaves nothing


def _run(command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BudgetError(f"{Path(command[0]).name} failed: {done.stderr.strip()}")
    return done.stdout
