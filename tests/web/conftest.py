import re
import subprocess

import pytest

from tests.support import DAMERO


@pytest.fixture(scope="session")
def url():
    line = [*DAMERO, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as server:
        yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        server.kill()
