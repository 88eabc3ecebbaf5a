"""Sheets, workings and birthday squares, as the browser prints them."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.web.browsing import expect, go, open_tab, says, unfold


def printed(page):
    """The text of each page that the preview prints, and their size in points."""
    expect(page.locator("#pages img").first).to_be_visible()
    page.wait_for_function("() => [...document.images].every((one) => one.complete)")
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    page.click("#close-preview")
    size = [round(float(side) / 10) * 10 for side in pages[0].mediabox[2:]]
    return [" ".join(one.extract_text().split()) for one in pages], size


@pytest.mark.parametrize("tab", ["queens-clued", "knight-clued", "magic-clued", "regions"])
def test_a_sheet_and_its_key_come_back(page, tab):
    open_tab(page, tab)
    unfold(page, "sheet-title")
    page.fill("#sheet-count", "2")
    page.fill("#sheet-heading", "<b>Year 5</b>")
    page.click("#sheet")
    (sheet, key), size = first = printed(page)
    assert ("<b>Year 5</b>" in sheet, "answers" in key, size) == (True, True, [590, 840])
    page.reload()
    unfold(page, "sheet-title")
    page.select_option("#sheet-list", index=1)
    assert printed(page) == first


def test_a_sheets_options(page):
    open_tab(page, "magic")
    unfold(page, "sheet-title")
    for name, value in {"count": "3", "versions": "2", "max-sum": "20"}.items():
        page.fill(f"#sheet-{name}", value)
    page.select_option("#sheet-level", "easy")
    page.select_option("#sheet-paper", "a5")
    page.check("#sheet-show-levels")
    page.click("#sheet")
    page.uncheck("#with-key")
    texts, size = printed(page)
    assert (len(texts), size, texts[0] == texts[1]) == (2, [420, 590], False)
    assert all("easy" in text and "Version" in text for text in texts)
    assert max(int(word) for text in texts for word in text.split() if word.isdigit()) <= 20
    page.check("#sheet-book")
    page.click("#sheet")
    says(page, 'with solutions at the back" and "Versions" cannot go together')


def test_an_exercise_prints_with_its_working_in_its_own_notation(page):
    go(page, "magic&board=3x3&exercise=1&written=1,1,7,12,0;2,2,6,12,0;3,2,10,12,0", "3 of 9")
    page.click("#finish")
    expect(page.locator("#working li")).to_have_count(7)
    steps = page.locator("#working li").all_inner_texts()
    assert "3 × 6/12 = 18/12" in steps[0].replace("\xa0", " ")
    page.click("#paper")
    texts, _ = printed(page)
    assert all(step.split()[-1] in texts[-1] for step in steps)


def test_a_birthday_square_prints_with_its_date(page):
    open_tab(page, "magic")
    unfold(page, "birthday-title")
    page.fill("#date", "1887-12-22")
    page.click("#birthday")
    says(page, "139")
    page.reload()
    page.click("#paper")
    (text,), _ = printed(page)
    assert "A magic square for 22 December 1887" in text
