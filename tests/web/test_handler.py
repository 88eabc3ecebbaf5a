"""The page's actions, without a server or a browser."""

import datetime
import json
import re
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import damero
from damero.registry import PUZZLES
from damero.web.handler import as_json, handle
from damero.web.setup import setup
from damero.web.tab import tabs_of
from tests.support import RELEASES, ROOT, assert_as_released, python, released, scaled_examples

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


@pytest.mark.process
def test_it_needs_no_server():
    code = """
import sys
from damero.web.handler import handle
print(handle("queens", "finish", {"rows": 4}).status.value)
print({"starlette", "uvicorn", "asyncio"} & set(sys.modules))
"""
    assert python(code).split() == ["200", "set()"]


@pytest.mark.parametrize(
    ("puzzle", "action", "body", "status"),
    [
        ("bishops", "view", {}, 404),
        ("queens", "baizi", {}, 404),
        ("queens", "play", {"move": "write", "cell": [1, 1]}, 400),
        ("queens", "play", {"move": "choose"}, 400),
        ("queens", "play", {"move": "choose", "cell": [9, 1]}, 400),
        ("queens", "steps", {}, 400),
        ("queens", "steps", {"show": "knight-warnsdorff"}, 400),
        ("knight", "steps", {"show": "path"}, 400),
        ("knight", "play", {"move": "rows", "value": 31}, 400),
        ("magic", "play", {"move": "write", "cell": [1, 1], "value": []}, 400),
        ("magic", "baizi", {"exercise": True}, 400),
        ("magic", "view", {"exercise": True, "written": [[1, 1, 1, 0, 0]]}, 400),
        ("magic", "follow", {"frame": {"contents": [[9, 9, 1]]}}, 400),
        ("regions", "screenshot", {"width": 2, "pixels": "AAAA"}, 400),
        ("regions", "view", {"regions": [[1, 1], [1, 1]]}, 400),
    ],
)
def test_a_refusal_is_a_reply(puzzle, action, body, status):
    reply = handle(puzzle, action, body)
    assert (reply.status, json.loads(reply.content)["status"]) == (status, "error")


def test_a_click_puts_a_queen_down_or_takes_it_up():
    position = played("queens", ("choose", [1, 1]), ("choose", [2, 3]), ("choose", [1, 1]))
    assert position["queens"] == [[2, 3]]
    position = played("queens", ("block", [2, 3]), **position)
    assert (position["queens"], position["blocked"]) == ([], [[2, 3]])
    position = played("queens", ("block", [2, 3]), ("cols", 5), **position)
    assert position == {
        "rows": 8,
        "cols": 5,
        "wanted": 5,
        "chosen": False,
        "blocked": [],
        "queens": [],
    }


def test_a_click_moves_the_knight_on_or_back():
    path = [[1, 1], [2, 3], [3, 5]]
    assert played("knight", *(("choose", cell) for cell in path))["path"] == path
    assert played("knight", ("choose", [3, 5]), path=path)["path"] == path[:2]
    assert played("knight", ("choose", [2, 3]), path=path)["path"] == path[:2]
    assert played("knight", ("block", [2, 3]), path=path)["path"] == path[:1]
    assert played("knight", ("closed", True), ("clear", None), path=path)["closed"] is True
    refused = ask("knight", "play", path=path, move="choose", cell=[3, 6])
    assert (refused["status"], refused["reason"]["code"]) == ("refused", "illegal-step")


def test_each_new_position_comes_with_its_view():
    moved = ask("knight", "play", path=[[1, 1]], move="numbered", value=True)
    pasted = ask("magic", "paste", pasted="7 . .\n. 6 .\n. 10 .")
    assert pasted["view"]["screen"]["tab"] == "magic-exercise"
    found = ask("queens", "finish", rows=4, queens=[[1, 2]])
    back = ask("queens", "finish", rows=4, queens=[[1, 1]])["back"]
    for puzzle, position, view in [
        ("knight", moved["position"], moved["view"]),
        ("magic", pasted["position"], pasted["view"]),
        ("queens", found["solution"], found["solution_view"]),
        ("queens", found["step"], found["step_view"]),
        ("queens", {"rows": 4}, back["view"]),
    ]:
        assert view == ask(puzzle, "view", **position)


