import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import damero
from damero.cli import main
from damero.cli.progress import _Reporter
from damero.locale import sync
from damero.model.budget import Watcher
from tests.support import python

os.environ["DAMERO_LANG"] = "en"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


# Without Numba most tests would take hours, so only these run.
QUICK = (
    "tests/cli/test_dialogues.py",
    "tests/cli/test_help.py",
    "tests/locale/",
    "tests/test_public.py",
    "tests/test_released.py::test_calls",
    "tests/test_released.py::test_the_program",
    "tests/verdicts/",
)


def pytest_configure():
    if not sync.is_compiled():
        sync.compile_all()


def pytest_collection_modifyitems(items):
    if not find_spec("numba"):
        for item in items:
            if not item.nodeid.startswith(QUICK):
                item.add_marker(pytest.mark.skip(reason="too slow without Numba"))


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        code = main.run([*shlex.split(line), *map(str, more)])
        return Run(code, *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def _trust_where_programs_cannot_be_confined(monkeypatch):
    """The judge asks only there, as under Wine. The tests' own programs do no harm."""
    monkeypatch.setattr(Watcher, "confirms", lambda *_: True)
    monkeypatch.setattr(_Reporter, "confirms", lambda *_: True)


@pytest.fixture(autouse=sys.platform == "win32")
def _retry_a_failed_start(monkeypatch):
    """Under load, Wine now and then fails to start a process that it starts at the next try."""
    start, internal_error = subprocess.Popen.__init__, 1359

    def with_retries(*args, **settings):
        for _ in range(3):
            try:
                return start(*args, **settings)
            except OSError as error:
                if getattr(error, "winerror", None) != internal_error:
                    raise
        return start(*args, **settings)

    monkeypatch.setattr(subprocess.Popen, "__init__", with_retries)


@pytest.fixture(scope="session")
def with_rooks(tmp_path_factory):
    """The environment for a copy of damero to which a puzzle is added, as CONTRIBUTING says."""
    package = tmp_path_factory.mktemp("with-rooks") / "damero"
    for folder in (Path(damero.__file__).parent, Path(__file__).with_name("toy")):
        # The contents alone: Wine lacks the call by which Python would copy the dates too.
        shutil.copytree(
            folder,
            package,
            ignore=shutil.ignore_patterns("__pycache__"),
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
    registry = package / "registry.py"
    listed = registry.read_text("utf-8").replace("\n]", '\n    "rooks",\n]')
    registry.write_text(listed, "utf-8")
    environment = {"PYTHONPATH": str(package.parent)}
    python("from damero.locale import sync; sync.compile_all()", **environment)
    return environment
