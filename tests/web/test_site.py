"""What only the static site does. `page_url` runs the page's own tests on it too."""

import json
import re
import shutil

import pytest

from damero import locale
from damero.publishing import archives, assembly, runtime, site
from tests.needs import find_program
from tests.web.hosting import needs_site, static_host

pytestmark = needs_site
expect = pytest.importorskip("playwright.sync_api").expect
PATIENCE = 90_000

# The host's module, in a document without the page, with a way to ask that gives plain data.
HOST = """async () => {
  window.host = await import("../host.js");
  window.ask = async (puzzle, action, body, settings = {}) => {
    try {
      const response = await host.send(puzzle, action, body, { language: "en", ...settings });
      const type = response.headers.get("Content-Type");
      return { status: response.status, type, text: await response.text() };
    } catch (error) {
      return { error: error.name, text: error.message };
    }
  };
}"""
# Actions that fail as no real one does on demand. They are added to a copy of the library.
MISBEHAVING = b"""

def _forever(asked):
    while True:
        pass

def _crash(asked):
    import os
    os.abort()

def _hoard(asked):
    import numpy as np
    return [np.ones(2**30, np.int64)]

def _ponder(asked):
    from damero import magic
    return {"reason": magic.puzzle(8, clues=5, timeout=0.01).reason}

_SHARED |= {"forever": _forever, "crash": _crash, "hoard": _hoard, "ponder": _ponder}
"""


