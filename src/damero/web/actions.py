"""What the page can ask about a position. `docs/page.md` describes each answer."""

import datetime
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from damero import knight, language, magic, queens
from damero.api import lessons
from damero.api.answers import Found, Impossible, Result, Unknown, report_of
from damero.core import limits
from damero.core.cell import Array, Cell, as_cells, as_pairs
from damero.core.notes import InputError, Note
from damero.core.steps import KNIGHT, QUEEN
from damero.draw import svg
from damero.draw.pieces import PIECES
from damero.formats.report import CellList, Grid
from damero.puzzles.magic import methods
from damero.puzzles.magic.baizi import DATE
from damero.puzzles.magic.methods.siamese import DIRECTIONS
from damero.web import fields
from damero.web.play import Knight, Position, Queens

Body: TypeAlias = dict[str, Any]
Action: TypeAlias = Callable[[Position, Body], dict[str, object]]


def setup() -> dict[str, object]:
    """The page's words, pieces and lists of things to watch."""
    spoken = language.current()
    words = {k[5:]: text for k, text in language.catalogue(spoken).items() if k.startswith("page.")}
    shows = {
        puzzle: [{"name": name, "title": words[f"show-{name}"]} for name in names]
        for puzzle, names in (("queens", ["backtracking"]), ("knight", ["tour", "path", "move"]))
    }
    titles = {
        entry.name: entry.spanish if spoken == "es" else entry.name for entry in methods.TABLE
    }
    shows["magic"] = [{"name": name, "title": title} for name, title in titles.items()]
    for way in list(DIRECTIONS)[1:]:
        shows["magic"].append(
            {"name": way, "title": f"{titles['siamese']}, {Note(f'direction.{way}')}"}
        )
    for name in lessons.NAMES:
        shows[name.partition("-")[0]].append({"name": name, "title": words[f"show-{name}"]})
    pieces = {symbol: "".join(map(svg.element, PIECES[symbol])) for symbol in (QUEEN, KNIGHT)}
    side = limits.PAGE_SIDE.most
    return {"lang": spoken, "words": words, "shows": shows, "pieces": pieces, "side": side}


def _unsolved(answer: Result) -> dict[str, object]:
    assert isinstance(answer, Impossible | Unknown)
    return {"status": answer.status, "reason": answer.reason}


def _finish(position: Position, body: Body) -> dict[str, object]:
    seconds, (done, total) = fields.seconds(body), position.progress()
    if faults := position.faults().first:
        return {"status": "impossible", "reason": faults[0]}
    if done == total:
        return {"status": "solved"}
    answer = position.finish(seconds)
    if not isinstance(answer, Found):
        return _unsolved(answer)
    solution, step, hint = position.towards(answer)
    return {"status": "found", "solution": solution, "step": step, "hint": hint}


def _steps(position: Position, body: Body) -> dict[str, object]:
    name, seconds, board = str(body.get("show")), fields.seconds(body), position.board
    result: Result
    if name in lessons.NAMES:
        result = lessons.lesson(name)
    elif isinstance(position, Queens):
        result = queens.place(board, queens=position.wanted, pins=position.queens, steps=True)
    elif isinstance(position, Knight):
        result = _knight_show(name, position, seconds)
    else:
        result = _magic_show(name, board.rows)
    shown = result.board
    size = {"rows": shown.rows, "cols": shown.cols, "blocked": CellList(shown.blocked)}
    return {"status": "shown", "board": size, "steps": result.steps}


def _knight_show(name: str, position: Knight, seconds: int) -> Result:
    """From the knight's first cell to its last, or else from corner to corner."""
    board, cells = position.board, as_cells(position.path)
    if name == "tour":
        start = cells[0] if cells else None
        return knight.tour(board, closed=position.closed, start=start, steps=True, timeout=seconds)
    if name == "move":
        source, goal = cells[-2:] if len(cells) > 1 else (Cell(0, 0), Cell(1, 2))
        return knight.move(source, goal, board=board, steps=True)
    goal = cells[-1] if len(cells) > 1 else Cell(board.rows - 1, board.cols - 1)
    return knight.path(
        cells[0] if cells else (0, 0), goal, board=board, steps=True, timeout=seconds
    )


def _magic_show(name: str, order: int) -> Result:
    """At the nearest order that the method covers."""
    direction = name if name in DIRECTIONS else None
    entry = methods.named("siamese" if direction else name)
    if entry is None:
        raise InputError("bad-request.field", name="show")
    covered = filter(entry.module.covers, range(3, limits.PAGE_SIDE.most + 1))
    order = min(covered, key=lambda other: abs(other - order))
    return magic.make(order, method=entry.name, direction=direction, steps=True)


def _square(answer: Result, given: Array | None, notes: list[Note]) -> dict[str, object]:
    if not isinstance(answer, Found):
        return _unsolved(answer)
    grid = np.asarray(answer)
    clues = CellList(np.argwhere(grid) if given is None else given)
    position = {"rows": len(grid), "cols": len(grid), "grid": Grid(grid), "given": clues}
    return {"status": "found", "position": position, "notes": notes}


def _puzzle(position: Position, body: Body) -> dict[str, object]:
    return _square(magic.puzzle(position.board.rows, timeout=fields.seconds(body)), None, [])


def _baizi(position: Position, body: Body) -> dict[str, object]:
    square = magic.baizi()
    scene = report_of(square).scene
    assert scene
    return _square(square, scene.given, [Note("baizi-date"), Note("baizi-area")])


def _design(position: Position, body: Body) -> dict[str, object]:
    """A date at the centre, as on the monument: century, year, month and day."""
    try:
        date = datetime.date.fromisoformat(str(body.get("date")))
    except ValueError:
        raise InputError("bad-date") from None
    parts = date.year // 100, date.year % 100 or 100, date.month, date.day
    # A normal square holds each number once, so a part that comes again is left out.
    cells = {number: cell for cell, number in reversed(list(zip(DATE, parts, strict=True)))}
    pins = {cell: number for number, cell in cells.items()}
    answer = magic.complete(10, pins=pins, seed=date.toordinal(), timeout=fields.seconds(body))
    key = "designed" if len(pins) == len(parts) else "designed.repeats"
    return _square(answer, as_pairs(list(pins)), [Note(key, date="·".join(map(str, parts)))])


def of(puzzle: str) -> dict[str, Action]:
    squares = {"puzzle": _puzzle, "baizi": _baizi, "design": _design} if puzzle == "magic" else {}
    return {"finish": _finish, "steps": _steps, **squares}
