import json
import re
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import damero
from tests.support import assert_as_released, peaceful, released, scaled_examples

JSON = {"Content-Type": "application/json"}


def send(url, path, body=None, headers=JSON):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=200)
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    connection.request("GET" if body is None else "POST", path, data, headers)
    return connection


def ask(*request):
    with (connection := send(*request)).getresponse() as response:
        reply = response.status, json.load(response)
    connection.close()
    return reply


def hard_square():
    grid = damero.magic.make(30, random=True, seed=1).square
    grid[damero.knight.tour(30, random=True, seed=1).grid % 5 == 0] = 0
    return {"rows": 30, "grid": grid.tolist()}


@pytest.mark.sample
@pytest.mark.parametrize(("folder", "case"), released("routes.json"))
def test_released_routes(url, folder, case):
    status, answer = ask(url, case["path"], case["body"])
    assert status == case["http"]
    assert_as_released(answer, case)


def test_finishing_keeps_the_position(url):
    answer = ask(url, "/api/queens/finish", {"queens": [[5, 5]]})[1]
    assert [5, 5] in answer["solution"]["queens"]
    assert peaceful(answer["solution"]["queens"])
    assert len(answer["step"]["queens"]) == 2
    start = [[1, 1], [2, 3], [4, 4]]
    path = ask(url, "/api/knight/finish", {"path": start, "closed": True})[1]["solution"]["path"]
    assert path[:3] == start
    assert damero.knight.check([(row - 1, col - 1) for row, col in path], closed=True)


@pytest.mark.slow
def test_everything_on_offer_can_be_watched(url):
    for tab in ask(url, "/api/setup")[1]["tabs"]:
        mode = {tab["mode"]: True} if tab["mode"] else {}
        for show in tab["shows"]:
            body = {**mode, "show": show["name"], "rows": 3 if "exercise" in mode else 8}
            status, answer = ask(url, f"/api/{tab['name']}/steps?lang=es", body)
            assert (status, len(answer["steps"]) > 2) == (200, True)


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/", None, {"Host": "example.org"}, 403),
        ("/api/queens/view", {}, {**JSON, "Origin": "http://example.org"}, 403),
        ("/api/queens/view", {}, {**JSON, "Origin": "null"}, 403),
        ("/api/queens/view", {}, {"Content-Type": "text/plain"}, 415),
        ("/api/queens/view", b" " * 70_000, JSON, 413),
        ("/api/queens/view", b"[" * 60_000, JSON, 400),
        ("/api/queens/view", {"rows": 31}, JSON, 400),
        ("/api/queens/view", {"rows": "board.txt"}, JSON, 400),
        ("/api/queens/finish", {"timeout": 21}, JSON, 400),
        ("/api/queens/judge", {"run": "python"}, JSON, 404),
        ("/api/magic/download", {"format": "../x"}, JSON, 400),
        ("/api/queens/baizi", {}, JSON, 404),
        ("/../app.py", None, {}, 404),
    ],
    ids=lambda value: str(value)[:24],
)
def test_refusals(url, path, body, headers, status):
    got, answer = ask(url, path, body, headers)
    assert (got, answer["status"]) == (status, "error")


def test_a_long_search_shows_its_beginning_and_its_end(url):
    body = {"rows": 30, "show": "backtracking", "timeout": 1}
    status, answer = ask(url, "/api/queens/steps", body)
    assert (status, len(answer["steps"])) == (200, 201)
    assert "proves nothing" in answer["steps"][-1]["message"]


CELLS = st.lists(st.lists(st.integers(1, 4), min_size=2, max_size=2), max_size=5)
JUNK = st.recursive(st.none() | st.integers(-1, 5) | st.text(max_size=3), st.lists, max_leaves=6)
FIELDS = ["rows", "cols", "blocked", "queens", "path", "grid", "given", "wanted", "date", "value"]
MOVES = ["choose", "block", "write", "clear", "rows", "order", "wanted", "closed"]


@pytest.mark.slow
@scaled_examples(300)
@given(
    st.sampled_from(["queens", "knight", "magic"]),
    st.sampled_from(["view", "finish", "steps", "download", "puzzle", "design", "play", "open"]),
    st.dictionaries(st.sampled_from(FIELDS), st.integers(1, 4) | CELLS | JUNK, max_size=3),
    st.sampled_from(["tour", "path", "move", "lux"]),
    st.sampled_from(MOVES),
)
def test_no_request_is_a_server_error(url, puzzle, action, body, show, move):
    body = {"rows": 4, "closed": len(body) == 2, "show": show, "format": "svg", **body}
    body |= {"move": move, "cell": [2, 3]}
    connection = send(url, f"/api/{puzzle}/{action}", body)
    assert connection.getresponse().status < 500
    connection.close()


@pytest.mark.compile
def test_slow_searches_hold_up_nothing_and_end_when_the_caller_leaves(url):
    callers = [send(url, "/api/magic/finish", hard_square()) for _ in range(4)]
    statuses = (time.sleep(0.1) or ask(url, "/api/magic/baizi", {})[0] for _ in range(300))
    assert 429 in statuses
    assert ask(url, "/api/queens/view", {})[0] == 200
    for caller in callers:
        caller.close()
    assert 200 in statuses


def test_a_busy_port(run, url):
    done = run(f"serve --no-browser --port {urlsplit(url).port}")
    assert (done.code, "in use" in done.err) == (2, True)


def served(code):
    """Start a program that serves the page, and return it with the page's address."""
    server = subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True)
    return server, re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]


@pytest.mark.process
def test_serving_inside_an_event_loop_and_a_failure_there():
    server, address = served("""
import asyncio, damero
from damero.knight.page.tour import TourPosition

async def notebook():
    damero.serve(port=0, browser=False)

TourPosition.progress = lambda _: 1 / 0
asyncio.run(notebook())
""")
    with server:
        try:
            assert ask(address, "/api/queens/view", {})[1]["status"] == "unfinished"
            status, answer = ask(address, "/api/knight/view", {})
            assert (status, answer["status"], answer["code"]) == (500, "error", "internal")
        finally:
            server.kill()
