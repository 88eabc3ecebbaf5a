"""The main things that a visitor does, in Firefox and in WebKit, on each host."""

import pytest

from tests.needs import find_program
from tests.web.hosting import needs_site

pytestmark = needs_site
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
        self._driver.get(f"{self._address}?lang=en{link}")

    def clicks(self, selector):
        def click(_):
            element = self._find(selector)
            return element.is_enabled() and element.click() is None

        self._wait.until(click, selector)

    def types(self, selector, keys):
        self._wait.until(lambda _: self._find(selector).send_keys(keys) is None, selector)

    def reads(self, text, selector="#message"):
        self._wait.until(lambda _: text in self._find(selector).text, text)

    def finishes(self):
        self.clicks("#finish")
        self.reads("Solved")

    def drags(self, *names):
        first, *rest = (self._find(f'[data-cell="{name}"]') for name in names)
        pointer = webdriver.ActionChains(self._driver).click_and_hold(first)
        for element in rest:
            pointer.move_to_element(element)
        pointer.release().perform()

    def sees(self, selector, count):
        def has_them(driver):
            found = driver.find_elements("css selector", selector)
            return sum(element.is_displayed() for element in found) == count

        self._wait.until(has_them, selector)

    def reloads(self):
        self._driver.refresh()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(find_program("geckodriver")))


def webkit():
    """Safari's engine, in WebKitGTK's own small browser. It needs a display, such as Xvfb's."""
    service = webdriver.WebKitGTKService(find_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(firefox, marks=pytest.mark.browser("firefox", "geckodriver")),
        pytest.param(webkit, marks=pytest.mark.browser("WebKitWebDriver")),
    ],
)
def driver(request):
    with request.param() as started:
        started.set_window_size(1200, 900)
        yield started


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


def test_crosses_are_dragged_on_and_off(visitor):
    visitor.opens("#v=1&puzzle=regions&board=4x4&regions=1,2,2,2;1,1,3,2;4,3,3,3;4,4,4,3")
    visitor.reads("0 of 4")
    visitor.drags("1,1", "3,1")
    visitor.sees(".cell b", 3)
    visitor.drags("1,1", "2,1")
    visitor.sees(".cell b", 1)


@pytest.mark.parametrize("puzzle", ["queens", "knight", "magic"])
def test_the_puzzle_of_the_day_and_a_sheet(visitor, puzzle):
    visitor.opens()
    visitor.clicks(f"#tab-{puzzle}")
    visitor.sees(f"#mode-{puzzle}-clued", 1)
    visitor.clicks(f"#mode-{puzzle}-clued")
    visitor.clicks("#daily")
    visitor.reads("Puzzle of", "#title")
    visitor.clicks("#clear")
    visitor.clicks("#hint")
    visitor.sees("#answer.good", 1)
    visitor.finishes()
    visitor.sees("#next-puzzle", 1)
    visitor.clicks("#sheet-title summary")
    visitor.clicks("#sheet")
    visitor.sees("#pages img:is(:first-child, :last-child)", 2)
