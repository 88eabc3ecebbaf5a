"""Playing each tab, and being told the truth."""

import re

import pytest

import damero
from tests.support import RELEASES
from tests.web.browsing import (
    cell,
    downloaded,
    expect,
    field,
    go,
    has_link,
    has_tone,
    open_tab,
    says,
    skip_to,
    unfold,
    visiting,
    watch,
)

LINK_LISTS = ("blocked", "queens", "path", "given")


@pytest.mark.sample
def test_queens(page):
    cell(page, "1,1").click()
    expect(page.locator(".cell.lit")).to_have_count(22)
    cell(page, "3,3").click()
    says(page, "share a diagonal")
    page.click("#undo")
    says(page, "1 of 8")
    cell(page, "2,3").click()
    says(page, "2 of 8")
    for button in ("#check", "#hint"):
        page.click(button)
        says(page, "cannot be finished from here. Take back (2,3), and it can be finished.")
        says(page, "To blame: (1,1) and (2,3)")
        expect(page.locator(".cell.faulty")).to_have_count(2)
    page.click("#why")
    says(page, "This is the position")
    skip_to(page, 3)
    page.click("#check")  # what the argument supposed is not played
    page.click("#take-back")
    says(page, "1 of 8")
    page.click("#check")
    says(page, "it can still be finished")
    page.click("#hint")
    says(page, "leads to a solution")
    page.click("#finish")
    says(page, "Solved")


def test_a_click_a_key_and_a_button_are_one_request_each(page):
    # The server and the static site both answer with a Response, whose JSON is read once.
    page.evaluate("""() => {
        const read = Response.prototype.json;
        window.answers = 0;
        Response.prototype.json = function () {
            window.answers += 1;
            return read.call(this);
        };
    }""")
    acts = [
        (cell(page, "1,1").click, "1 of 8"),
        (page.locator("#hint").click, "leads to a solution"),
        (page.locator("#undo").click, "1 of 8"),
        (page.locator("#check").click, "it can still be finished"),
        (page.locator("#finish").click, "Solved"),
        (page.locator("#tab-magic").click, "Still to place"),
        (page.locator("#mode-magic").click, ": 0 of 16"),
        (lambda: field(page, "1,1").press("7"), "1 of 16"),
        (lambda: (unfold(page, "birthday-title"), page.click("#birthday")), "adds up to"),
        (page.locator("#clear").click, "4 of 16"),
    ]
    for count, (act, outcome) in enumerate(acts, 1):
        act()
        says(page, outcome)
        assert page.evaluate("window.answers") == count, outcome


def test_any_two_cells_of_the_knight(page):
    open_tab(page, "knight-question")
    expect(page.locator(".names.across")).to_have_text("abcdefgh")
    cell(page, "8,6").click()
    cell(page, "8,5").click()
    says(page, "f1 to e1")
    says(page, "A shortest route takes 3 moves: f1, ")
    has_tone(page, "bad")
    watch(page, "move")
    says(page, "e1")
    skip_to(page)
    says(page, "from f1 to e1 is not legal")
    page.fill("#to", "E3")
    page.keyboard.press("Enter")
    says(page, "From f1 to e3 is a legal move.")
    page.check("#numbered")
    says(page, "From (8,6) to (6,5)")
    expect(page.locator("#from")).to_have_value("8,6")
    page.fill("#to", "z9")
    page.keyboard.press("Enter")
    says(page, "z9 is not on the 8×8 board")


def test_a_tour_by_keyboard_and_its_closing(page):
    go(page, "knight&board=6x6", "0 of 36")
    cell(page, "1,1").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="legal move")).to_have_count(2)
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    says(page, "not a knight's move")
    page.keyboard.press("x")
    says(page, "1 of 35")

    path = ";".join(f"{r + 1},{c + 1}" for r, c in damero.knight.tour(6, closed=True).path)
    go(page, f"knight&board=6x6&path={path[:11]}", "3 of 36")
    cell(page, path[:3]).click()
    says(page, "can go back to its start")
    expect(page).to_have_url(re.compile(path[:11]))
    go(page, f"knight&board=6x6&path={path}", "Solved")
    cell(page, path[:3]).click()
    expect(page.locator("#closed")).to_be_checked()
    assert len(page.locator(".trail polyline").get_attribute("points").split()) == 37


def test_check_is_never_green_for_what_cannot_be_finished(page):
    cases = {
        "magic&board=4x4&grid=16,15,14,0;0,0,0,0;0,0,0,0;0,0,0,0": "will go over 34",
        "knight&board=4x4&path=2,3;4,4;3,2;1,1": "has no move left",
        "magic&board=2x2": "order 2",
        "queens&board=3x3&queens=2,2": "no more queens fit",
    }
    for link, reason in cases.items():
        go(page, link, reason)
        page.click("#check")
        page.click("#hint")
        says(page, reason)
        has_tone(page, "bad")
    go(page, "magic&board=4x4&grid=1,1,0,0;0,0,2,0;0,2,0,0;0,0,0,1", "twice")
    expect(page.locator(".cell.faulty")).to_have_count(5)
    go(page, "magic&board=3x3", "0 of 9")
    field(page, "1,1").fill("0")
    page.click("#check")
    says(page, "Take back (1,1)")
    has_tone(page, "bad")


