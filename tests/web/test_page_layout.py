"""What is in view at each size, touch, and an automatic check of accessibility."""

import re

import pytest

from tests.web.browsing import (
    PHONE,
    cell,
    expect,
    field,
    go,
    says,
    visiting,
)

TABS = ["queens", "knight", "magic", "regions"]
PHONES = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "locale": "es"}


def assert_all_in_view(page, *more):
    for part in (".frame", "#answer", "#undo", *more):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("settings", [{"color_scheme": "dark"}, PHONES], ids=["laptop", "phone"])
def test_each_tab_is_in_view_and_accessible(browser, page_url, settings):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    with visiting(browser, page_url, **settings) as page:
        for tab in TABS:
            page.click(f"#tab-{tab}")
            expect(page).to_have_url(re.compile(tab))
            assert_all_in_view(page, *([] if tab == "knight" else ["#check", "#finish"]))
            page.click("#watching summary")
            page.click("#watch")
            assert_all_in_view(page, "#play", "#stop")
            page.click("#stop")
            page.evaluate("""() => document.querySelectorAll("details").forEach((one) => {
                one.removeAttribute("name");
                one.open = true;
            })""")
            checked = axe.run(page)
            assert checked.violations_count == 0, checked.generate_report()
            page.evaluate('document.querySelector("#watching").open = false')


def test_a_phone_plays_by_touch_and_can_read_the_numbers(browser, page_url):
    with visiting(browser, page_url, **PHONES) as page:
        cell(page, "1,1").tap()
        says(page, "1 de 8")
        page.locator("#tab-regions").tap()
        says(page, "0 de 7")
        finger = page.context.new_cdp_session(page)
        for kind, name in (("touchStart", "2,1"), ("touchMove", "2,2"), ("touchMove", "2,4")):
            box = cell(page, name).bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page).to_have_url(re.compile("crosses=2,1;2,2;2,3;2,4$"))

        go(page, "magic&board=20x20", "0 de 400")
        page.locator("#finish").tap()
        says(page, "400 de 400")
        assert field(page, "1,1").evaluate("f => parseFloat(getComputedStyle(f).fontSize)") >= 10
        assert page.locator("#board input").evaluate_all(
            "all => all.every(f => f.scrollWidth <= f.clientWidth)"
        )
        page.locator("#zoom").tap()
        assert cell(page, "1,1").bounding_box()["width"] >= 44
        expect(page.locator("#finish")).to_be_in_viewport(ratio=1)
