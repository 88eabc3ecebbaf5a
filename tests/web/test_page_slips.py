"""Nothing is lost by a slip, a reload or a server that is away."""

import re

import pytest

from tests.web.browsing import (
    FOUR_REGIONS,
    PHONES,
    cell,
    expect,
    field,
    go,
    has_link,
    middle,
    open_tab,
    says,
    swipe,
    unfold,
    visiting,
)


@pytest.fixture
def served(browser, url):
    """A page whose requests can be held back."""
    with visiting(browser, url) as page:
        yield page


def test_clearing_and_resizing_keep_what_they_can(page):
    go(page, "queens&board=8x8&wanted=5&blocked=1,2;8,1&queens=2,4;7,7", "2 of 5")
    page.fill("#rows", "6")
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("board=6x8&wanted=5&blocked=1,2&queens=2,4$"))
    page.fill("#cols", "99")
    page.keyboard.press("Tab")
    expect(page.locator("[data-cell]")).to_have_count(6 * 30)
    page.fill("#cols", "")
    page.check("#blocking")
    cell(page, "1,3").click()
    page.click("#clear")
    expect(page).to_have_url(re.compile("board=6x30&wanted=5&blocked=1,2;1,3$"))
    go(page, "magic&board=3x3&grid=8,0,0;0,0,0;0,0,2", "2 of 9")
    page.fill("#order", "4")
    page.keyboard.press("Tab")
    says(page, "2 of 16")


def test_resizing_keeps_the_number_of_queens_and_the_cells_asked_about(page):
    def step_rows(key, times):
        page.focus("#rows")
        for _ in range(times):
            page.keyboard.press(key)

    page.fill("#wanted", "6")
    step_rows("ArrowDown", 3)
    has_link(page, "board=5x8&wanted=6")
    step_rows("ArrowUp", 3)
    has_link(page, "board=8x8&wanted=6$")
    go(page, "knight&board=8x8&question=1&ends=8,6;6,5", "From f1 to e3")
    unfold(page, "board-title")
    for key, times, board in (("ArrowUp", 2, "10x8"), ("ArrowDown", 5, "5x8")):
        step_rows(key, times)
        has_link(page, f"board={board}")
        says(page, "From f1 to e3")


def test_a_hole_goes_only_while_blocking_is_on(page):
    go(page, "queens&board=4x4&blocked=1,1", "0 of 4")
    cell(page, "1,1").click()
    says(page, "(1,1) is blocked")
    has_link(page, "blocked=1,1")
    page.check("#blocking")
    cell(page, "1,1").click()
    has_link(page, "wanted=4$")


def test_there_is_a_way_back_to_an_empty_square(page):
    clued = "magic&board=3x3&given=1,1;1,2&grid=8,1,6;0,0,0;0,0,0"
    go(page, clued, "3 of 9")
    for left in ("2 of 9", "0 of 9"):
        page.click("#clear")
        says(page, left)
    go(page, clued, "3 of 9")
    page.fill("#order", "4")
    page.keyboard.press("Tab")
    says(page, "1 of 16")
    expect(page.locator(".cell.given")).to_have_count(0)


def test_a_friends_link_leaves_the_saved_game(page):
    cell(page, "1,2").click()
    says(page, "1 of 8")
    address = page.url.partition("#")[0]
    for link in ("queens=3,3;5,4", "queens=1,1;2,3;3,5"):
        page.goto("about:blank")
        page.goto(f"{address}#v=1&puzzle=queens&board=8x8&wanted=8&{link}")
        says(page, "Your own game is kept")
    page.click("#undo")
    has_link(page, "queens=3,3;5,4$")
    cell(page, "8,6").click()
    says(page, "3 of 8")
    page.reload()
    page.click("#earlier-game")
    has_link(page, "queens=1,2$")
    expect(page.locator("#earlier-game")).to_be_hidden()


def test_a_drag_is_one_move_and_rubs_out_from_a_cross(page):
    go(page, FOUR_REGIONS, "0 of 4")
    cell(page, "1,1").click(modifiers=["Shift"])
    cell(page, "4,4").click(button="right")
    has_link(page, "queens=1,1&crosses=4,4$")
    cell(page, "1,1").drag_to(cell(page, "4,1"))  # its first cell does not change
    has_link(page, "crosses=4,4;2,1;3,1;4,1$")
    cell(page, "3,1").drag_to(cell(page, "1,1"))
    has_link(page, "queens=1,1&crosses=4,4;4,1$")
    for link in ("crosses=4,4;2,1;3,1;4,1$", "queens=1,1&crosses=4,4$"):
        page.click("#undo")
        has_link(page, link)


def test_a_finger_that_slips_or_pans_leaves_no_trail(browser, page_url):
    with visiting(browser, page_url, link="", **PHONES) as page:
        open_tab(page, "regions")
        left, right = middle(page, "2,1"), middle(page, "2,2")
        border = (left["x"] + right["x"]) / 2
        swipe(page, {**left, "x": border - 3}, {**left, "x": border + 6})
        has_link(page, "crosses=2,1$")
        swipe(page, *(middle(page, name) for name in ("3,1", "3,2", "3,4")))
        has_link(page, "crosses=2,1;3,1;3,2;3,3;3,4$")
        swipe(page, *(middle(page, name) for name in ("4,7", "5,7", "6,7")), hold=400)
        has_link(page, ";3,4;4,7;5,7;6,7$")
        page.click("#undo")
        swipe(page, *(middle(page, name) for name in ("7,5", "6,5", "4,5")))
        page.wait_for_function("() => scrollY > 0")
        has_link(page, ";3,4$")
        page.locator("#zoom").click()
        expect(page.locator("#board")).to_contain_class("panned")
        swipe(page, *(middle(page, name) for name in ("4,5", "4,4", "4,2")))
        page.wait_for_function("() => document.querySelector('#board').scrollLeft > 0")
        page.click("#undo")
        has_link(page, "crosses=2,1$")


