"""Small programs, built and then run beside their source."""

import sys
import textwrap
from array import array
from collections import namedtuple
from types import SimpleNamespace

import pytest

from host_sim.builder.compiler import compiled
from host_sim.builder.passes import build
from host_sim.deploy.firmware import write_folder
from host_sim.virtual.drive import Drive
from host_sim.virtual.file_system import FileSystem
from host_sim.virtual.importer import Importer
from host_sim.virtual.volume import Volume


def _files(main, others):
    texts = {"code.py": "import main", "main.py": main, **others}
    return {name: textwrap.dedent(text).encode() for name, text in texts.items()}


@pytest.fixture
def built():
    def make(main, others=None, **options):
        files = build(_files(main, others or {}), {}, **options).files
        return {name: content.decode() for name, content in files.items()}

    return make


@pytest.fixture
def flat():
    def make(main, others, libraries=None, joined=()):
        built = build(_files(main, others), libraries or {}, is_flat=True, joined=joined)
        return compiled(built.files, places=built.places)

    return make


@pytest.fixture
def run(tmp_path_factory):
    """What the files print."""

    def run_files(files):
        lines = []
        drive = Drive(write_folder(files, tmp_path_factory.mktemp("drive")))
        native = {
            "__future__": {"annotations": None},
            "array": {"array": array},
            "collections": {"namedtuple": namedtuple},
            "displayio": {"Group": list, "Palette": SimpleNamespace},
            "micropython": {"const": int},
            "sys": {"maxsize": sys.maxsize},
        }
        files = FileSystem(drive, Volume(drive, None, {}), (10,), lambda: False)
        importer = Importer(drive, native.get, lambda *words: lines.append(words), files.open)
        native["sys"].update(modules=importer.modules, path=importer.path)
        importer.run_main("code.py")
        return lines

    return run_files


@pytest.fixture
def same(built, run):
    """Asserts that the build prints what the source does, and gives the build's text."""

    def check(main, others=None):
        texts = built(main, others)
        expected = run(_files(main, others or {}))
        assert expected
        assert run({name: text.encode() for name, text in texts.items()}) == expected
        return texts

    return check
