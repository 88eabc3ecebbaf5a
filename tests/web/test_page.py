import re
import shutil
from pathlib import Path

import pytest

import damero
from tests.support import RELEASES

LINK_LISTS = ("blocked", "queens", "path", "given")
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
    says(page, "To blame: ")
    page.keyboard.press("Control+z")
    says(page, "1 of 8")
    page.click("#hint")
    says(page, "leads to a solution")
    page.click("#finish")
    says(page, "Solved")
    page.reload()
    says(page, "Solved")


def test_regions(page):
    page.click("#tab-regions")
    says(page, "0 of 7")
    page.fill("#side", "5")
    page.click("#medium")
    says(page, "0 of 5")
    cell(page, "1,1").click()
    expect(cell(page, "1,1")).to_have_text("×")
    cell(page, "1,1").click()
    says(page, "1 of 5")
    cell(page, "2,2").click(modifiers=["Shift"])
    says(page, "The queens at (1,1) and (2,2)")
    page.click("#clear")
    says(page, "0 of 5")
    page.click("#hint")
    expect(page.locator(".cell.marked").first).to_be_visible()
    expect(page.locator("#message")).not_to_contain_text(re.compile(r"\(\d\)"))  # tags are letters
    page.click("#finish")
    says(page, "Solved")
    page.reload()
    says(page, "5 of 5")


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
    expect(page.locator(".cell.marked")).not_to_have_count(0)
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


def test_a_date_with_a_zero_and_a_repeat(page):
    page.click("#tab-magic")
    page.fill("#date", "2000-05-05")
    page.click("#design")
    says(page, "in place of")
    for _ in range(2):  # the link holds it too
        for name, part in {"5,5": "20", "5,6": "0", "6,5": "5", "6,6": "5"}.items():
            expect(cell(page, name).locator("input")).to_have_value(part)
        page.reload()
    corner = cell(page, "1,1").locator("input")
    number = corner.input_value()
    corner.fill("")
    says(page, "99 of 100")
    page.click("#finish")
    expect(corner).to_have_value(number)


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


@pytest.mark.parametrize(
    "link", [link for folder in RELEASES for link in (folder / "links.txt").read_text().split()]
)
def test_released_links_open_their_position(page, url, link):
    fields = link_fields(link)
    listed = {name: fields[name].split(";") if name in fields else [] for name in LINK_LISTS}
    numbers = fields.get("grid", "").replace(";", ",").split(",")
    filled = len(listed["queens"]) + len(listed["path"]) + sum(n not in ("", "0") for n in numbers)
    rows, cols = map(int, fields["board"].split("x"))
    page.goto(url + link)
    says(page, f"{filled} of {fields.get('wanted', rows * cols - len(listed['blocked']))}")
    expect(page.locator("[data-cell]")).to_have_count(rows * cols)
    for name in listed["queens"] + listed["path"][-1:]:
        expect(cell(page, name).locator("svg")).to_have_count(1)
    for step, name in enumerate(listed["path"][:-1], 1):
        expect(cell(page, name)).to_have_text(str(step))
    for name in listed["blocked"]:
        expect(cell(page, name)).to_contain_class("blocked")
    for name in listed["given"]:
        expect(cell(page, name)).to_contain_class("marked")
    if "grid" in fields:
        shown = page.locator("[data-cell] input").evaluate_all("all => all.map(i => i.value)")
        assert [number or "0" for number in shown] == numbers
    expect(page.locator("#closed:checked")).to_have_count(int("closed" in fields))


def link_fields(link):
    return dict(field.split("=") for field in link.removeprefix("#").split("&"))


def test_a_link_that_holds_no_position_is_refused(page, url):
    page.goto(f"{url}#v=1&puzzle=magic&board=3x3&grid=<img src=x>")
    says(page, "does not hold a position")


def test_spanish_dark_and_a_phones_width(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.click("#language")
    says(page, "Reinas colocadas")
    page.click("#theme")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for tab in ("queens", "knight", "magic"):
        page.click(f"#tab-{tab}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_moves_that_come_faster_than_their_answers_are_all_made(page):
    play = held_back(page, "play")
    page.click("#tab-magic")
    cell(page, "1,1").locator("input").press_sequentially("16")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("12")
    play()
    says(page, "2 of 16")
    expect(page).to_have_url(re.compile("grid=16,12,0,0;"))
    expect(cell(page, "1,2").locator("input")).to_have_value("12")


def held_back(page, action):
    """A function that lets the next request for this action go, which waits until then."""
    held = []
    page.route(f"**/{action}*", lambda route: route.continue_() if held else held.append(route))

    def let_go():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return let_go


def test_a_redraw_keeps_a_digit_that_is_on_its_way(page):
    page.click("#tab-magic")
    says(page, "0 of 16")
    view, play = held_back(page, "view"), held_back(page, "play")
    page.click("#check")
    cell(page, "1,1").locator("input").press("1")
    view()
    says(page, "No fault so far")
    page.keyboard.press("2")
    play()
    expect(page).to_have_url(re.compile("grid=12,0"))


def test_a_link_and_the_moves_round_it_keep_their_order(page):
    play = held_back(page, "play")
    cell(page, "1,1").click()
    page.evaluate("location.hash = 'v=1&puzzle=knight&board=5x5'")
    cell(page, "8,8").click()
    play()
    says(page, "0 of 25")
    page.click("#tab-queens")
    says(page, "1 of 8")


def test_what_is_typed_while_the_server_is_away_is_kept(page):
    page.click("#tab-magic")
    says(page, "0 of 16")
    page.route("**/api/**", lambda route: route.abort())
    cell(page, "1,1").locator("input").press_sequentially("16")
    says(page, "does not answer")
    page.unroute("**/api/**")
    page.click("#check")
    says(page, "No fault so far")
    expect(page).to_have_url(re.compile("grid=16,0"))


def test_a_number_that_is_stepped_quickly_loses_no_step(page):
    page.focus("#rows")
    for _ in range(12):
        page.keyboard.press("ArrowUp", delay=10)
    expect(page).to_have_url(re.compile("board=20x8"))
    expect(page.locator("#rows")).to_have_value("20")


def test_the_controls_change_the_position(page):
    page.fill("#cols", "99")
    page.keyboard.press("Tab")
    expect(page.locator("[data-cell]")).to_have_count(8 * 30)
    page.check("#blocking")
    cell(page, "1,2").click()
    page.fill("#wanted", "3")
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("board=8x30&wanted=3&blocked=1,2$"))
    page.click("#clear")
    says(page, "0 of 8")
    expect(page.locator("#wanted")).to_have_value("8")


def test_a_new_puzzle_has_its_tab(browser, url_with_rooks):
    page = browser.new_page()
    page.goto(url_with_rooks)
    page.get_by_role("tab", name="Rooks").click()
    cell(page, "1,2").click()
    cell(page, "3,2").click()
    says(page, "(1,2) attacks (3,2).")
    cell(page, "3,2").click()
    page.click("#finish")
    says(page, "Solved")
    expect(page).to_have_url(re.compile("puzzle=rooks&board=4x4&rooks=1,2;2,1;3,3;4,4$"))
    page.reload()
    expect(page.get_by_role("gridcell", name="rook").locator("svg")).to_have_count(4)
    page.click("#watch")
    says(page, "A rook goes on (1,1).")
    expect(cell(page, "1,1")).to_have_css("background-color", "rgb(64, 192, 128)")
    expect(page.locator(".trail path")).to_have_attribute("d", "M1,0 v1")
    page.close()