def test_the_line_of_a_watched_tour_follows_the_knight():
    show, line = ask("knight", "steps", rows=5, show="tour"), []
    for step, change in zip(show["steps"], show["frames"], strict=True):
        change = change["line"]
        line = line[: change["keep"]] + change["add"]
        assert not step["changes"] or line[-1] == step["changes"][0]["cell"]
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
    assert reply.content.count(b">3</text>") == 2  # the step, and a rank's label


TABS = [(puzzle, tab) for puzzle in PUZZLES for tab in tabs_of(puzzle)]
SETUP = json.loads(as_json(setup()).content)


@pytest.mark.parametrize(("puzzle", "tab"), TABS)
def test_all_that_a_tab_names_is_there(puzzle, tab):
    layout, position = tab.layout, tab.position.parse({})
    controls = layout.every_control()
    typing = layout.typing and layout.typing.move
    moves = {layout.click, layout.shift_click, layout.right_click, layout.drag, layout.pad, typing}
    moves = (moves | set(layout.keys.values())) - {None}
    moves |= {control.name for control in controls if control.field or control.kind == "text"}
    assert moves == set(position.moves()) - ({"cycle"} if puzzle == "queens" else set())
    assert {control.field for control in controls if control.field} <= set(position.as_fields())
    assert {c.name for c in controls if c.kind in ("button", "picture", "sheet")} == set(
        tab.buttons
    )
    own_ids = re.findall(r' id="(.+?)"', (ROOT / "src/damero/web/static/index.html").read_text())
    ids = [
        *own_ids,
        *(control.name for control in controls),
        *(part.word for part in layout.sections),
    ]
    assert len(set(ids)) == len(ids)
    choices = {f"choice-{one}" for c in controls for one in c.choices if not one.isdigit()}
    named = {
        puzzle,
        layout.keys_word,
        *(part.word for part in (*controls, *layout.sections)),
        *choices,
    }
    assert named <= set(SETUP["words"])


@pytest.mark.slow
@pytest.mark.parametrize("tab", SETUP["tabs"], ids=lambda tab: tab["id"])
def test_every_show_is_drawn_and_leaves_its_board_as_the_position(tab):
    start = {**tab["view"]["position"], **({"rows": 5, "cols": 5} if tab["chequered"] else {})}
    if tab["mode"] == "exercise":
        start["written"] = [[1, 1, 7, 1, 0], [2, 2, 6, 1, 0], [3, 2, 10, 1, 0]]
    if tab["name"] == "queens":
        start["wanted"] = 5
    for show in (one["name"] for one in tab["shows"]):
        answer, layers, inner = ask(tab["name"], "steps", **start, show=show, seed=1), {}, None
        for step, frame in zip(answer["steps"], answer["frames"], strict=True):
            inner = frame.get("inner", inner)
            for name, changes in frame["layers"].items():
                changed = layers.get(name, {}) | {(row, col): held for row, col, held in changes}
                layers[name] = {cell: held for cell, held in changed.items() if held is not None}
            pointed_out = {*layers.get("marked", ()), *layers.get("faulty", ())}
            drawn = {(row - inner["top"], col - inner["left"]) for row, col in pointed_out}
            assert set(map(tuple, step["marks"])) <= drawn | set(layers.get("shaded", ())), show
        frame = {**inner, "contents": [[*cell, held] for cell, held in layers["contents"].items()]}
        view = ask(tab["name"], "follow", **start, show=show, frame=frame)["view"]
        assert view["status"] == "solved" or tab["mode"] == "question", show


