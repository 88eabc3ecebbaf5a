"""Playing puzzles: new ones, the day's, the moment of solving, the records and the links."""

import datetime
import json
import re

import pytest

import damero
from tests.support import RELEASES
from tests.web.browsing import (
    cell,
    cells_in,
    expect,
    field,
    go,
    has_link,
    open_tab,
    says,
    unfold,
    visiting,
)

GAMES = ["queens-clued", "knight-clued", "magic-clued", "regions"]
MONDAY = datetime.datetime(2027, 1, 4, 9)


def name_of(pair):
    return f"{pair[0] + 1},{pair[1] + 1}"


def figures(page):
    expect(page.locator("#result")).to_be_visible()
    names, values = (page.locator(f"#figures {part}").all_inner_texts() for part in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def next_move(page, act):
    before = page.url
    act()
    expect(page).not_to_have_url(before)


@pytest.mark.parametrize("tab", GAMES)
def test_hints_with_reasons_solve_a_new_puzzle(newcomer, tab):
    page = newcomer
    page.click(f"#tab-{tab.partition('-')[0]}")
    has_link(page, tab.replace("-", ".*"))
    side = page.locator("#side option").first.get_attribute("value")
    page.select_option("#side", side)
    page.select_option("#level", "medium")
    page.click("#puzzle")
    expect(page.locator("#title")).to_have_text(f"Medium · {side}×{side}")
    hints = 0
    while page.locator("#result").is_hidden():
        next_move(page, page.locator("#hint").click)
        assert re.search(r"\b[Ss]o\b|only", page.inner_text("#message"))
        hints += 1
    says(page, "Solved!")
    assert figures(page)["Hints"] == str(hints)
    assert not cells_in(page, "lit")
    next_move(page, page.locator("#next-puzzle").click)
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("#title")).to_have_text(f"Medium · {side}×{side}")


def solve_the_days_queens(page, day, seconds):
    """The library makes the same puzzle from the date alone, on any host."""
    made = damero.queens.puzzle(8, level="easy", seed=day.toordinal())
    page.clock.set_system_time(day)
    page.click("#daily")
    expect(page.locator("#title")).to_contain_text(f"January {day.day}")
    assert sorted(cells_in(page, "given")) == sorted(map(name_of, made.pins))
    first, *rest = set(map(name_of, made.queens)) - set(map(name_of, made.pins))
    next_move(page, cell(page, first).click)
    for button in ("#puzzle", "#daily"):  # it is taken up where it was left
        next_move(page, page.locator(button).click)
    page.clock.run_for(1000 * seconds)
    for name in rest:
        next_move(page, cell(page, name).click)
    return figures(page)


def test_the_puzzle_of_the_day_has_a_streak_and_a_best_time(newcomer):
    page = newcomer
    page.clock.install()
    page.reload()
    first = solve_the_days_queens(page, MONDAY, 120)
    assert (first["Time"][:2], first["Hints"], first["Days in a row"]) == ("2:", "0", "1")
    assert first["Best with no hints"] == first["Time"]
    page.reload()
    second = solve_the_days_queens(page, MONDAY + datetime.timedelta(1), 1)
    assert (second["Best with no hints"], second["Days in a row"]) == (second["Time"], "2")
    expect(page.locator("#remark")).to_contain_text("your best time")
    page.click("#next-puzzle")
    expect(page.locator("#result")).to_be_hidden()
    page.click("#finish")
    expect(page.locator("#remark")).to_contain_text("sets no record")
    assert figures(page)["Best with no hints"] == second["Time"]
    page.clock.set_system_time(MONDAY + datetime.timedelta(3))
    page.click("#clear")
    expect(page.locator("#streak")).to_be_hidden()


def test_a_tour_is_numbered_by_clicks(page):
    made = damero.knight.puzzle(5, seed=1)
    steps = {name_of(pair): step for step, pair in enumerate(made.path, 1)}
    clues = {name_of(pair): steps[name_of(pair)] for pair in made.path if made.grid[tuple(pair)]}
    listed = ";".join(f"{name},{step}" for name, step in clues.items())
    go(page, f"knight&board=5x5&clued=1&clues={listed}", f"{len(clues)} of 25")
    (name, step), (other, _), *_ = missing = [one for one in steps.items() if one[0] not in clues]
    page.locator("#pad").get_by_role("button", name=str(step), exact=True).click()
    says(page, f"the cell for {step}.")
    expect(page.locator("#undo")).to_be_disabled()  # to choose a number is no move
    cell(page, other).click()
    page.click("#check")
    says(page, f"Take back ({other})")
    cell(page, other).click()
    says(page, f"the cell for {step}.")
    for name, step in missing:
        page.locator("#pad").get_by_role("button", name=str(step), exact=True).click()
        cell(page, name).click()
        expect(cell(page, name)).to_have_text(str(step))
    says(page, "Solved!")
    assert len(page.locator(".trail polyline").get_attribute("points").split()) == 25


