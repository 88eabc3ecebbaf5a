"""What people type: whole numbers, sizes and cells."""

import re

from damero.core import limits
from damero.core.cell import FILES, Cell
from damero.core.notes import InputError, quoted

_WHOLE = re.compile(r"[+-]?[0-9]+")
_SIZE = re.compile(r"([+-]?[0-9]+)(?:\s*[x×*]\s*([+-]?[0-9]+))?", re.IGNORECASE)
_PAIR = re.compile(r"[(\[]?\s*([+-]?[0-9]+)(?:\s*[,;]\s*|\s+)([+-]?[0-9]+)\s*[)\]]?")
_NAME = re.compile(r"([a-z])\s*(-?[0-9]+)", re.IGNORECASE | re.ASCII)
_SAVED = re.compile(r"'?([+-]?)([0-9]+)(?:[.,]([0-9]*))?(?:[eE]([+-]?[0-9]{1,3}))?")
_MOVE = re.compile(r"[nc♞♘]?\s*([a-z][0-9]+)[-–x,\s]*([a-z][0-9]+)", re.IGNORECASE | re.ASCII)
_NUMBERED_MOVE = re.compile(r"(\(?[0-9]+ ?, ?[0-9]+\)?)[-\s]+(\(?[0-9]+ ?, ?[0-9]+\)?)")
_LIST = re.compile(r"[\s(\[]*+(?:[a-zA-Z]?[0-9]++[\s,;()\[\]]*+)++")
_TRUSTED_PLACES = 6


def whole(text: str, digits: limits.Limit = limits.DIGITS) -> int | None:
    text = text.strip().replace("−", "-")
    if not _WHOLE.fullmatch(text):
        return None
    digits.enforce(len(text.lstrip("+-")))
    return int(text)


def number(text: str) -> int | None:
    """A whole number as programs save one: also `03`, `3.0`, `3,0` or `3e+00`."""
    if len(text) < 19 and text.isascii() and text.isdigit():
        return int(text)
    match = _SAVED.fullmatch(text)
    if not match:
        return None
    fraction = match[3] or ""
    limits.SAVED_DIGITS.enforce(len(match[2] + fraction))
    digits, shift = int(match[2] + fraction), int(match[4] or 0) - len(fraction)
    # A large number with fewer digits than places has been rounded on the way.
    if (shift > 0 and len(str(digits)) + shift > _TRUSTED_PLACES) or digits % 10 ** max(0, -shift):
        return None
    size: int = digits * 10**shift if shift >= 0 else digits // 10**-shift
    return -size if match[1] == "-" else size


def move(text: str) -> tuple[str, str] | None:
    """The two cells of `f1e3`, `f1-e3`, `Nf1-e3` or `1,1 2,3`."""
    match = _MOVE.fullmatch(text.strip()) or _NUMBERED_MOVE.fullmatch(text.strip())
    return (match[1], match[2]) if match else None


def is_list(text: str) -> bool:
    """Whether this is cells or numbers typed in a row, rather than a file's name."""
    return bool(_LIST.fullmatch(text))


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
