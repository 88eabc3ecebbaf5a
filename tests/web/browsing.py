"""A page in Chromium, and what the tests do on it."""

from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 320, "height": 568}


@contextmanager
def visiting(browser, address, **settings):
    """A fresh visit, in which no script may fail and nothing may be loaded from elsewhere."""
    context = browser.new_context(**{"viewport": LAPTOP, "locale": "en-GB", **settings})
    page, trouble = context.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    host = urlsplit(address).netloc
    page.on(
        "request", lambda r: host in r.url or r.url.startswith("data:") or trouble.append(r.url)
    )
    page.goto(address)
    expect(page.locator("[data-cell]").first).to_be_visible()
    page.wait_for_url("**/*#v=1*")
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
