"""A SAT solver's model of the formula that `export` writes, whose first variables are the cells."""

import math
import re

import numpy as np

from damero.files.read.cells import Cells
from damero.files.read.forms import Reading
from damero.files.read.source import Source
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import Note

_LITERALS = r"((?: *+-?\d{1,9}+\b)++) *+\r?$"
_VALUE_LINE = re.compile(rf"^v {_LITERALS}", re.MULTILINE)  # as in the SAT competitions
_MINISAT = re.compile(rf"^SAT\r?\n{_LITERALS}", re.MULTILINE)
_BARE_LIST = re.compile(r"(?:True|sat)?[\s\[]*+-?1[ ,]++-?2[ ,](?:[\s,]*+-?\d{1,9}+\b)++[\s\]]*+")
_UNSATISFIABLE = re.compile(r"^(?:s UNSATISFIABLE|UNSAT)\s*$", re.MULTILINE)
_LEAST_VARIABLES = 9  # in a bare list; a shorter one may be columns


def is_model(numbers: list[int]) -> bool:
    """Whether a list gives a sign to each of 1, 2, 3…, and a minus to most."""
    literals = numbers[:-1] if numbers[-1:] == [0] else numbers
    counts_up = all(abs(literal) == variable for variable, literal in enumerate(literals, 1))
    return counts_up and len(literals) >= _LEAST_VARIABLES and sum(literals) < 0


def models(source: Source, on: Board | None) -> Reading[list[Cells]] | None:
    """The true cells of each model in a file, or None if it is no solver's output."""
    literals = _literals(source)
    if not literals:
        if "UNSAT" in source.text and _UNSATISFIABLE.fullmatch(source.text.strip().split("\n")[-1]):
            raise source.error("unsatisfiable")
        return None
    numbers = np.array(literals, np.int64)
    each = [model[model != 0] for model in np.split(numbers, np.flatnonzero(numbers == 0))]
    each = [model for model in each if len(model)] or each[:1]
    board = on or _board_of(each[0], source)
    found = []
    for model in each:
        if np.isin(model, -model).any():
            raise source.error("bad-model")
        true = np.unique(model[(model > 0) & (model <= board.rows * board.cols)]) - 1
        found.append(Cells(np.stack(np.divmod(true, board.cols), axis=1), board))
    return Reading(found, (Note("read-model", board=board),))


def _literals(source: Source) -> list[int]:
    if isinstance(source.json, list):
        is_numbers = all(type(item) is int for item in source.json)
        return source.json if is_numbers and is_model(source.json) else []
    text = source.text
    if "v " in text or "SAT" in text:
        lines = _VALUE_LINE.findall(text) or _MINISAT.findall(text)
        return list(map(int, " ".join(lines).split()))
    if _BARE_LIST.fullmatch(text):
        numbers = list(map(int, re.findall(r"-?\d+", text)))
        return numbers if is_model(numbers) else []
    return []


def _board_of(model: Array, source: Source) -> Board:
    """The square board with a cell for each variable. Most formulas have further variables."""
    side = math.isqrt(len(model))
    is_whole = side > 0 and np.abs(model).max() == len(model) == side * side
    if not is_whole or np.count_nonzero(model > 0) > side:
        raise source.error("model-board")
    return Board(side)