def test_a_typed_or_a_pasted_last_piece_is_a_moment_too(page):
    go(page, "magic&board=3x3&grid=8,1,6;3,5,7;4,9,0", "8 of 9")
    field(page, "3,3").fill("2")
    assert figures(page)["Hints"] == "0"
    page.click("#next-puzzle")
    has_link(page, "puzzle=magic.*clued=1")
    open_tab(page, "queens")
    unfold(page, "paste-title")
    page.fill("#pasted", "1 5 8 6 3 7 2 4")
    page.click("#paste")
    assert "Time" in figures(page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_follows_the_systems_setting(browser, url, motion):
    with visiting(browser, url, reduced_motion=motion) as page:
        page.click("#finish")
        says(page, "Solved!")
        names = "all => all.map((one) => getComputedStyle(one).animationName)"
        is_still = set(page.locator("#result, .cell svg").evaluate_all(names)) == {"none"}
        assert is_still == (motion == "reduce")


def test_the_helpers_can_be_turned_off(page):
    def shown():
        drawn = "(one, part) => getComputedStyle(one, part).content !== 'none'"
        lit = page.locator(".cell.lit:empty").first
        parts = [lit.evaluate(drawn, part) for part in ("::before", "::after")]
        return [page.locator("#clock").is_visible(), *parts]

    open_tab(page, "regions")
    cell(page, "1,1").click(modifiers=["Shift"])
    unfold(page, "helpers")
    for at, helper in enumerate(["clock", "dots", "letters"]):
        assert shown() == [False] * at + [True] * (3 - at)
        page.uncheck(f"#with-{helper}")
    page.reload()
    assert shown() == [False] * 3


def test_the_link_is_copied_with_or_without_the_marks(browser, page_url):
    allowed = ["clipboard-read", "clipboard-write"]
    with visiting(browser, page_url, link="", permissions=allowed) as page:
        bare = page.url
        next_move(page, page.locator("#hint").click)
        page.click("#copy-link")
        says(page, "without your moves")
        assert page.evaluate("navigator.clipboard.readText()") == bare
        page.click("#link-with-marks")
        says(page, "with your moves")
        assert page.evaluate("navigator.clipboard.readText()") == page.url
        page.evaluate("Object.defineProperty(navigator, 'clipboard', {})")  # as without HTTPS
        page.click("#copy-link")
        says(page, bare)


def test_a_result_outlasts_a_friends_link_and_a_slip(newcomer):
    page = newcomer
    page.clock.install(time=MONDAY)
    page.reload()
    made = damero.queens.puzzle(8, level="easy", seed=MONDAY.toordinal())
    first, second, *rest = set(map(name_of, made.queens)) - set(map(name_of, made.pins))
    next_move(page, page.locator("#daily").click)
    task = page.url.partition("#")[2]
    next_move(page, cell(page, first).click)
    for marks in (f"&queens={second}", ""):
        next_move(page, lambda m=marks: page.evaluate("link => { location.hash = link }", task + m))
        says(page, "Your own game is kept")
        page.click("#daily")
        has_link(page, f"queens={first}$")
    wrong = cells_in(page, "lit:empty:not(.blocked)")[0]
    next_move(page, cell(page, wrong).click)
    page.click("#hint")
    page.click("#take-back")
    for name in (second, *rest):
        cell(page, name).click()
    result = figures(page)
    assert (result["Hints"], result["Days in a row"]) == ("1", "1")
    for button in ("#clear", "#undo"):
        next_move(page, page.locator(button).click)
    assert figures(page) == result


def revisit(page, folder):
    """Come back, on the day of the samples, to a browser that has what a release stored."""
    stored = json.loads((folder / "browser.json").read_text())
    page.clock.install()
    page.clock.set_system_time(MONDAY)
    page.context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page.goto(page.url.partition("#")[0])
    return stored


@pytest.mark.parametrize("folder", RELEASES[1:], ids=lambda folder: folder.name)
def test_the_positions_that_a_release_stored_open(page, folder):
    stored = revisit(page, folder)
    positions = [(key.partition("-")[2], link) for key, link in stored.items() if "position" in key]
    assert positions
    has_link(page, re.escape(stored[f"position-{stored['tab']}"]) + "$")
    for tab, link in positions:
        open_tab(page, tab)
        has_link(page, re.escape(link) + "$")


@pytest.mark.parametrize("folder", RELEASES[2:], ids=lambda folder: folder.name)
def test_the_records_that_a_release_stored_go_on(page, folder):
    revisit(page, folder)
    open_tab(page, "queens-clued")
    next_day = solve_the_days_queens(page, MONDAY + datetime.timedelta(1), 200)
    assert (next_day["Best with no hints"], next_day["Days in a row"]) == ("1:30", "2")
    expect(page.locator("#sheet-list")).to_contain_text("Year 5")
