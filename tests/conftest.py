import io
import json
import os
import shlex
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from damero.cli import main

os.environ["DAMERO_LANG"] = "en"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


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
