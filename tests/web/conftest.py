import os
import re
import subprocess

import pytest

import damero
from tests.needs import find_program
from tests.support import DAMERO
from tests.web import hosting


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


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=find_program("chromium"))


@pytest.fixture
def page(browser, page_url):
    from tests.web.browsing import visiting

    with visiting(browser, page_url) as page:
        yield page


@pytest.fixture
def newcomer(browser, page_url):
    """A first visit with no link."""
    from tests.web.browsing import visiting

    with visiting(browser, page_url, link="") as page:
        yield page


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    damero.site(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosting.static_host(site_folder) as address:
        yield address


@pytest.fixture(scope="session", params=hosting.HOSTS)
def page_url(request):
    """The page's address on each host that DAMERO_TEST_SITE asks for."""
    return request.getfixturevalue({"server": "url", "site": "site_url"}[request.param])