CELL = st.lists(st.integers(1, 5), min_size=2, max_size=2)
NUMBERS = st.lists(st.lists(st.integers(-2, 5), min_size=1, max_size=5), max_size=4)
TEXTS = st.sampled_from(
    ["", "-", "3/0", "1e9", "0,5", "c2", "1 2\n3 4", "Q.\n..", "\ud800", "9" * 12]
)
VALUES = (
    st.none() | st.booleans() | st.integers(-1, 5) | st.lists(CELL, max_size=3) | NUMBERS | TEXTS
)
NAMES = "blocked queens crosses path ends grid given zeros written found sum colours regions value"
NAMES += " pasted date frame show seed side width pixels cells clues hand drafts typed typed_sum"
NAMES += " own letters born region"


@pytest.mark.slow
@scaled_examples(150)
@given(st.sampled_from(TABS), st.dictionaries(st.sampled_from(NAMES.split()), VALUES), st.data())
def test_no_request_is_a_mishap(named_tab, junk, data):
    puzzle, tab = named_tab
    position = tab.position.parse({"rows": 4})
    own = [name for name in tab.buttons if name not in ("sheet", "design")]
    action = data.draw(
        st.sampled_from(["view", "play", "follow", "finish", "download", "paper", *own])
    )
    move = data.draw(st.sampled_from(["clear", *position.moves()]))
    body = {**position.as_fields(), "move": move, "cell": [2, 3], "format": "csv"}
    reply = handle(puzzle, action, body | dict(list(junk.items())[:2]))
    assert reply.status < 500, reply.content


def test_a_pasted_answer_is_held_to_the_board_unless_it_brings_its_own():
    holed = {"rows": 8, "blocked": [[1, 1]]}
    full = ask("queens", "paste", **holed, pasted="1 5 8 6 3 7 2 4")["position"]
    assert ask("queens", "view", **full)["faults"][0]["code"] == "on-blocked-cell"
    for puzzle in ("queens", "knight"):
        part = ask(puzzle, "paste", **holed, pasted="a1 b3 c5")["position"]
        assert (part["rows"], part["blocked"]) == (8, [[1, 1]])
    other = ask("queens", "paste", **holed, pasted=".Q..\n...Q\nQ...\n..Q.")
    assert (other["position"]["rows"], "4×4" in other["notes"][0]["message"]) == (4, True)


FOUR_REGIONS = {"regions": [[1, 2, 2, 2], [1, 1, 3, 2], [4, 3, 3, 3], [4, 4, 4, 3]]}


@pytest.mark.parametrize(
    ("puzzle", "position", "text", "fault"),
    [
        ("queens", {"rows": 8}, "[0, 2, 4, 1, 3]", "There are 5 queens, not 8."),
        ("queens", {"rows": 8}, ".Q..\n...Q\nQ...\n....", "There are 3 queens, not 4."),
        ("queens", {"rows": 8, "wanted": 5}, "[0, 2, 4, 1, 3]", None),
        ("knight", {"rows": 8}, "1 4 7 10\n. 9 2 5\n3 6 11 8", "11 of the 12 cells"),
        ("knight", {"rows": 8}, "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2", "12 of the 64 cells"),
        ("magic", {"rows": 3}, "8 1 6 = 15\n3 5 7 = 14\n4 9 2 = 15", "should be 15, not 14"),
        ("magic", {"rows": 3}, "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15", None),
        ("magic", {"rows": 3}, "8 1 6\n3 . 7\n4 9 2", "1 cell is empty"),
        ("regions", FOUR_REGIONS, "A B Q B\nQ A C B\nD C C Q\nD D D C", "3 queens, not 4"),
    ],
)
def test_a_pasted_answer_must_be_whole_and_right(puzzle, position, text, fault):
    faults = ask(puzzle, "paste", **position, pasted=text)["faults"]
    assert [fault in one["message"] for one in faults] == ([True] if fault else [])


def test_repeats_solve_an_exercise_only_where_its_clues_force_them():
    fives = ask("magic", "paste", exercise=True, pasted="5 5 5\n5 5 5\n5 5 5")["position"]
    assert ask("magic", "view", **fives)["faults"][0]["code"] == "repeats"
    clues = ask("magic", "paste", exercise=True, pasted="5 5 .\n. 5 .\n. . .")["position"]
    solution = ask("magic", "finish", **clues)["solution"]
    assert ask("magic", "view", **solution)["status"] == "solved"


