"""What people type: numbers, sizes and cells.

Each function takes one piece of text. Most give None if it is not what they look for.
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from damero.core import limits
from damero.core.cell import FILES, Cell
from damero.core.notes import OptionError, quoted

STANDARD_INPUT = "-"  # in place of a file's name

_WHOLE = re.compile(r"[+-]?[0-9]+")
# 12, 5x8
_SIZE = re.compile(r"(?P<rows>[+-]?[0-9]+)(?:\s*[x×*]\s*(?P<cols>[+-]?[0-9]+))?", re.IGNORECASE)
# 3,5 or 3 5, with or without brackets
_PAIR = re.compile(r"[(\[]?\s*(?P<row>[+-]?[0-9]+)(?:\s*[,;]\s*|\s+)(?P<col>[+-]?[0-9]+)\s*[)\]]?")
# e4
_CHESS_NAME = re.compile(r"(?P<file>[a-z])\s*(?P<rank>-?[0-9]+)", re.IGNORECASE | re.ASCII)
# -3, 3.0, 3,0, 3e+00. A spreadsheet puts a quote before a number that it keeps as text.
_SAVED_NUMBER = re.compile(
    r"'?(?P<sign>[+-]?)(?P<units>[0-9]+|(?=[.,][0-9]))"
    r"(?:[.,](?P<decimals>[0-9]*))?(?:[eE](?P<exponent>[+-]?[0-9]{1,3}))?"
)
# 7/12, -1 1/2, 1½
_FRACTION = re.compile(
    r"'?(?P<sign>[+-]?)(?:(?P<units>[0-9]+)(?: +|(?![0-9/])))?"
    r"(?:(?P<above>[0-9]+)/(?P<below>[0-9]+)|(?P<glyph>[¼-¾\u2150-\u215e]))"
)
# f1e3, Nf1-e3, Cf1xe3
_CHESS_MOVE = re.compile(r"[nc♞♘]?\s*([a-z][0-9]+)[-–x,\s]*([a-z][0-9]+)", re.IGNORECASE | re.ASCII)
# 1,1 2,3 or (1,1)-(2,3)
_NUMBERED_MOVE = re.compile(r"(\(?[0-9]+ ?, ?[0-9]+\)?)[-\s]+(\(?[0-9]+ ?, ?[0-9]+\)?)")
# Numbers or chess names, with spaces, commas, semicolons or brackets round them
_LIST = re.compile(r"[\s(\[]*+(?:[a-zA-Z]?[0-9]++[\s,;()\[\]]*+)++")

_SHORT_DIGITS = 18  # a number that has no more is far from every limit
_TRUSTED_PLACES = 6  # programs often round to six figures, so 1.5e+06 may not be exact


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


def are_short_digits(entries: list[str]) -> bool:
    """Whether `int` can be trusted with each of these, which is the quick way through a row."""
    joined = "".join(entries)
    is_digits = joined.isascii() and joined.isdigit() and all(entries)
    return is_digits and max(map(len, entries)) <= _SHORT_DIGITS


def number(text: str) -> int | None:
    """A whole number as programs save one: also `03`, `3.0`, `3,0` or `3e+00`."""
    found = exact(text)
    return found if isinstance(found, int) else None


def exact(text: str) -> int | Fraction | None:
    """A whole number, a decimal with a point or a comma, or a fraction; an int if it can be."""
    if len(text) <= _SHORT_DIGITS and text.isascii() and text.isdigit():
        return int(text)
    if match := _SAVED_NUMBER.fullmatch(text):
        magnitude = _decimal(*match.groups("")[1:])
    elif match := _FRACTION.fullmatch(text):
        magnitude = _fraction(*match.groups("")[1:])
    else:
        return None
    if magnitude is None:
        return None
    signed = -magnitude if match["sign"] == "-" else magnitude
    return signed.numerator if signed.denominator == 1 else signed


def _decimal(units: str, decimals: str, exponent: str) -> int | Fraction | None:
    """The number with these parts, unless it may have been rounded."""
    limits.SAVED_DIGITS.enforce(len(units + decimals))
    figures = int(units + decimals)
    power = int(exponent or 0) - len(decimals)
    if power > 0:
        places = len(str(figures)) + power
        return int(figures * 10**power) if places <= _TRUSTED_PLACES else None
    quotient, remainder = divmod(figures, 10**-power)
    return Fraction(figures, 10**-power) if remainder else int(quotient)


def _fraction(units: str, above: str, below: str, glyph: str) -> Fraction | None:
    if glyph:
        above, below = unicodedata.normalize("NFKC", glyph).split("⁄")
    limits.SAVED_DIGITS.enforce(max(len(units), len(above), len(below)))
    if int(below) == 0:
        return None
    return int(units or 0) + Fraction(int(above), int(below))


def move(text: str) -> tuple[str, str] | None:
    """The two cells of `f1e3`, `f1-e3`, `Nf1-e3` or `1,1 2,3`."""
    match = _CHESS_MOVE.fullmatch(text.strip()) or _NUMBERED_MOVE.fullmatch(text.strip())
    return (match[1], match[2]) if match else None


def is_list(text: str) -> bool:
    """Whether this is cells or numbers typed in a row, rather than a file's name."""
    return bool(_LIST.fullmatch(text))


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
    """Whether `cell` can read this."""
    return bool(_CHESS_NAME.fullmatch(text.strip()) or _PAIR.fullmatch(text.strip()))


def cell(text: str, ranks: int) -> Cell:
    """The cell `3,5` counted from 1, or that of a chess name on a board of so many ranks."""
    if name := chess_name(text):
        return Cell(ranks - name.rank, name.col)
    if pair := _PAIR.fullmatch(text.strip()):
        return Cell(_limited_int(pair["row"]) - 1, _limited_int(pair["col"]) - 1)
    raise OptionError("bad-cell", given=quoted(text))
