"""What is on screen is the position, also while steps are played."""

import re

import pytest

import damero
from tests.web.browsing import (
    cell,
    downloaded,
    expect,
    field,
    go,
    has_link,
    open_tab,
    says,
    skip_to,
    unfold,
    watch,
)


def test_a_watched_square_is_the_position(page):
    open_tab(page, "magic")
    says(page, "0 of 16")
    watch(page, "staircase")
    expect(page.locator("#goal")).to_contain_text("adds up to 15")
    expect(page.locator("#order")).to_have_value("3")
    skip_to(page, 2)
    expect(page.locator(".cell.outside")).to_have_count(4)
    skip_to(page)
    expect(page.locator(".margin .right")).to_have_text(["15"] * 8)
    square = damero.magic.make(3, method="staircase").square.tolist()
    assert damero.read(downloaded(page, "csv")).tolist() == square
    expect(page).to_have_url(re.compile("grid=" + ";".join(",".join(map(str, r)) for r in square)))
    page.click("#check")
    says(page, "Solved")
    field(page, "1,1").fill("")
    says(page, "8 of 9")
    for _ in range(2):
        page.click("#undo")
    says(page, "0 of 16")


def test_watched_queens_can_be_played_on(page):
    go(page, "queens&board=4x4", "0 of 4")
    watch(page, "queens-greedy")
    says(page, "The mistake")
    expect(page.locator("#goal")).to_contain_text("Place 8 queens")
    page.select_option("#show", "forward-checking")  # from where the lesson started
    expect(page.locator("#goal")).to_contain_text("Place 4 queens")
    skip_to(page, 1)
    expect(page.locator(".cell.dotted")).to_have_count(9)
    says(page, "1 node")
    cell(page, "2,3").click()
    says(page, "2 of 4")
    expect(page.locator("#player")).to_be_hidden()

    go(page, "queens&board=6x6&queens=1,1;2,2", "share a diagonal")
    page.click("#watch")
    expect(page.locator("#player")).to_be_visible()
    skip_to(page)
    says(page, "share a diagonal")
    expect(page.locator(".cell svg")).to_have_count(2)


def test_a_watched_tour_is_drawn_closed_and_kept(page):
    go(page, "knight&board=6x6&closed=1", "0 of 36")
    watch(page, "tour")
    skip_to(page, 33)
    page.select_option("#speed", "fast")
    page.click("#play")
    expect(page.locator("#play")).to_have_text("Play")
    assert len(page.locator(".trail polyline").get_attribute("points").split()) == 37
    page.click("#stop")
    says(page, "Solved")


def test_a_step_waits_to_be_read_and_goes_on_in_another_language(page):
    page.clock.install()
    unfold(page, "watching")
    page.select_option("#show", "min-conflicts")
    page.click("#watch")
    says(page, "Min-conflicts")
    page.clock.run_for(3000)
    expect(page.locator("#counter")).to_contain_text("1 /")
    skip_to(page, 2)
    count = page.locator("#counter").inner_text()
    queens = page.locator(".cell:has(svg)").evaluate_all("all => all.map(c => c.dataset.cell)")
    page.click("#play")
    page.click("#language")
    says(page, "Conflictos")
    expect(page.locator("#play")).to_have_text("Pausa")
    expect(page.locator("#counter")).to_have_text(count)
    for name in queens:
        expect(cell(page, name).locator("svg")).to_be_visible()


def test_a_search_that_is_cancelled_or_times_out(page):
    # The page's own requests, with less time than it would allow.
    page.evaluate("""() => {
        const encode = JSON.stringify;
        JSON.stringify = (body) => encode(window.isHurried ? { ...body, timeout: 1 } : body);
    }""")
    go(page, "knight&board=30x30", "0 of 900")
    unfold(page, "watching")
    page.select_option("#show", "backtracking")
    page.click("#watch")
    page.click("#cancel")
    says(page, "Cancelled")
    page.evaluate("window.isHurried = true")
    page.click("#watch")
    expect(page.locator("#player")).to_be_visible()
    skip_to(page)
    says(page, "proves nothing")
    expect(page.locator("#message")).not_to_contain_text("--")


def test_a_method_that_starts_from_kept_queens_says_so(page):
    watch(page, "backtracking")
    skip_to(page, 3)
    page.click("#stop")
    says(page, "3 of 8")
    watch(page, "backtracking")
    has_link(page, "queens=1,1;2,3;3,5$")
    skip_to(page)
    says(page, "with these 3 queens pinned, there is no way")


@pytest.mark.parametrize("show", ["tour", "warnsdorff", "warnsdorff-backtracking"])
def test_a_knights_method_goes_on_from_the_moves_played(page, show):
    played = "path=1,1;3,2;5,1"
    go(page, f"knight&board=6x6&{played}", "3 of 36")
    watch(page, show)
    page.click("#stop")
    says(page, "3 of 36")
    watch(page, show)
    skip_to(page)
    has_link(page, f"{played};")
    page.click("#undo")
    has_link(page, f"{played}$")


def test_show_why_is_no_move(page):
    for name in ("1,1", "2,3", "8,7"):
        cell(page, name).click()
    page.click("#undo")
    page.click("#check")
    page.click("#why")
    expect(page.locator("#player")).to_be_visible()
    page.click("#redo")
    has_link(page, "queens=1,1;2,3;8,7$")
    page.click("#check")
    page.click("#why")
    page.click("#stop")
    page.click("#undo")
    has_link(page, "queens=1,1;2,3$")


def test_a_long_show_takes_a_minute(page):
    page.clock.install()
    watch(page, "backtracking")
    assert int(page.locator("#scrubber").get_attribute("max")) > 200
    expect(page.locator("#player #speed")).to_have_value("minute")
    page.click("#play")
    page.clock.run_for(20_000)
    expect(page.locator("#play")).to_have_text("Pause")
    page.clock.run_for(40_000)
    assert page.locator("#play").inner_text() == "Play"
    expect(page.locator("#result")).to_be_visible()
