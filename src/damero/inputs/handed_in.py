"""What is handed in to a check: a file or a program's values, and the question that it records."""

import json
import os
from collections.abc import Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from damero.files.read import boards, cells, typed, values
from damero.files.read.cells import Cells
from damero.files.read.forms import Reading
from damero.files.read.origin import Origin
from damero.files.read.source import Source, StackReader, is_source_code, load, of_typed
from damero.files.read.values import GridForm, Numbers
from damero.files.write import to_json
from damero.inputs import arguments
from damero.model import limits
from damero.model.board import Board, off_board
from damero.model.cell import Array, Notation
from damero.model.notes import Note, quoted
from damero.results import Found, numbers_of, question_of

THE_GRID = Origin(Note("the-grid"), is_file=False)  # what a complaint calls a program's values


def grid_of(value: Any, form: GridForm) -> Numbers:
    """The numbers of a program's list of rows, array or result."""
    if isinstance(value, Found):
        value = numbers_of(value)
    elif hasattr(value, "filled") and np.any(value.mask):
        value = value.tolist()  # the hidden cells of a masked array are empty
    elif hasattr(value, "__array__"):
        value = np.asarray(value)
    with THE_GRID.naming_errors():
        return values.numbers(value, form)


class GivenCells(NamedTuple):
    """Cells that are known to be on their board, and the notation in which to answer."""

    cells: Array
    board: Board
    notation: Notation


def cells_of(value: Any, base: int | None, on: Board | None) -> Reading[Cells]:
    """The cells of a program's list, array or result. Only a result tells its board.

    Pairs of numbers count from 0, and pairs in text from 1, unless `base` or a 0 says otherwise.
    """
    listed = arguments.listed(value)
    if isinstance(value, Found):
        return Reading(Cells(listed, value.board))
    is_text = len(listed) > 0 and all(isinstance(cell, str) for cell in listed)
    if is_text and not any(map(typed.chess_name, listed)):
        written = [(row + 1, col + 1) for row, col in (typed.cell(cell, 1) for cell in listed)]
        if base == 0 or (base is None and min(map(min, written)) == 0):
            return Reading(Cells(written), (Note("read-base", first=0),))
    elif base == 1 and len(listed) and not is_text:
        with THE_GRID.naming_errors():
            (counted,), notes, _ = cells.from_zero([cells.of_table(values.pairs(listed))], base, 0)
        return Reading(counted, notes)
    # An array is quicker, but a list lets a complaint name a cell as the program gave it.
    table = values.as_table(listed)
    if table is None or table.shape[1] != 2 or table.min() < 0:
        return Reading(Cells(listed))
    return Reading(Cells(listed if on and len(off_board(on, table)) else table))


def placed(found: Cells, given: Board | None) -> GivenCells:
    """The cells on the board given, or else on their own, or else on the least square."""
    board = given or found.board or Board(max(span(found.cells)))
    pairs = arguments.cells(found.cells, board)
    return GivenCells(pairs, board, arguments.notation(found.cells, board))


def span(listed: Any) -> tuple[int, int]:
    """The rows and the columns of the least board that holds the cells. Each is 1 or more."""
    if isinstance(listed, np.ndarray):
        if listed.shape[1:] != (2,) or not listed.size:
            return 1, 1
        return Cells(listed).span()
    known = [cell if isinstance(cell, str) else arguments.cell(cell, Board(1)) for cell in listed]
    return Cells([(0, 0), *known]).span()


def opened(value: Any, as_stack: StackReader | None = None) -> Any:
    """The `Source` of a typed answer or of a file's name. Any other value stays as it is."""
    if isinstance(value, str) and ("\n" in value or arguments.is_typed_answer(value)):
        return of_typed(quoted(value), value.replace(typed.BETWEEN_ROWS, "\n"))
    if not isinstance(value, str | os.PathLike):
        return value
    source = load(Path(value), as_stack)
    if is_source_code(source.text):  # its lists and tables could pass for its answer
        raise source.error("program")
    return source


def each_answer(value: Any, depth: int) -> list[Any]:
    """The answers of a program's list of several, or else the value as the only one.

    One answer is nested `depth` deep: 1 for a list of numbers, and 2 for a list of rows or cells.
    """
    if isinstance(value, Found | Source | str) or not np.iterable(value):
        return [value]
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        return list(array) if array.ndim > depth and len(array) else [value]
    items = iter(value)
    start = list(islice(items, 1))
    if not start or _depth_of(start[0]) < depth:
        return [[*start, *items]]
    answers = list(islice(chain(start, items), limits.ANSWERS.most + 1))  # it may be endless
    limits.ANSWERS.enforce(len(answers))
    return answers


def _depth_of(value: Any) -> int:
    """How deep a value is nested, as far as its first items show."""
    for depth in range(limits.NESTING.most):
        if isinstance(value, Found):
            return depth + 2
        if isinstance(value, np.ndarray):
            return depth + value.ndim
        if not isinstance(value, list | tuple) or not value:
            return depth
        value = value[0]
    return limits.NESTING.most


def recorded_question(answers: list[Any]) -> Mapping[str, Any]:
    """The JSON fields of the question that results of ours, or a file of one, were asked."""
    first, *others = answers
    if isinstance(first, Source) and boards.is_laid_out_as_answer(first):
        saved: dict[str, Any] = first.json
        return saved
    if not all(isinstance(answer, Found) for answer in answers):
        return {}
    fields = question_of(first).fields
    if any(question_of(other).fields != fields for other in others):
        return {}
    recorded: dict[str, Any] = json.loads("".join(to_json.encode(fields)))
    return recorded
