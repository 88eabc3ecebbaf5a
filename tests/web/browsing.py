"""A page in Chromium, and what the tests do on it."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 320, "height": 568}
SIDEWAYS = {"width": 740, "height": 340}
PHONES = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "locale": "es"}
FOUR_REGIONS = "regions&board=4x4&regions=1,2,2,2;1,1,3,2;4,3,3,3;4,4,4,3"
FREE_BOARD = "#v=1&puzzle=queens&board=8x8"


@contextmanager
def visiting(browser, address, link=FREE_BOARD, **settings):
    """A fresh visit, in which no script may fail and nothing may be loaded from elsewhere."""
    context = browser.new_context(**{"viewport": LAPTOP, "locale": "en-GB", **settings})
    page, trouble = context.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    host = urlsplit(address).netloc
    page.on(
        "request", lambda r: host in r.url or r.url.startswith("data:") or trouble.append(r.url)
    )
    page.goto(address + link)
    expect(page.locator("[data-cell]").first).to_be_visible()
    page.wait_for_function("() => history.state")  # the page has written its own address
    try:
        yield page
    finally:
        context.close()
    assert not trouble


def says(page, text):
    expect(page.locator("#message")).to_contain_text(text)


def has_tone(page, tone):
    expect(page.locator("#answer")).to_have_class(f"answer {tone}")


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def field(page, name):
    return cell(page, name).locator("input")


def go(page, link, saying):
    page.evaluate("link => { location.hash = link }", f"v=1&puzzle={link}")
    says(page, saying)


def open_tab(page, tab):
    """Go to a tab by its id, such as `magic` or `magic-clued`."""
    puzzle = tab.partition("-")[0]
    page.click(f"#tab-{puzzle}")
    expect(page.locator(f"#tab-{puzzle}")).to_have_attribute("aria-selected", "true")
    if puzzle != "regions":
        page.click(f"#mode-{tab}")
        expect(page.locator(f"#mode-{tab}")).to_have_attribute("aria-pressed", "true")


def has_link(page, pattern):
    expect(page).to_have_url(re.compile(pattern))


def cells_in(page, state):
    """The names of the cells that have a class."""
    return page.locator(f".cell.{state}").evaluate_all("all => all.map((one) => one.dataset.cell)")


def middle(page, name):
    box = cell(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *points, hold=0):
    """Put a finger down on the first point, move it through the others, and lift it."""
    finger = page.context.new_cdp_session(page)
    for at, point in enumerate(points):
        kind = "touchMove" if at else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        page.wait_for_timeout(0 if at else hold)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def unfold(page, section):
    page.locator(f"#{section}").evaluate("section => { section.open = true }")


def watch(page, show):
    """Start a show, and pause it."""
    unfold(page, "watching")
    page.select_option("#show", show)
    if page.locator("#player").is_hidden():
        page.click("#watch")
    expect(page.locator("#play")).to_have_text("Pause")
    page.click("#play")


def skip_to(page, step=None):
    """Go to a step, counted from 0, or else to the last."""
    scrubber = page.locator("#scrubber")
    scrubber.fill(scrubber.get_attribute("max") if step is None else str(step))


def downloaded(page, kind):
    unfold(page, "downloads")
    with page.expect_download() as download:
        page.click(f"[data-format={kind}]")
    return download.value.path()
