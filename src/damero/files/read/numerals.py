"""Numbers as programs and spreadsheets save them: whole, decimal or a fraction, read exactly."""

import re
import unicodedata
from fractions import Fraction

from damero.model import limits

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

SHORT_DIGITS = 18  # a number that has no more is far from every limit
_TRUSTED_PLACES = 6  # programs often round to six figures, so 1.5e+06 may not be exact


def are_short_digits(entries: list[str]) -> bool:
    """Whether `int` can be trusted with each of these, which is the quick way through a row."""
    joined = "".join(entries)
    is_digits = joined.isascii() and joined.isdigit() and all(entries)
    return is_digits and max(map(len, entries)) <= SHORT_DIGITS


def number(text: str) -> int | None:
    """A whole number as programs save one: also `03`, `3.0`, `3,0` or `3e+00`."""
    found = exact(text)
    return found if isinstance(found, int) else None


def exact(text: str) -> int | Fraction | None:
    """A whole number, a decimal with a point or a comma, or a fraction; an int if it can be."""
    if len(text) <= SHORT_DIGITS and text.isascii() and text.isdigit():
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
