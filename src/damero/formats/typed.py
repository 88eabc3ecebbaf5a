"""What people type: whole numbers, sizes and cells."""

import re

from damero.core import limits
from damero.core.cell import FILES, Cell
from damero.core.notes import InputError, quoted

_WHOLE = re.compile(r"[+-]?[0-9]+")
_SIZE = re.compile(r"([+-]?[0-9]+)(?:\s*[x×*]\s*([+-]?[0-9]+))?", re.IGNORECASE)
_PAIR = re.compile(r"[(\[]?\s*([+-]?[0-9]+)(?:\s*[,;]\s*|\s+)([+-]?[0-9]+)\s*[)\]]?")
_NAME = re.compile(r"([a-z])\s*(-?[0-9]+)", re.IGNORECASE | re.ASCII)


def whole(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    if not _WHOLE.fullmatch(text):
        return None
    limits.DIGITS.enforce(len(text.lstrip("+-")))
    return int(text)


def _number(digits: str) -> int:
    limits.DIGITS.enforce(len(digits))
    return int(digits)


def size(text: str) -> tuple[int, int] | None:
    """`12` or `5x8`, as rows and columns."""
    match = _SIZE.fullmatch(text.strip())
    return (_number(match[1]), _number(match[2] or match[1])) if match else None


def chess_name(text: str) -> tuple[int, int] | None:
    """The file, counted from 0, and the rank of a name such as `e4`."""
    match = _NAME.fullmatch(text.strip())
    return (FILES.index(match[1].lower()), _number(match[2])) if match else None


def is_cell(text: str) -> bool:
    return bool(_NAME.fullmatch(text.strip()) or _PAIR.fullmatch(text.strip()))


def cell(text: str, ranks: int) -> Cell:
    """`3,5` counted from 1, or a chess name on a board of so many ranks."""
    if name := chess_name(text):
        return Cell(ranks - name[1], name[0])
    if match := _PAIR.fullmatch(text.strip()):
        return Cell(_number(match[1]) - 1, _number(match[2]) - 1)
    raise InputError("bad-cell", given=quoted(text))
