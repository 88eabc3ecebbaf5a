import shutil
from pathlib import Path

import pytest

import damero

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
if not CHROMIUM:
    pytest.skip("needs Chromium on the PATH", allow_module_level=True)
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, url):
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda r: url in r.url or trouble.append(r.url))
    page.goto(url)
    says(page, "0 of 8")
    yield page
    page.close()
    assert not trouble


def says(page, text):
    expect(page.locator("#message")).to_contain_text(text)


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def test_queens(page):
    cell(page, "1,1").click()
    expect(page.locator(".cell.lit")).to_have_count(22)
    cell(page, "3,3").click()
    says(page, "share a diagonal")
    page.click("#undo")
    says(page, "1 of 8")
    cell(page, "2,3").click()
    says(page, "2 of 8")
    page.click("#possible")
    says(page, "cannot be finished")
    page.keyboard.press("Control+z")
    says(page, "1 of 8")
    page.click("#hint")
    says(page, "leads to a solution")
    page.click("#finish")
    says(page, "Solved")
    page.reload()
    says(page, "Solved")


def test_the_knight_by_keyboard(page):
    page.focus("#tab-queens")
    page.keyboard.press("ArrowRight")
    says(page, "0 of 64")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="legal move")).to_have_count(2)
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    says(page, "not a knight's move")
    page.keyboard.press("x")
    says(page, "1 of 63")
    page.click("#finish")
    says(page, "63 of 63")


def test_magic(page):
    page.click("#tab-magic")
    for col, number in enumerate((1, 15, 14, 4), 1):
        cell(page, f"1,{col}").locator("input").fill(str(number))
    expect(page.locator(".margin .right")).to_have_text("34")
    page.click("#puzzle")
    says(page, "8 of 16")
    page.click("#finish")
    says(page, "Solved")
    page.click("#baizi")
    expect(page.locator(".cell.marked")).to_have_count(6)
    page.fill("#date", "2031-07-04")
    page.click("#design")
    expect(cell(page, "5,6").locator("input")).to_have_value("31")
    with page.expect_download() as download:
        page.click("[data-format=csv]")
    assert damero.magic.check(Path(download.value.path())).constant == 505


def test_watching(page):
    page.click("#watch")
    says(page, "every line free")
    page.click("#forward")
    page.locator("#scrubber").fill("1")
    says(page, "Queens placed: 1 of 8")
    page.click("#back")
    says(page, "Queens placed: 0 of 8")
    page.locator("#speed").fill("10")
    page.click("#play")
    says(page, "Done")
    expect(page.locator(".cell svg")).to_have_count(8)


def test_a_slow_search_can_be_cancelled(page):
    page.route("**/finish*", lambda route: None)
    page.click("#finish")
    page.click("#cancel")
    says(page, "Cancelled")


def test_links_of_version_one_open_and_others_are_refused(page, url):
    for link, text in [
        ("v=1&puzzle=queens&board=5x6&wanted=4&blocked=1,1&queens=2,2;4,3", "2 of 4"),
        ("v=1&puzzle=knight&board=6x6&closed=1&path=1,1;2,3", "2 of 36"),
        ("v=1&puzzle=magic&board=3x3&given=1,1&grid=8,1,6;0,0,0;0,0,0", "3 of 9"),
        ("v=1&puzzle=magic&board=3x3&grid=<img src=x>", "does not hold a position"),
    ]:
        page.goto(f"{url}#{link}")
        says(page, text)


def test_spanish_dark_and_a_phones_width(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.click("#language")
    says(page, "Reinas colocadas")
    page.click("#theme")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for tab in ("queens", "knight", "magic"):
        page.click(f"#tab-{tab}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