@pytest.fixture
def page(browser):
    """A blank page, since these tests open the site themselves."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


@pytest.fixture
def copy(site_folder, tmp_path):
    return shutil.copytree(site_folder, tmp_path / "copy")


@pytest.fixture
def misbehaving(copy):
    file = copy / "python" / "library.zip"
    library = archives.of_zip(file.read_bytes())
    library["damero/web/actions.py"] += MISBEHAVING
    fresh = {name: code for name, code in library.items() if "web/__pycache__" not in name}
    file.write_bytes(archives.zipped(fresh))
    return copy


def sentence(key, spoken="en"):
    return locale.template(spoken, key)


def says(page, text):
    expect(page.locator("#message")).to_contain_text(text, timeout=PATIENCE)


def open_host(page, address):
    page.goto(f"{address}licences/")  # the host's list of that folder
    page.evaluate(HOST)


def ask(page, puzzle, action, body=None, spoken="en"):
    given = [puzzle, action, body or {}, {"language": spoken}]
    return page.evaluate("given => ask(...given)", given)


def solve_queens(page):
    page.click("#tab-queens")
    page.click("#finish")
    says(page, "Solved")


def test_the_folder_is_small_and_has_its_licences_and_bytecode(site_folder):
    files = archives.of_folder(site_folder)
    assert sum(map(len, files.values())) < 25_000_000
    named = set(re.findall(r"\w+\.txt", files["licences/README.txt"].decode()))
    assert len(named) == 7
    assert all(len(files[f"licences/{name}"]) > 1000 for name in named)
    for name in ("python/library.zip", "python/stdlib.zip"):
        assert any(module.endswith(".pyc") for module in archives.of_zip(files[name]))


def test_it_loads_nothing_from_outside_and_then_works_offline(page, site_folder):
    requested, errors = [], []
    page.context.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    with static_host(site_folder) as address:
        page.goto(address)
        solve_queens(page)
        page.wait_for_function("navigator.serviceWorker.controller")
    page.goto(f"{address}?lang=es#v=1&puzzle=magic&board=3x3&given=1,1&grid=8,1,0;0,5,0;0,0,0")
    page.click("#finish")
    says(page, "Resuelto")
    assert [url for url in requested if not url.startswith((address, "data:", "blob:"))] == []
    assert not errors


def test_a_rebuilt_site_replaces_the_one_that_was_kept(page, copy):
    with static_host(copy) as address:
        page.goto(address)
        page.wait_for_function("navigator.serviceWorker.controller")
        (before,) = page.evaluate("caches.keys()")
        changed = runtime.fetched()
        changed.pyodide["pyodide.mjs"] += b"\n// rebuilt"
        site.write(copy, assembly.contents(changed))
        page.evaluate("""async () => {
          const taken = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
          await (await navigator.serviceWorker.ready).update();
          await taken;
        }""")
        page.wait_for_function("navigator.serviceWorker.controller.state === 'activated'")
    kept = page.evaluate("async () => (await fetch('python/pyodide.js')).text()")
    assert kept.endswith("// rebuilt")
    (after,) = page.evaluate("caches.keys()")
    assert after != before


def test_the_board_shows_before_python_and_a_click_waits_for_it(page, site_url):
    held = []
    page.route("**/library.zip", lambda route: held.append(route), times=1)
    page.goto(f"{site_url}#v=1&puzzle=queens&board=8x8&wanted=8")
    page.click('[data-cell="1,1"]')
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    says(page, "1 of 8")


def test_progress_and_every_kind_of_reply(page, site_url):
    open_host(page, site_url)
    for asked, spoken in (("", "en"), ("es-MX", "es"), ("fr", "en")):
        assert page.evaluate("async (l) => (await host.fetchSetup(l)).lang", asked) == spoken
    shares = page.evaluate(
        "async () => { const s = []; await host.ready(x => s.push(x)); return s }"
    )
    assert (shares == sorted(shares), shares[0], shares[-1]) == (True, 0, 1)
    assert len(set(shares)) > 4
    for puzzle in ("queens", "knight", "magic", "regions"):
        svg = ask(page, puzzle, "download", {"format": "svg"})
        assert (svg["type"], svg["text"][:4]) == ("image/svg+xml", "<svg")
        assert ask(page, puzzle, "download", {"format": "csv"})["type"] == "text/csv"
    assert ask(page, "queens", "view", {"rows": 0})["status"] == 400
    assert ask(page, "queens", "absent")["status"] == 404
    assert page.evaluate("ask('queens', 'view', { pixels: 'A'.repeat(1e7) })")["status"] == 200


def test_a_search_is_stopped_and_never_holds_up_a_click(page, misbehaving):
    with static_host(misbehaving) as address:
        open_host(page, address)
        assert ask(page, "queens", "finish")["status"] == 200
        (searcher,) = page.workers
        page.evaluate("""() => {
          window.stopper = new AbortController();
          window.search = ask("queens", "forever", {}, { signal: stopper.signal });
        }""")
        assert ask(page, "queens", "view")["status"] == 200
        with searcher.expect_event("close"):
            assert page.evaluate("stopper.abort(), search")["error"] == "AbortError"
            assert ask(page, "queens", "view")["status"] == 200
        assert json.loads(ask(page, "queens", "finish")["text"])["status"] == "found"


def test_a_job_too_large_says_so_and_the_next_one_works(page, misbehaving):
    with static_host(misbehaving) as address:
        open_host(page, address)
        reason = json.loads(ask(page, "magic", "ponder")["text"])["reason"]
        assert reason["message"].endswith("damero is much faster.")
        refusal = json.loads(ask(page, "magic", "hoard", spoken="es")["text"])
        assert refusal["message"] == sentence("internal.in-browser", "es")
        assert ask(page, "magic", "crash")["text"] == sentence("hosted.too-large")
        assert ask(page, "queens", "finish")["status"] == 200
        page.evaluate("async () => (await import('../built.js')).built.mostSeconds = 2")
        assert ask(page, "magic", "forever")["text"] == sentence("hosted.too-large")
        assert ask(page, "queens", "finish")["status"] == 200


@pytest.mark.parametrize(
    ("file", "spoil", "key"),
    [
        ("library.zip", lambda content: b"<h1>Not found</h1>", "cannot-load"),
        ("library.zip", lambda content: bytes(len(content)), "cannot-start"),
        ("pyodide.asm.wasm", lambda content: bytes(len(content)), "too-old"),
    ],
    ids=["missing", "damaged", "unknown code"],
)
def test_a_failure_to_load_is_worded(page, copy, file, spoil, key):
    file = copy / "python" / file
    whole = file.read_bytes()
    file.write_bytes(spoil(whole))
    with static_host(copy) as address:
        open_host(page, address)
        page.evaluate("host.fetchSetup('es')")
        message = page.evaluate("host.ready().catch((error) => error.message)")
        assert message == sentence(f"hosted.{key}", "es")
        if key == "cannot-load":
            file.unlink()
            assert ask(page, "queens", "view")["text"] == message
            file.write_bytes(whole)
            assert ask(page, "queens", "view")["status"] == 200


def test_a_page_whose_scripts_cannot_run_says_why(page, copy):
    alert = page.get_by_role("alert")
    page.goto(f"{(copy / 'index.html').as_uri()}?lang=es")
    expect(alert).to_have_text(sentence("hosted.from-a-file", "es"))
    with static_host(copy) as address:
        (copy / "host.js").unlink()
        page.goto(address)
        expect(alert).to_have_text(sentence("hosted.cannot-load"))
        (copy / "host.js").write_text("syntax of the future")
        page.goto(address)
        expect(alert).to_have_text(sentence("hosted.too-old"))


def test_it_says_so_when_any_file_is_missing(browser, copy):
    # One of each kind: the other scripts and style sheets are loaded as one of these is.
    kinds = ["board.css", "records.js", "built.js", "setup-en.json", "worker.js", "offline.js"]
    kinds += ["python/pyodide.js", "python/stdlib.zip", "icon-192.png", "setup-es.json"]
    told = re.compile("could not be loaded|did not load")
    with static_host(copy) as address:
        for name in kinds:
            whole = (copy / name).read_bytes()
            (copy / name).unlink()
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(address)
                expect(page.locator("body"), name).to_contain_text(told, timeout=PATIENCE)
            (copy / name).write_bytes(whole)


def test_it_installs_as_an_app(browser, site_url, tmp_path):
    # A browser installs nothing in a private window, which the other tests have.
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=find_program("chromium")) as context:
        page = context.new_page()
        page.goto(site_url)
        tools = context.new_cdp_session(page)
        assert json.loads(tools.send("Page.getAppManifest")["data"])["display"] == "standalone"
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
