"""Nothing that the page says is false: what was typed, what is blamed, and what a hint marks."""

import pytest

import damero
from tests.web.browsing import (
    FOUR_REGIONS,
    cell,
    cells_in,
    expect,
    field,
    go,
    has_link,
    has_tone,
    open_tab,
    says,
    unfold,
)


def type_in(page, numbers):
    for name, text in numbers.items():
        field(page, name).click()
        page.keyboard.type(text)
    page.keyboard.press("Escape")


@pytest.mark.parametrize("text", ["1.125", "3/", "2x", "9" * 14])
def test_what_is_no_number_stays_and_nothing_is_solved(page, text):
    open_tab(page, "magic-exercise")
    type_in(page, {"1,1": "7", "2,2": "6", "3,2": text})
    for button in ("#finish", "#hint", "#check"):
        page.click(button)
        says(page, "Mend this first")
    page.reload()
    expect(field(page, "3,2")).to_have_value(text)
    assert cells_in(page, "unreadable") == ["3,2"]
    type_in(page, {"3,2": "1.1250"})
    page.click("#finish")
    says(page, "Solved")
    expect(field(page, "1,2")).to_have_value("10.8750")


def test_a_sum_that_cannot_be_read_stays_too(page):
    open_tab(page, "magic-exercise")
    type_in(page, {"1,1": "7", "3,2": "10"})
    page.fill("#sum", "1B")
    page.click("#finish")
    says(page, 'Mend this first. The sum must be a number such as 7, -2, 0.5 or 3/4, not "1B".')
    expect(page.locator("#sum")).to_have_value("1B")
    expect(page.locator("#sum")).to_have_attribute("aria-invalid", "true")
    page.fill("#sum", "18")
    page.click("#finish")
    says(page, "only solution")


def test_an_exercise_tells_clues_and_answers_apart(page):
    open_tab(page, "magic-exercise")
    type_in(page, {"1,1": "7", "2,2": "6", "3,2": "10", "1,2": "3", "3,3": "5"})
    page.click("#check")
    says(page, "Take back (1,2): no solution agrees with it.")
    assert (cells_in(page, "faulty"), cells_in(page, "given")) == (["1,2"], ["1,1", "2,2", "3,2"])
    page.click("#take-back")
    page.click("#finish")
    says(page, "This is the only solution")
    assert len(cells_in(page, "found")) == 5
    type_in(page, {"3,2": "11"})
    says(page, "4 of 9")
    page.click("#finish")
    says(page, "Solved")
    expect(field(page, "1,2")).to_have_value("1")
    expect(page.locator("#working li").first).to_contain_text("18")


def test_the_only_solution_is_about_the_clues_alone(page):
    open_tab(page, "magic-exercise")
    type_in(page, {"1,1": "7", "2,2": "6"})
    page.check("#answering")
    type_in(page, {"3,2": "10"})
    page.click("#finish")
    says(page, "infinitely many")
    page.click("#clear")
    for found in range(7):
        page.click("#hint")
        expect(page.locator("#message")).not_to_contain_text("Numbers written")
        has_link(page, rf"found=(\d,\d;){{{found}}}\d,\d(&|$)")
    says(page, "infinitely many")


@pytest.mark.parametrize("queens", ["1,3;1,1", "1,1;1,3"])
def test_of_two_queens_that_clash_the_wrong_one_is_blamed(page, queens):
    go(page, f"{FOUR_REGIONS}&queens={queens}", "The queens at")
    page.click("#check")
    says(page, "Take back (1,1)")
    has_tone(page, "bad")
    assert cells_in(page, "faulty") == ["1,1"]


def test_a_hint_marks_its_cause_and_its_result_apart(page):
    made = damero.regions.puzzle(6, level="hard", seed=1)
    rows = ";".join(",".join(map(str, row)) for row in made.regions)
    go(page, f"regions&board=6x6&regions={rows}", "0 of 6")
    told = ""
    while "dead end" not in told:
        before = page.url
        page.click("#hint")
        expect(page).not_to_have_url(before)
        told, results = page.inner_text("#message"), cells_in(page, "marked")
        assert results
        assert all(cell(page, name).get_attribute("data-held") for name in results)
        assert cells_in(page, "shaded")
        assert set(results).isdisjoint(cells_in(page, "shaded"))
    assert f"The cell ({results[0]}) is out" in told


def test_typed_letters_are_kept(page):
    open_tab(page, "regions")
    unfold(page, "own-regions")
    page.fill("#written", "XMMM\nXXZM\nKZZZ\nKKKZ")
    page.click("#read")
    says(page, "0 of 4")
    page.reload()
    expect(cell(page, "4,1")).to_have_attribute("data-tag", "K")
    for name in ("1,2", "2,4"):
        cell(page, name).click(modifiers=["Shift"])
    says(page, "(M)")


def test_the_sum_may_be_what_is_wrong(page):
    exercise = "magic&board=3x3&exercise=1&written=1,1,7,1,0;2,2,6,1,0&sum=21,1,0"
    go(page, exercise, "2 of 9")
    page.click("#check")
    says(page, "As it is set, this has no solution.")
    says(page, "Or else the sum is wrong")


def test_dameros_numbers_go_when_a_solved_exercise_changes(page):
    go(page, "magic&board=3x3&exercise=1&written=2,2,6,1,0", "1 of 9")
    page.click("#finish")
    says(page, "Solved")
    type_in(page, {"1,1": "100"})
    says(page, "2 of 9")
    page.click("#finish")
    expect(field(page, "3,3")).to_have_value("-88")
