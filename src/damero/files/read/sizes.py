"""What a file's words say of the size of its board, which its answer alone may not show."""

import re

from damero.files.read import signs
from damero.files.read.source import Source
from damero.model.board import Board

_SAMPLE_LETTERS = 2**14  # a program says its size before it prints its answers
# Enter N: 8, "n": 8, Board size = 8, or 8x8. A longer number may be the columns of an answer.
_STATED = re.compile(
    r"\b(?:n|size|tamaño|order|orden|number of queens|n[uú]mero de reinas)\b\"?(?: \w+){0,3}? ?"
    r"[:=?]\s*+(?P<n>\d{1,3}+)(?![.,]?\d|x)|(?!\d{7})" + signs.SQUARE_SIZE,
    re.IGNORECASE,
)
_OF_ORDER_ONE = re.compile(r"\b(?:order|orden) 1\b")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]{4,}|-?\d+")
_OUR_HEADERS = ("row,col", "placement,", "tour,")
_OF_ONE_CELL = {"0,0", "1,1", "1"}


def stated(source: Source) -> list[int]:
    """Each side that the file states, once."""
    if source.has_field("n") and type(source.json["n"]) is int:
        return [source.json["n"]]
    found = _STATED.finditer(source.text[:_SAMPLE_LETTERS])
    return list(dict.fromkeys(int(one["n"] or one["side"]) for one in found))


def require_more_than_a_number(source: Source, board: Board, option: str) -> None:
    """Refuse an answer for a board of one cell, unless the file means that.

    Any lone number would pass for one, as in `No solution` and then `0`.
    """
    if (board.rows, board.cols) != (1, 1) or source.json is not None or not source.text:
        return
    if stated(source) == [1] or _OF_ORDER_ONE.search(source.text):
        return
    written = ",".join(_WORD_OR_NUMBER.findall(source.text))
    if written and written not in _OF_ONE_CELL and not source.text.startswith(_OUR_HEADERS):
        raise source.error("one-cell", option=option)
