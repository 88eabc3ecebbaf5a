"""Nothing is lost by a slip, a reload or a server that is away."""

import re

import pytest

from tests.web.browsing import (
    cell,
    expect,
    field,
    go,
    says,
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


def test_each_tab_survives_a_reload_and_back_works(page):
    cell(page, "1,1").click()
    cell(page, "2,3").click()
    says(page, "2 of 8")
    page.click("#tab-magic")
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
    page.click("#tab-queens")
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
    play = held_back(served, "play")
    served.click("#tab-magic")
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
    served.click("#tab-queens")
    says(served, "1 of 8")


def test_what_is_typed_while_the_server_is_away_is_kept(served):
    served.click("#tab-magic")
    says(served, "0 of 16")
    served.route("**/api/**", lambda route: route.abort())
    cell(served, "1,1").locator("input").press_sequentially("16")
    says(served, "does not answer")
    served.unroute("**/api/**")
    served.click("#check")
    says(served, "No fault so far")
    expect(served).to_have_url(re.compile("grid=16,0"))


def test_a_number_that_is_stepped_quickly_loses_no_step(served):
    served.focus("#rows")
    for _ in range(12):
        served.keyboard.press("ArrowUp", delay=10)
    expect(served).to_have_url(re.compile("board=20x8"))
    expect(served.locator("#rows")).to_have_value("20")