def test_magic(page):
    open_tab(page, "magic")
    expect(page.locator(".names.down")).to_have_text("1234")
    field(page, "1,1").click()
    for number, key in (("1", "Tab"), ("15", "Enter"), ("14", "Tab"), ("4", "Tab"), ("12", "Tab")):
        page.keyboard.type(number)
        page.keyboard.press(key)
    expect(page.locator(".margin .right")).to_have_text("34")
    expect(field(page, "2,1")).to_have_value("12")
    says(page, "5 of 16")
    page.click("#undo")  # a number is one move
    says(page, "4 of 16")
    page.click("#mode-magic-clued")
    expect(page.locator(".cell.given")).not_to_have_count(0)
    clues = page.locator(".cell.given").count()
    page.click("#finish")
    says(page, "Solved")
    page.click("#clear")
    says(page, f"{clues} of 16")


def test_birthday_squares(page):
    open_tab(page, "magic")
    unfold(page, "birthday-title")
    page.click("#baizi")
    expect(page.locator(".cell.given")).to_have_count(6)
    assert damero.magic.check(downloaded(page, "csv")).constant == 505
    unfold(page, "birthday-title")
    page.fill("#date", "1887-12-22")
    page.click("#birthday")
    says(page, "adds up to 139")
    expect(field(page, "1,4")).to_have_value("87")
    page.fill("#date", "2000-05-05")
    page.click("#design")
    says(page, "in place of")
    for name, part in {"5,5": "20", "5,6": "0", "6,5": "5", "6,6": "5"}.items():
        expect(field(page, name)).to_have_value(part)
    number = field(page, "1,1").input_value()
    field(page, "1,1").fill("")
    says(page, "99 of 100")
    page.click("#finish")
    expect(field(page, "1,1")).to_have_value(number)


def test_my_exercise(page):
    open_tab(page, "magic-exercise")
    says(page, "0 of 9")
    for name, text in {"1,1": "-1/2", "2,2": "0", "3,2": "3/4"}.items():
        field(page, name).press_sequentially(text)
    says(page, "3 of 9")
    page.click("#hint")
    expect(page.locator("#message")).not_to_contain_text("3 of 9")
    page.click("#finish")
    says(page, "Solved")
    says(page, "only")
    expect(field(page, "1,2")).to_have_value("-3/4")
    assert damero.magic.check(downloaded(page, "csv")).constant == 0
    page.click("#clear")
    says(page, "3 of 9")
    page.fill("#sum", "1,5")
    page.click("#finish")
    says(page, "has no solution")


def paste(page, link, text):
    go(page, link, " 0 of ")
    unfold(page, "paste-title")
    page.fill("#pasted", text)
    page.click("#paste")


def test_pasted_answers(page):
    cases = [
        ("queens&board=8x8", "Solution: [0, 4, 7, 5, 2, 6, 1, 3]", "Solved"),
        ("queens&board=8x8", ". Q . .\n. . Q .\nQ . . .\n. . . Q", "share a diagonal"),
        ("queens&board=8x8", "answer.txt", "The pasted text: "),
        ("knight&board=8x8", "1 4 7 10\n12 9 2 5\n3 6 11 8", "Solved"),
        ("knight&board=8x8", "1 4 7 10\n13 9 2 5\n3 6 11 8", "not numbered in order"),
        ("magic&board=5x5", "[[8,1,6],[3,5,7],[4,9,2]]", "Solved"),
        ("magic&board=5x5", "0.8 0.1 0.6\n0.3 0.5 0.7\n0.4 0.9 0.3", "adds up to 1.6, not 1.5"),
        ("regions&board=4x4&regions=1,2,2,2;1,1,3,2;4,3,3,3;4,4,4,3", "3 1 4 2", "Solved"),
    ]
    for link, text, verdict in cases:
        paste(page, link, text)
        says(page, verdict)


def test_a_pasted_answer_that_falls_short_is_red(page):
    diagonal = "\n".join(" ".join(".#"[row == col] for col in range(8)) for row in range(8))
    short = "1 14 9 20 3\n0 19 2 15 10\n13 8 0 4 21\n18 0 6 11 16\n7 12 17 22 5"
    cases = [
        ("queens&board=8x8", "[0, 2, 4, 1, 3]", "5 queens, not 8"),
        ("queens&board=8x8", "[0, 4, 7]", "3 queens, not 8"),
        ("queens&board=8x8", diagonal, "share a diagonal"),
        ("knight&board=8x8", short, "22 of the 25 cells"),
        ("magic&board=3x3", "8 1 6 = 15\n3 5 7 = 14\n4 9 2 = 15", "not 14"),
        ("magic&board=3x3", "8 1 6\n3 5 7\n4 9 2\nSum: 99", "not 99"),
        ("magic&board=3x3", "20 20 20\n20 20 20\n20 20 20", "20 appears 9 times"),
    ]
    for link, text, fault in cases:
        paste(page, link, text)
        says(page, fault)
        has_tone(page, "bad")