def test_cells_from_a_spreadsheet_are_no_screenshot(page):
    paste = """([selector, text]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        clipboardData.items.add(new File(["their picture"], "a.png", { type: "image/png" }));
        const settings = { clipboardData, bubbles: true, cancelable: true };
        const event = new ClipboardEvent("paste", settings);
        return document.querySelector(selector).dispatchEvent(event);
    }"""
    open_tab(page, "magic")
    assert page.evaluate(paste, ["#pasted", "8\t1\n3\t5\n"])  # the field is left to take it
    page.evaluate(paste, [".cell input", "8\t1\t6\r\n3\t5\t7\r\n4\t9\t2\r\n"])
    says(page, "Solved")
    has_link(page, "puzzle=magic&board=3x3&grid=8,1,6;")


def test_each_tab_survives_a_reload_and_back_works(page):
    cell(page, "1,1").click()
    cell(page, "2,3").click()
    says(page, "2 of 8")
    go(page, "magic&board=4x4", "0 of 16")
    field(page, "1,1").fill("7")
    says(page, "1 of 16")
    for saying in ("0 of 16", "2 of 8", "1 of 8"):
        page.go_back()
        says(page, saying)
    for saying in ("2 of 8", "0 of 16", "1 of 16"):
        page.go_forward()
        says(page, saying)
    page.reload()
    says(page, "1 of 16")
    open_tab(page, "queens")
    says(page, "2 of 8")


def test_the_language_is_the_browsers_and_then_the_users(browser, page_url):
    with visiting(browser, page_url, locale="es-MX") as page:
        says(page, "Reinas colocadas")
        page.click("#language")
        says(page, "Queens placed")
        page.reload()
        says(page, "Queens placed")
        page.click("#shortcuts summary")
        expect(page.locator("#shortcuts")).to_contain_text("Shift-click")


def held_back(page, action):
    """A function that lets the next request for this action go, which waits until then."""
    held = []
    page.route(f"**/{action}*", lambda route: route.continue_() if held else held.append(route))

    def let_go():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return let_go


def test_a_tap_during_a_resize_leaves_no_queen_off_the_board(served):
    play = held_back(served, "play")
    served.fill("#rows", "4")
    served.keyboard.press("Tab")
    cell(served, "8,8").click()
    cell(served, "2,2").click()
    play()
    expect(served).to_have_url(re.compile("board=4x8&wanted=4&queens=2,2$"))


def test_clicks_and_undo_work_again_when_the_server_is_back(served):
    served.route("**/api/**", lambda route: route.abort())
    cell(served, "1,1").click()
    says(served, "does not answer")
    served.unroute("**/api/**")
    cell(served, "2,3").click()
    says(served, "2 of 8")
    served.route("**/api/**", lambda route: route.abort())
    served.click("#undo")
    says(served, "does not answer")
    served.unroute("**/api/**")
    says(served, "1 of 8")


def test_moves_that_come_faster_than_their_answers_are_all_made(served):
    open_tab(served, "magic")
    play = held_back(served, "play")
    cell(served, "1,1").locator("input").press_sequentially("16")
    served.keyboard.press("ArrowRight")
    served.keyboard.type("12")
    play()
    says(served, "2 of 16")
    expect(served).to_have_url(re.compile("grid=16,12,0,0;"))
    expect(cell(served, "1,2").locator("input")).to_have_value("12")


def test_undo_and_a_hint_wait_for_the_moves_before_them(served):
    cell(served, "1,1").click()
    says(served, "1 of 8")
    play = held_back(served, "play")
    cell(served, "2,2").click()
    served.click("#undo")
    served.click("#hint")
    play()
    says(served, "leads to a solution")


def test_a_link_and_the_moves_round_it_keep_their_order(served):
    play = held_back(served, "play")
    cell(served, "1,1").click()
    served.evaluate("location.hash = 'v=1&puzzle=knight&board=5x5'")
    cell(served, "8,8").click()
    play()
    says(served, "0 of 25")
    open_tab(served, "queens")
    says(served, "1 of 8")


def test_what_is_typed_while_the_server_is_away_is_kept(served):
    open_tab(served, "magic")
    says(served, "0 of 16")
    served.route("**/api/**", lambda route: route.abort())
    cell(served, "1,1").locator("input").press_sequentially("16")
    says(served, "does not answer")
    served.unroute("**/api/**")
    served.click("#check")
    says(served, "So far so good")
    expect(served).to_have_url(re.compile("grid=16,0"))


def test_a_number_that_is_stepped_quickly_loses_no_step(served):
    served.focus("#rows")
    for _ in range(12):
        served.keyboard.press("ArrowUp", delay=10)
    expect(served).to_have_url(re.compile("board=20x8"))
    expect(served.locator("#rows")).to_have_value("20")