def test_what_to_take_back_is_in_the_most_faults():
    position = ask("magic", "paste", exercise=True, pasted="8 1 6\n3 0 7\n4 9 2")["position"]
    assert ask("magic", "finish", **position)["back"]["note"]["cells"] == [[2, 2]]


def test_what_is_typed_is_never_taken_for_another_number():
    def typed(text, **position):
        return ask("magic", "play", **position, move="write", cell=[1, 1], value=text)

    assert typed("1 1/2", exercise=True)["position"]["written"] == [[1, 1, 3, 2, 0]]
    assert typed("1 1/", exercise=True)["position"]["written"] == []
    long = "0." + "0" * 60 + "1"
    for answer in (*(typed(text, exercise=True) for text in ("1,000", "2x", long)), typed("1.5")):
        assert (answer["view"]["status"], answer["view"]["done"]) == ("invalid", 0)
        for action in ("finish", "steps", "download", "paper"):
            refusal = ask("magic", action, **answer["position"], format="csv")
            assert refusal["message"].startswith("Mend this first.")


@pytest.mark.parametrize(
    ("clues", "found"),
    [
        (["7/12", "6/12", "10/12"], "2/12"),
        (["1 3/4", "1 1/2", "2 1/2"], "1 1/4"),
        (["0,7", "0,6", "1"], "0,2"),
    ],
)
def test_an_exercise_keeps_its_notation(clues, found):
    position = {"rows": 3, "exercise": True}
    for cell, text in zip([[1, 1], [2, 2], [3, 2]], clues, strict=True):
        position = ask("magic", "play", **position, move="write", cell=cell, value=text)["position"]
    board = ask("magic", "finish", **position)["solution_view"]["screen"]["board"]
    assert {*clues, found} <= {text for *_, text in board["layers"]["contents"]}


@pytest.mark.compile
@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("day", ["2027-01-04", "2027-01-06", "2027-01-09"])
def test_what_is_blamed_disagrees_with_the_solution(puzzle, day):
    """Among right and wrong marks in any order. The library's own `puzzle` has the answer."""
    rng, made = Random(day), ask(puzzle, "daily", day=day)
    start, module = made["position"], getattr(damero, puzzle)
    seed = datetime.date.fromisoformat(day).toordinal()
    key = np.asarray(module.puzzle(start["rows"], level=made["level"], seed=seed).key)
    taken = [row[:2] for name in ("given", "blocked", "clues") for row in start.get(name, [])]
    free = [[r + 1, c + 1] for r, c in np.ndindex(start["rows"], start["rows"])]
    free = [cell for cell in free if cell not in taken]
    for _ in range(5):
        if puzzle in ("queens", "regions"):
            right = [cell for cell in free if cell in (key + 1).tolist()]
            wrong = rng.sample([cell for cell in free if cell not in right], 2)
            position = {**start, "queens": rng.sample(wrong + right[:2], 4)}
        else:
            cells = rng.sample(free, 4)
            numbers = [int(key[row - 1, col - 1]) for row, col in cells]
            wrong, numbers[:2] = cells[:2], numbers[1::-1]
            marks = rng.sample([[*at, n] for at, n in zip(cells, numbers, strict=True)], 4)
            grid = np.array(start.get("grid", key))
            for row, col, number in marks:
                grid[row - 1, col - 1] = number
            position = {**start, "written": marks, "grid": grid.tolist()}
        (blamed,) = ask(puzzle, "finish", **position)["back"]["note"]["cells"]
        assert blamed in wrong


def test_a_bare_reason_is_shown_over_the_position_and_leaves_it():
    answer = ask("knight", "steps", rows=5, path=[[1, 2]], show="tour")
    assert answer["frames"][0]["layers"]["contents"] == [[1, 2, "♞"]]
    assert not answer["is_followed"]
