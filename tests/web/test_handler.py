"""The page's actions, without a server or a browser."""

import json
import re

import pytest

from damero.api.record import record_of
from damero.registry import PUZZLES
from damero.web import actions
from damero.web.handler import Trouble, handle
from damero.web.setup import setup
from tests.support import RELEASES, ROOT, assert_as_released, python, released

LINKS = [link for folder in RELEASES for link in (folder / "links.txt").read_text().split()]


def ask(puzzle, action, **body):
    return json.loads(handle(puzzle, action, body).content)


def played(puzzle, *moves, **position):
    for move, where_or_value in moves:
        field = "cell" if isinstance(where_or_value, list) else "value"
        position = ask(puzzle, "play", **position, move=move, **{field: where_or_value})["position"]
    return position


@pytest.mark.parametrize(("folder", "case"), released("routes.json"))
def test_released_routes(folder, case):
    puzzle, action = case["path"].removeprefix("/api/").split("/")
    assert_as_released(ask(puzzle, action, **case["body"]), case)


def test_it_needs_nothing_of_http():
    code = """
import sys
from damero.web.handler import handle
print(handle("queens", "finish", {"rows": 4}).trouble)
print({"starlette", "uvicorn", "http", "asyncio"} & set(sys.modules))
"""
    assert python(code).split() == ["None", "set()"]


@pytest.mark.parametrize(
    ("puzzle", "action", "body", "trouble"),
    [
        ("bishops", "view", {}, Trouble.NO_SUCH_ACTION),
        ("queens", "baizi", {}, Trouble.NO_SUCH_ACTION),
        ("queens", "play", {"move": "write", "cell": [1, 1]}, Trouble.BAD_REQUEST),
        ("queens", "play", {"move": "choose"}, Trouble.BAD_REQUEST),
        ("queens", "play", {"move": "choose", "cell": [9, 1]}, Trouble.BAD_REQUEST),
        ("knight", "play", {"move": "rows", "value": 31}, Trouble.BAD_REQUEST),
        ("magic", "play", {"move": "write", "cell": [1, 1], "value": "x"}, Trouble.BAD_REQUEST),
    ],
)
def test_trouble_is_a_reply(puzzle, action, body, trouble):
    reply = handle(puzzle, action, body)
    assert (reply.trouble, json.loads(reply.content)["status"]) == (trouble, "error")


def test_a_click_puts_a_queen_down_takes_it_up_or_unblocks():
    position = played("queens", ("choose", [1, 1]), ("choose", [2, 3]), ("choose", [1, 1]))
    assert position["queens"] == [[2, 3]]
    position = played("queens", ("block", [2, 3]), **position)
    assert (position["queens"], position["blocked"]) == ([], [[2, 3]])
    position = played("queens", ("choose", [2, 3]), ("cols", 5), **position)
    assert position == {"rows": 8, "cols": 5, "wanted": 5, "blocked": [], "queens": []}


def test_a_click_moves_the_knight_on_or_back():
    path = [[1, 1], [2, 3], [3, 5]]
    assert played("knight", *(("choose", cell) for cell in path))["path"] == path
    assert played("knight", ("choose", [3, 5]), path=path)["path"] == path[:2]
    assert played("knight", ("choose", [1, 1]), path=path)["path"] == path[:1]
    assert played("knight", ("block", [2, 3]), path=path)["path"] == path[:1]
    assert played("knight", ("closed", True), ("clear", None), path=path)["closed"] is True
    refused = ask("knight", "play", path=path, move="choose", cell=[3, 6])
    assert (refused["status"], refused["reason"]["code"]) == ("refused", "illegal-step")


def test_the_line_of_a_watched_tour_follows_the_knight():
    show, line = ask("knight", "steps", rows=5, show="tour"), []
    for step, change in zip(show["steps"], show["lines"], strict=True):
        line = line[: change["keep"]] + change["add"]
        assert line[-1:] == [written["cell"] for written in step["changes"][:1]]
    assert len(line) == 25


@pytest.mark.parametrize("link", LINKS)
def test_a_released_link_opens_and_is_written_the_same(link):
    puzzle = link.split("&")[1].removeprefix("puzzle=")
    position = ask(puzzle, "open", link=link)["position"]
    assert ask(puzzle, "view", **position)["screen"]["link"] == link


@pytest.mark.parametrize(
    "rest", ["", "board=4", "board=31x31", "board=4x4&queens=5,1", "board=4x4&wanted=x"]
)
def test_a_link_without_a_position_is_refused(rest):
    assert ask("queens", "open", link=f"#v=1&puzzle=queens&{rest}")["status"] == "refused"


def test_a_link_that_was_edited_by_hand():
    link = "#v=1&puzzle=magic&board=3x3&grid=8,,6;,5,;4,,2.&grid=1"
    assert ask("magic", "open", link=link)["position"]["grid"] == [[8, 0, 6], [0, 5, 0], [4, 0, 2]]


def test_a_downloaded_tour_has_its_last_number():
    reply = handle("knight", "download", {"path": [[1, 1], [2, 3], [3, 5]], "format": "svg"})
    assert reply.content.count(b">3</text>") == 3  # the step, a row's label and a column's


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_all_that_a_tab_names_is_there(puzzle):
    kind = record_of(puzzle).position
    tab, position, words = kind.tab, kind({}), setup()["words"]
    rows = [*tab.controls, *(row for section in tab.sections for row in section.controls)]
    controls = [control for row in rows for control in row]
    moves = {tab.click, tab.shift_click, tab.typing, *tab.keys.values()} - {None}
    moves |= {control.name for control in controls if control.field}
    assert moves | {"clear"} == set(position.moves())
    assert {control.field for control in controls if control.field} <= set(position.as_fields())
    assert {c.name for c in controls if c.kind == "button"} <= set(actions.names(kind))
    own_ids = re.findall(r' id="(.+?)"', (ROOT / "src/damero/web/static/index.html").read_text())
    assert not {control.name for control in controls} & set(own_ids)
    assert {puzzle, *(part.word for part in (*controls, *tab.sections))} <= set(words)
