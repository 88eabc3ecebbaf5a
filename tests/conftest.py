import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

import damero
from damero.cli import main
from damero.cli.progress import _Reporter
from damero.locale import sync
from damero.model.budget import Watcher
from tests.support import python

pytest_plugins = ["tests.needs"]
os.environ["DAMERO_LANG"] = "en"
os.environ.pop("LC_ALL", None)
os.environ["LC_PAPER"] = "en_GB.UTF-8"  # A4, wherever the tests run
SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.register_profile("short", SEEDED, max_examples=15)
settings.register_profile("full", SEEDED, max_examples=100)
settings.load_profile("short")


def pytest_configure(config):
    if config.option.all:
        settings.load_profile("full")
    if not sync.is_compiled():
        sync.compile_all()
    # A shell's background job ignores Ctrl-C, and so would the processes that the tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.fixture(scope="session", autouse=sys.platform == "win32")
def _retry_a_failed_start():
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

    with mock.patch.object(subprocess.Popen, "__init__", with_retries):
        yield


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
