"""What people type: numbers, sizes and cells.

Each function takes one piece of text. Most give None if it is not what they look for.
"""

import re
from typing import NamedTuple

from damero.model import limits
from damero.model.cell import FILES, Cell
from damero.model.notes import OptionError, quoted

STANDARD_INPUT = "-"  # in place of a file's name

_WHOLE = re.compile(r"[+-]?[0-9]+")
# 12, 5x8
_SIZE = re.compile(r"(?P<rows>[+-]?[0-9]+)(?:\s*[x×*]\s*(?P<cols>[+-]?[0-9]+))?", re.IGNORECASE)
# 3,5 or 3 5, with or without brackets
_PAIR = re.compile(r"[(\[]?\s*(?P<row>[+-]?[0-9]+)(?:\s*[,;]\s*|\s+)(?P<col>[+-]?[0-9]+)\s*[)\]]?")
# e4
_CHESS_NAME = re.compile(r"(?P<file>[a-z])\s*(?P<rank>-?[0-9]+)", re.IGNORECASE | re.ASCII)
# f1e3, Nf1-e3, Cf1xe3
_CHESS_MOVE = re.compile(r"[nc♞♘]?\s*([a-z][0-9]+)[-–x,\s]*([a-z][0-9]+)", re.IGNORECASE | re.ASCII)
# 1,1 2,3 or (1,1)-(2,3)
_NUMBERED_MOVE = re.compile(r"(\(?[0-9]+ ?, ?[0-9]+\)?)[-\s]+(\(?[0-9]+ ?, ?[0-9]+\)?)")
# Numbers, chess names, -1 or None, with spaces, commas, semicolons or brackets round them
_LIST = re.compile(r"[\s(\[]*+(?:(?:[a-zA-Z]?[0-9]++|(?<=[\s,\[])(?:-1|None)\b)[\s,;()\[\]]*+)++")
BETWEEN_ROWS = " / "
# Two or more chess names or numbers, which may be negative, decimals or fractions
_ANSWER = re.compile(
    r"[\s(\[]*+(?:[a-zA-Z+-]?[0-9]++(?:[./][0-9]++)?(?:[\s,;()\[\]]++(?:/ )?|$)){2,}+"
)


class ChessName(NamedTuple):
    """The two halves of a name such as `e4`."""

    col: int  # counted from 0
    rank: int  # counted from 1 at the bottom


def digit_count(number: int) -> int:
    """About how many digits a number has, without the cost of writing it out."""
    return number.bit_length() * 3 // 10  # ten bits make three digits


def whole(text: str, digits: limits.Limit = limits.DIGITS) -> int | None:
    """A whole number written as digits, with or without a sign."""
    text = text.strip().replace("−", "-")
    if not _WHOLE.fullmatch(text):
        return None
    digits.enforce(len(text.lstrip("+-")))
    return int(text)


def move(text: str) -> tuple[str, str] | None:
    """The two cells of `f1e3`, `f1-e3`, `Nf1-e3` or `1,1 2,3`."""
    match = _CHESS_MOVE.fullmatch(text.strip()) or _NUMBERED_MOVE.fullmatch(text.strip())
    return (match[1], match[2]) if match else None


def is_list(text: str) -> bool:
    """Whether the text is cells or numbers typed in a row, rather than a file's name."""
    return bool(_LIST.fullmatch(text))


def is_answer(text: str) -> bool:
    """Whether the text is a square or a tour. One word, such as `a1`, is more likely a file."""
    return bool(_ANSWER.fullmatch(text))


def _limited_int(digits: str) -> int:
    limits.DIGITS.enforce(len(digits))
    return int(digits)


def size(text: str) -> tuple[int, int] | None:
    """`12` or `5x8`, as rows and columns."""
    match = _SIZE.fullmatch(text.strip())
    if not match:
        return None
    return _limited_int(match["rows"]), _limited_int(match["cols"] or match["rows"])


def chess_name(text: str) -> ChessName | None:
    """The column and the rank of a name such as `e4`."""
    match = _CHESS_NAME.fullmatch(text.strip())
    if not match:
        return None
    return ChessName(FILES.index(match["file"].lower()), _limited_int(match["rank"]))


def is_cell(text: str) -> bool:
    """Whether `cell` can read the text."""
    return bool(_CHESS_NAME.fullmatch(text.strip()) or _PAIR.fullmatch(text.strip()))


def cell(text: str, ranks: int) -> Cell:
    """The cell `3,5` counted from 1, or that of a chess name on a board of so many ranks."""
    if name := chess_name(text):
        return Cell(ranks - name.rank, name.col)
    if pair := _PAIR.fullmatch(text.strip()):
        return Cell(_limited_int(pair["row"]) - 1, _limited_int(pair["col"]) - 1)
    raise OptionError("bad-cell", given=quoted(text))
