"""The static site in Chromium, from a host on this machine. It needs npm and the test extra."""

import contextlib
import io
import shutil
import tempfile
from collections.abc import Iterator

import damero
from benchmarks.measure import Row
from tests.web.hosting import static_host

_CLICK_MS = 100
# The milliseconds of each job, through the page's own host.
_SCRIPT = """async () => {
  const timed = async (job) => {
    const started = performance.now();
    await job();
    return performance.now() - started;
  };
  const host = await import("../host.js");
  const send = async (puzzle, action, body, signal) =>
    (await host.send(puzzle, action, body, { language: "en", signal })).json();
  const click = (col) => send("queens", "play", { move: "choose", cell: [1, col] });
  const clicks = async () => {
    const times = [];
    for (let turn = 0; turn < 40; turn++) {
      times.push(await timed(() => click(1 + (turn % 8))));
      await new Promise((done) => setTimeout(done, 50));
    }
    return Math.max(...times);
  };
  const times = { ready: await timed(host.ready) };
  times.first = await timed(() => send("queens", "finish", {}));
  times.idle = await clicks();
  const stopper = new AbortController();
  const search = send("magic", "finish", { rows: 30, grid: GRID }, stopper.signal);
  times.searching = await clicks();
  stopper.abort();
  await search.then(() => Promise.reject("The search ended too soon"), () => {});
  times.cancelled = await clicks();
  return times;
}"""
_STARTS = {
    "ready": "From the first request until a click can be answered",
    "first": "From then until the first search is answered",
}
_CLICKS = {
    "idle": "A click, the worst of 40",
    "searching": "The same during a search",
    "cancelled": "The same just after a search is cancelled",
}


def rows() -> Iterator[Row]:
    from playwright.sync_api import sync_playwright

    # The least numbers all in one corner make a long search.
    grid = [
        [10 * row + col + 1 if max(row, col) < 10 else 0 for col in range(30)] for row in range(30)
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        with contextlib.redirect_stdout(io.StringIO()):
            damero.site(folder)
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with static_host(folder) as address:
            page.goto(f"{address}licences/")
            times = page.evaluate(_SCRIPT.replace("GRID", str(grid)))
    for name, job in _STARTS.items():
        yield job, f"{times[name] / 1000:.1f} s", "none", "", "none"
    for name, job in _CLICKS.items():
        missed = "" if times[name] <= _CLICK_MS else " (missed)"
        yield job, f"{times[name]:.0f} ms", "none", "", f"≤ {_CLICK_MS} ms{missed}"
