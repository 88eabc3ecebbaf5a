import os
import re
import subprocess

import pytest

from tests.support import DAMERO


def serving(**environment):
    line = [*DAMERO, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        line, stdout=subprocess.PIPE, encoding="utf-8", env={**os.environ, **environment}
    ) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        server.kill()


@pytest.fixture(scope="session")
def url():
    yield from serving()


@pytest.fixture
def url_with_rooks(with_rooks):
    yield from serving(**with_rooks, NUMBA_DISABLE_JIT="1")  # or it would compile all it warms up