def test_regions(page):
    page.click("#tab-regions")
    says(page, "0 of 7")
    page.select_option("#side", "5")
    page.select_option("#level", "medium")
    page.click("#puzzle")
    says(page, "0 of 5")
    cell(page, "1,1").click()
    expect(cell(page, "1,1")).to_have_text("×")
    cell(page, "1,1").click()
    says(page, "1 of 5")
    cell(page, "2,2").click(modifiers=["Shift"])
    says(page, "The queens at (1,1) and (2,2)")
    page.click("#clear")
    says(page, "0 of 5")
    cell(page, "3,1").drag_to(cell(page, "3,5"))
    says(page, "no open cell left in")
    expect(page.locator(".cell b")).to_have_count(5)
    page.click("#undo")  # a drag is one move
    expect(page.locator(".cell b")).to_have_count(0)
    page.click("#hint")
    says(page, " so ")
    expect(page.locator(".cell.marked").first).to_be_visible()
    page.click("#finish")
    says(page, "Solved")


def test_a_pasted_screenshot(page, tmp_path):
    made = damero.regions.puzzle(6, seed=1)
    damero.write(made.key, tmp_path / "shot.png")
    paste = """bytes => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.evaluate(paste, list((tmp_path / "shot.png").read_bytes()))
    says(page, "Compare the board")
    rows = ";".join(",".join(map(str, row)) for row in made.regions)
    expect(page).to_have_url(re.compile(f"regions={rows}&colours="))
    assert damero.regions.place(downloaded(page, "png")).queens.tolist() == made.queens.tolist()
    (tmp_path / "shot.png").write_text("not a picture")
    page.set_input_files("#screenshot-file", tmp_path / "shot.png")
    says(page, "not a picture that this browser can open")


def test_released_links_open_their_position(page):
    """Those of the first release. `test_handler` opens every release's, without a browser."""
    for link in (RELEASES[0] / "links.txt").read_text().split():
        fields = dict(field.split("=") for field in link.removeprefix("#").split("&"))
        listed = {name: fields[name].split(";") if name in fields else [] for name in LINK_LISTS}
        numbers = fields.get("grid", "").replace(";", ",").split(",")
        filled = len(listed["queens"] + listed["path"]) + sum(n not in ("", "0") for n in numbers)
        rows, cols = map(int, fields["board"].split("x"))
        total = fields.get("wanted", rows * cols - len(listed["blocked"]))
        go(page, link.removeprefix("#v=1&puzzle="), "")
        has_link(page, f"{re.escape(link)}$")
        says(page, "Solved" if filled == int(total) else f"{filled} of {total}")
        expect(page.locator("[data-cell]")).to_have_count(rows * cols)
        for name in listed["queens"] + listed["path"][-1:]:
            expect(cell(page, name).locator("svg")).to_have_count(1)
        for step, name in enumerate(listed["path"][:-1], 1):
            expect(cell(page, name)).to_have_text(str(step))
        for kind in ("blocked", "given"):
            for name in listed[kind]:
                expect(cell(page, name)).to_contain_class(kind)
        if "grid" in fields:
            shown = page.locator("[data-cell] input").evaluate_all("all => all.map(i => i.value)")
            assert [number or "0" for number in shown] == numbers
        expect(page.locator("#closed:checked")).to_have_count(int("closed" in fields))
        expect(page.locator("#finish")).to_be_in_viewport(ratio=1)
    go(page, "magic&board=3x3&grid=<img src=x>", "does not hold a position")


def test_a_new_puzzle_has_its_tab(browser, url_with_rooks):
    with visiting(browser, url_with_rooks) as page:
        page.get_by_role("tab", name="Rooks").click()
        says(page, "0 of 4")
        cell(page, "1,2").click()
        cell(page, "3,2").click()
        says(page, "(1,2) attacks (3,2).")
        cell(page, "3,2").click()
        page.click("#hint")
        says(page, "A rook at (2,1) leads to a solution.")
        page.click("#finish")
        says(page, "Solved")
        expect(page).to_have_url(re.compile("puzzle=rooks&board=4x4&rooks=1,2;2,1;3,3;4,4$"))
        page.reload()
        expect(page.get_by_role("gridcell", name="rook").locator("svg")).to_have_count(4)
        watch(page, "rows")
        says(page, "A rook goes on (1,1).")
        expect(cell(page, "1,1")).to_have_css("background-color", "rgb(64, 192, 128)")
        expect(page.locator(".trail .borders")).to_have_attribute("d", "M1,0 v1")
