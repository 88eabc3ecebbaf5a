"""The actions that the page can ask for. `docs/routes.md` describes their answers.

Each action that gives a position also gives its `view`, so a click is one request.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from damero.draw.paper import NAMED_SIZES, Panel, Paper, PaperStyle, Part
from damero.files.report import Status
from damero.model import limits
from damero.model.cell import Cell
from damero.model.notes import Note, worded
from damero.model.steps import Content
from damero.solving.sheets.results import BaseSheet
from damero.web import fields, links, search, sheets, supply
from damero.web.fields import Body
from damero.web.position import Position
from damero.web.tab import NewPosition, Tab, supply_of, tabs_of
from damero.web.view import goal_of, tab_id, view_of

Answer: TypeAlias = dict[str, object]
INSTANT = ("view", "play", "open", "follow")  # the others may be slow, so a host runs them aside
_SUPPLIED = ("puzzle", "daily")


class Request(NamedTuple):
    """A request, with the position that its body holds."""

    puzzle: str
    tab: Tab[Any]
    position: Position
    body: Body


def names(puzzle: str) -> list[str]:
    """The actions that all puzzles have, and then those of this one's own buttons."""
    shared = [name for name in _SHARED if supply_of(puzzle) or name not in _SUPPLIED]
    return [*shared, *(name for tab in tabs_of(puzzle) for name in tab.buttons)]


def answer(action: str, request: Request) -> object:
    """The answer to one of the `names`."""
    return _SHARED[action](request) if action in _SHARED else _press(action, request)


def _moved(request: Request, after: Position | Note, status: str = "played") -> Answer:
    """The next position with its view, or the reason why the position stays as it is."""
    if isinstance(after, Note):
        return {"status": "refused", "reason": after}
    return {"status": status, "position": after.as_fields(), "view": view_of(request.puzzle, after)}


def _play(request: Request) -> Answer:
    """Make the `move` of a click, a key or a control."""
    _, _, position, body = request
    name = str(body.get("move"))
    if name == "clear":
        return _moved(request, position.cleared())
    move = position.moves().get(name)
    if move is None:
        raise fields.bad_field("move")
    return _moved(request, move(body))


def _open(request: Request) -> Answer:
    """Go to the position in a `link`."""
    linked = links.read(str(request.body.get("link")), request.puzzle)
    return _moved(request, linked or Note("bad-link"), "opened")


def _follow(request: Request) -> Answer:
    """Go to the position that a step of a `show` has left on the screen.

    The `frame` has that board's `rows`, `cols` and `blocked`, and its `contents` as a layer.
    """
    _, tab, position, body = request
    frame = body.get("frame")
    if not isinstance(frame, dict) or not isinstance(frame.get("contents"), list):
        raise fields.bad_field("frame")
    limits.PAGE_CELLS.enforce(len(frame["contents"]))
    board = fields.board(frame)
    contents: dict[Cell, Content] = {}
    for entry in frame["contents"]:
        if not isinstance(entry, list) or len(entry) != 3 or not isinstance(entry[2], int | str):
            raise fields.bad_field("frame")
        contents[fields.cell({"cell": entry[:2]}, board)] = entry[2]
    is_lesson = str(body.get("show")) not in tab.shows
    return _moved(request, position.after_step(board, contents, is_lesson))


def _press(name: str, request: Request) -> Answer:
    """Do what one of the tab's own buttons does."""
    _, tab, position, body = request
    if name not in tab.buttons:  # it is on another of the puzzle's tabs
        raise fields.bad_field("action")
    result = tab.buttons[name](position, body)
    if isinstance(result, BaseSheet):
        return {"status": Status.FOUND, **sheets.preview(result, body)}
    if not isinstance(result, NewPosition):
        return {"status": result.status, "reason": result.reason}
    board, notes = result.position.board, list(result.notes)
    if result.is_answer and str(board) != str(position.board):
        notes.insert(0, Note("page.other-board", board=board))
    return {
        **_moved(request, result.position, Status.FOUND),
        "notes": notes,
        "is_answer": result.is_answer,
        "faults": result.faults,
    }


def _new_puzzle(request: Request, is_daily: bool) -> Answer:
    """Make a puzzle of some `side` and `level`, or that of a `day`, from any of the tabs."""
    puzzle, _, shown, body = request
    source = supply_of(puzzle)
    assert source is not None
    order = supply.of_the_day(body, source) if is_daily else supply.asked_for(body, shown)
    made = source.make(order)
    if not isinstance(made, Position):
        return {"status": made.status, "reason": made.reason}
    return {**_moved(request, made, Status.FOUND), "notes": [], "level": order.level}


def _on_paper(request: Request) -> Answer:
    """The position as pages to print, with its working if it has any."""
    puzzle, tab, position, body = request
    search.require_readable(position)
    view, notation = tab.view(position, tab.faults(position)), position.notation
    working = [worded(note, notation) for note in view.working]
    panel = Panel((view.picture or view.scene)._replace(faults=()), "", working=working)
    title = worded(view.title or Note(f"page.{puzzle}"), notation)
    told = worded(goal_of(tab_id(puzzle, tab), position, view), notation) if view.title else ""
    style = PaperStyle(NAMED_SIZES[sheets.usual_paper(body)])
    document = Paper([Part(title, [panel], told)], style)
    return {"status": Status.FOUND, **sheets.pictures(document), "key": []}


_SHARED: dict[str, Callable[[Request], object]] = {
    "view": lambda request: view_of(request.puzzle, request.position),
    "play": _play,
    "open": _open,
    "follow": _follow,
    "finish": lambda request: search.finish(*request),
    "steps": lambda request: search.steps(request.tab, request.position, request.body),
    "puzzle": partial(_new_puzzle, is_daily=False),
    "daily": partial(_new_puzzle, is_daily=True),
    "paper": _on_paper,
}
