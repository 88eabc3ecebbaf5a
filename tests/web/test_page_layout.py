"""What is in view at each size, touch, and an automatic check of accessibility."""

import pytest

from tests.web.browsing import (
    PHONES,
    SIDEWAYS,
    cell,
    expect,
    field,
    go,
    open_tab,
    says,
    visiting,
)

GAMES = ["queens-clued", "knight-clued", "magic-clued", "regions"]
OTHERS = ["queens", "knight", "knight-question", "magic", "magic-exercise"]
SCREENS = {
    "laptop": {"color_scheme": "dark"},
    "phone": PHONES,
    "sideways": {**PHONES, "viewport": SIDEWAYS},
}


def assert_in_view(page, *parts):
    for part in (".frame", *parts):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("screen", SCREENS)
def test_each_tab_is_in_view(browser, page_url, screen):
    with visiting(browser, page_url, **SCREENS[screen]) as page:
        for tab in GAMES + OTHERS:
            open_tab(page, tab)
            assert_in_view(
                page, *([] if tab == "knight-question" else ["#hint", "#check", "#redo"])
            )
            assert_in_view(page, *(["#puzzle", "#daily"] if tab in GAMES else []))
            if screen != "phone":
                assert_in_view(page, "#clear", "#undo", "#message")
        open_tab(page, "queens")
        page.click("#watching summary")
        page.click("#watch")
        assert_in_view(page, "#play", "#stop", "#speed")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_tab_is_accessible(browser, url, scheme):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    with visiting(browser, url, color_scheme=scheme, reduced_motion="reduce") as page:
        for tab in [*GAMES, "magic-exercise", "knight-question"]:
            open_tab(page, tab)
            if tab in GAMES:
                page.click("#finish" if scheme == "dark" else "#hint")
                expect(page.locator("#answer")).to_contain_class("good")
            page.evaluate("""() => document.querySelectorAll("details").forEach((one) => {
                one.removeAttribute("name");
                one.open = true;
            })""")
            checked = axe.run(page)
            assert checked.violations_count == 0, checked.generate_report()


def test_a_message_takes_only_its_room_and_moves_no_button(page):
    says(page, "0 of 8")
    short, button = (page.locator(part).bounding_box() for part in ("#answer", "#hint"))
    page.click("#hint")
    says(page, "looked ahead")
    assert short["height"] < 45 < page.locator("#answer").bounding_box()["height"]
    assert page.locator("#hint").bounding_box() == button


def test_a_phone_plays_by_touch_and_can_read_the_numbers(browser, page_url):
    with visiting(browser, page_url, **PHONES) as page:
        cell(page, "1,1").tap()
        says(page, "1 de 8")
        expect(page.locator("#tools")).not_to_be_in_viewport()
        page.locator("#more").tap()
        expect(page.locator("#watching")).to_be_in_viewport()

        go(page, "magic&board=20x20", "0 de 400")
        page.locator("#finish").tap()
        says(page, "Resuelto")
        assert field(page, "1,1").evaluate("f => parseFloat(getComputedStyle(f).fontSize)") >= 10
        assert page.locator("#board input").evaluate_all(
            "all => all.every(f => f.scrollWidth <= f.clientWidth)"
        )
        page.locator("#zoom").tap()
        assert cell(page, "1,1").bounding_box()["width"] >= 44
