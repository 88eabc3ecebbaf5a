"""The main things that a visitor does, in Firefox, on each host."""

import pytest

from tests.needs import find_program
from tests.web.hosting import needs_site

pytestmark = [needs_site, pytest.mark.browser("firefox", "geckodriver")]
webdriver = pytest.importorskip("selenium.webdriver")
failures = pytest.importorskip("selenium.common.exceptions")
waiting = pytest.importorskip("selenium.webdriver.support.wait")
MAGIC = "#v=1&puzzle=magic&board=3x3&given=1,1&grid=8,1,0;0,5,0;0,0,0"
KNIGHT = "#v=1&puzzle=knight&board=6x6&path=1,1;2,3"


class Visitor:
    """Each step waits until it can be done."""

    def __init__(self, driver, address):
        self._driver = driver
        self._address = address
        passing = [failures.WebDriverException]  # as an element comes and goes
        self._wait = waiting.WebDriverWait(driver, 90, 0.05, passing)

    def _find(self, selector):
        return self._driver.find_element("css selector", selector)

    def opens(self, link=""):
        self._driver.get("about:blank")
        self._driver.get(self._address + link)

    def clicks(self, selector):
        def click(_):
            element = self._find(selector)
            return element.is_enabled() and element.click() is None

        self._wait.until(click, selector)

    def types(self, selector, keys):
        self._wait.until(lambda _: self._find(selector).send_keys(keys) is None, selector)

    def reads(self, text):
        self._wait.until(lambda _: text in self._find("#message").text, text)

    def finishes(self):
        self.clicks("#finish")
        self.reads("Solved")

    def reloads(self):
        self._driver.refresh()


@pytest.fixture(scope="module")
def driver():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(find_program("geckodriver"))
    ) as firefox:
        yield firefox


@pytest.fixture
def visitor(driver, page_url):
    return Visitor(driver, page_url)


def test_queens(visitor):
    visitor.opens("#v=1&puzzle=queens&board=8x8&queens=1,1")
    visitor.reads("1 of 8")
    visitor.clicks('[data-cell="3,3"]')
    visitor.reads("share a diagonal")
    visitor.clicks("#undo")
    visitor.reads("1 of 8")
    visitor.clicks("#hint")
    visitor.reads("leads to a solution")
    visitor.finishes()
    visitor.reloads()
    visitor.reads("Solved")


def test_the_knight(visitor):
    visitor.opens(KNIGHT)
    visitor.reads("2 of 36")
    visitor.clicks('[data-cell="1,5"]')
    visitor.reads("3 of 36")
    visitor.finishes()


def test_a_magic_square_and_then_regions(visitor):
    visitor.opens(MAGIC)
    visitor.reads("3 of 9")
    visitor.types('[data-cell="1,3"] input', "6" + webdriver.Keys.ENTER)
    visitor.reads("4 of 9")
    visitor.finishes()
    visitor.clicks("#tab-regions")
    visitor.reads("0 of")
    visitor.finishes()
