"""Parse numbers exactly, be they whole, decimals or fractions, and turn rows of them into a grid.

The rows may be a program's lists or array, the content of a JSON or .npy file, or the entries cut
from a text. Nothing here knows which, so every complaint is a `ContentError`, and the caller adds
where the rows came from.
"""

import math
import re
import unicodedata
from collections import Counter
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from damero.backends import memory
from damero.files.read import signs, typed
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.cell import NO_CELLS, Array, as_pairs
from damero.model.notes import quoted
from damero.model.scale import WHOLE, FractionStyle, Scale, as_array
from damero.model.widths import MOST_INT32, MOST_INT64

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
    limits.SAVED_DIGITS.enforce(max(len(units), len(above), len(below)))
    numerator, denominator = _parts(above, below, glyph)
    return int(units or 0) + Fraction(numerator, denominator) if denominator else None


def _parts(above: str, below: str, glyph: str) -> tuple[int, int]:
    """A fraction's numerator and denominator, as they are written."""
    if glyph:
        above, below = unicodedata.normalize("NFKC", glyph).split("⁄")
    return int(above), int(below)


# The two least int32 stand in for `#` and `.`, so that a large grid can stay narrow.
HOLE = -(2**31)
BLANK = HOLE + 1

WRITTEN_BLANKS = frozenset(["", *".·_?-□", "__", "___", "None", "null", "nan", "NaN", "NA", "<NA>"])
_UNPLAIN = re.compile(r"[.,/]")
_DECIMAL = re.compile(r"'?[-+]?\d*(?P<mark>[.,])(?P<places>\d+)")
_MAYBE_THOUSANDS = re.compile(r"'?[-+]?[1-9]\d{0,2}(?P<mark>[.,])\d{3}")  # 1.125 may be 1125
_EXACT_FLOATS = 2**53  # from here up, a float may be a whole number only by rounding
_NARROW_CELLS = 2**20  # a larger grid is kept in int32 if it fits, to halve its memory
_BYTES_PER_ENTRY = 100  # of an entry that becomes a Python number and then a string
_SEQUENCES = {list, tuple}


class GridForm(NamedTuple):
    """What a reader expects of a grid."""

    square: bool = False  # it must have as many rows as columns
    blanks: bool = False  # a cell may be empty, and is then 0
    holes: bool = False  # a cell may be `#`, and is then `HOLE`
    fractions: bool = False  # a number need not be whole


ONLY_NUMBERS = GridForm()
ANY_SQUARE = GridForm(square=True, blanks=True, fractions=True)
RECTANGLE_WITH_HOLES = GridForm(blanks=True, holes=True)


class Numbers(NamedTuple):
    """A grid of exact numbers."""

    grid: Array  # in units of the scale, with 0 in an empty cell
    scale: Scale = WHOLE
    empty: Array = NO_CELLS  # the cells that were left empty, as against those that hold a 0


def numbers(rows: Any, form: GridForm = ONLY_NUMBERS) -> Numbers:
    """The numbers of an array or a list of rows, with nothing round them."""
    table = as_table(rows)
    if table is not None and table.min() > HOLE:  # `parsed` names the cell of a false hole
        rows = table
    if isinstance(rows, np.ndarray):
        if rows.ndim != 2 or not rows.size:
            raise ContentError("no-grid")
        limits.CELLS.enforce(rows.size)
        integers = _as_integers(rows)
        if integers is not None:
            require_no_false_hole(integers, form)
            require_shape(integers, form)
            return Numbers(integers)
        memory.require(_BYTES_PER_ENTRY * rows.size)
        rows = list(rows)  # not `tolist`, which would turn a float32's 0.85 into 0.8500000238…
    if not isinstance(rows, list | tuple) or not rows or not all(map(_is_row, rows)):
        raise ContentError("no-grid")
    return parsed(Block([Row(0, list(map(as_text, row))) for row in rows], Layout.LIST), form)


def as_table(rows: Any) -> Array | None:
    """The rows as an int64 array, if they are of one length and hold only `int`s; else None."""
    if type(rows) not in _SEQUENCES or not rows or not set(map(type, rows)) <= _SEQUENCES:
        return None
    entries = list(chain.from_iterable(rows))
    if len(set(map(len, rows))) > 1 or set(map(type, entries)) != {int}:
        return None
    table = as_array(entries).reshape(len(rows), -1)
    return None if table.dtype == object else table


def grid(rows: Any) -> Array:
    """The numbers of an array or a list of rows that has a whole number in every cell."""
    return numbers(rows).grid


def is_pairs(field: object) -> bool:
    """Whether a field of JSON starts as a list of cells does. `bulk` gives one as an array."""
    if isinstance(field, list):
        return len(field) > 0 and isinstance(field[0], list) and len(field[0]) == 2
    return isinstance(field, np.ndarray)


def pairs(rows: Any) -> Array:
    """An array or a list of rows of two numbers, as a K×2 array of those same numbers."""
    return as_table_of_pairs(grid(rows))


def as_table_of_pairs(table: Array) -> Array:
    """A table of two columns in int64. Any other table is refused."""
    if table.shape[1] != 2 or table.dtype == object:
        raise ContentError("no-cells")
    return table.astype(np.int64, copy=False)


def parsed(block: Block, form: GridForm) -> Numbers:
    """The numbers that a block's entries spell. The first entry that spells none is refused."""
    require_even(block.rows)
    if form.square and block.height != block.width:
        raise ContentError("not-square", rows=block.height, cols=block.width)
    spelled: list[int | Fraction] = []
    empty = []
    unplain: list[tuple[Row, int, int]] = []  # each entry that is more than digits, and its cell
    for down, row in enumerate(block.rows):
        if are_short_digits(row.entries):
            spelled += map(int, row.entries)
            continue
        for across, entry in enumerate(row.entries):
            spelled.append(_number(row, down, across, form))
            if entry in WRITTEN_BLANKS:
                empty.append((down, across))
            elif _UNPLAIN.search(entry) or isinstance(spelled[-1], Fraction):
                unplain.append((row, down, across))
    scale = WHOLE
    if unplain:
        _require_no_thousands(unplain, block)
        scale = scale_of(spelled, [row.entries[across] for row, _, across in unplain])
    units = spelled if scale.is_whole else [int(number * scale.denominator) for number in spelled]
    return Numbers(as_array(units).reshape(block.height, -1), scale, as_pairs(empty))


def _number(row: Row, down: int, across: int, form: GridForm) -> int | Fraction:
    entry = row.entries[across]
    if form.holes and entry in signs.BLOCKED:
        return HOLE
    if entry in WRITTEN_BLANKS:
        if form.blanks:
            return 0
        raise _entry_error("empty-cell", row, down, across)
    number = exact(entry)
    if number is None:
        raise _entry_error("not-exact" if form.fractions else "not-a-number", row, down, across)
    if isinstance(number, Fraction) and not form.fractions:
        raise _entry_error("not-a-number", row, down, across)
    if number == HOLE and form.holes:
        raise _entry_error("not-a-step", row, down, across)
    return number


def _entry_error(problem: str, row: Row, down: int, across: int) -> ContentError:
    given = quoted(row.entries[across])
    return ContentError(problem, row.line, row=down + 1, col=across + 1, given=given)


def doubtful(entries: list[str], layout: Layout = Layout.LINES) -> str | None:
    """An entry such as `1.125`, unless another, such as `0.5`, shows that it is a decimal."""
    decimal_marks = {"."} if layout is Layout.LIST else set()
    maybes = []
    for entry in entries:
        # A sheet's own numbers never end in 0, so one that does not is no text typed into a cell.
        is_sheets_own = layout is Layout.SHEET and "." in entry and not entry.endswith("0")
        if (maybe := _MAYBE_THOUSANDS.fullmatch(entry)) and not is_sheets_own:
            maybes.append(maybe)
        elif decimal := _DECIMAL.fullmatch(entry):
            decimal_marks.add(decimal["mark"])
    return next((maybe[0] for maybe in maybes if maybe["mark"] not in decimal_marks), None)


def require_no_doubt(block: Block) -> None:
    """Where the numbers may be any, even `1.000` and `2.000` throughout may be thousands."""
    if entry := doubtful(block.entries(), block.layout):
        line = next(row.line for row in block.rows if entry in row.entries)
        raise ContentError("thousand.any", line, given=quoted(entry))


def _require_no_thousands(unplain: list[tuple[Row, int, int]], block: Block) -> None:
    """Refuse a doubtful entry, unless all end in `.000`, as programs print whole numbers."""
    entry = doubtful([row.entries[across] for row, _, across in unplain], block.layout)
    if entry and not all(one.endswith((".000", ",000")) for one in block.entries()):
        places = (
            (row, down, across) for row, down, across in unplain if row.entries[across] == entry
        )
        raise _entry_error("thousand", *next(places))


def scale_of(spelled: list[int | Fraction], written: list[str]) -> Scale:
    """The largest unit of which every number is a whole multiple, in the style of those written."""
    denominator = 1
    for own in {number.denominator for number in spelled}:
        denominator = math.lcm(denominator, own)
        limits.DENOMINATOR_DIGITS.enforce(typed.digit_count(denominator))
    if denominator == 1:
        return WHOLE
    if not all("." in entry or "," in entry or "e" in entry.lower() for entry in written):
        return Scale(denominator, style=_style_of(written))
    decimals = [found for found in map(_DECIMAL.fullmatch, written) if found]
    places = max((len(decimal["places"]) for decimal in decimals), default=0)
    return Scale(1, places, decimals[0]["mark"] if decimals else ".").finer(denominator)


def _style_of(written: list[str]) -> FractionStyle:
    """The style of the fractions among some entries."""
    fractions = [found for found in map(_FRACTION.fullmatch, written) if found]
    parts = [_parts(*found.groups("")[2:]) for found in fractions]
    denominators = {below for _, below in parts}
    over = denominators.pop() if len(denominators) == 1 else None
    is_mixed = any(found["units"] for found in fractions)
    has_wholes = is_mixed or all(above % below for above, below in parts)
    return FractionStyle(over, is_mixed, has_wholes or over is None)


def widened(integers: Array) -> Array:
    """A copy to give to a program, in whose arithmetic narrower integers would wrap round."""
    return integers.astype(object if integers.dtype == object else np.int64)


def for_a_program(found: Numbers) -> Array:
    """A copy of the grid with each number at its own value: an integer or a `Fraction`."""
    return widened(found.scale.values(found.grid))


def holes_as_zeros(integers: Array) -> Array:
    return np.where(integers == HOLE, 0, integers)


def require_even(rows: list[Row], problem: str = "ragged") -> None:
    """Refuse the first row whose length is not the commonest one, or on a tie the longest."""
    lengths = Counter(len(row.entries) for row in rows)
    usual = max(lengths, key=lambda length: (lengths[length], length))
    for number, row in enumerate(rows, 1):
        if len(row.entries) != usual:
            raise ContentError(problem, row.line, row=number, length=len(row.entries), others=usual)


def require_shape(integers: Array, form: GridForm) -> None:
    """Refuse a grid that must be square and is not."""
    rows, cols = integers.shape
    if form.square and rows != cols:
        raise ContentError("not-square", rows=rows, cols=cols)


def require_no_false_hole(integers: Array, form: GridForm) -> None:
    """Refuse the number `HOLE`, which a program may have written for a cell never visited."""
    if form.holes and integers.min() <= HOLE and (integers == HOLE).any():
        raise ContentError("not-a-step", given=HOLE)


def _is_row(row: Any) -> bool:
    # An array of no dimensions is not iterable, and has no length.
    return isinstance(row, list | tuple | np.ndarray) and np.iterable(row) and len(row) > 0


def _as_integers(array: Array) -> Array | None:
    """The array in int32 or int64, or None if its entries must be looked at one by one."""
    if array.dtype.kind not in "iuf":
        return None
    is_float = array.dtype.kind == "f"
    # As Python's numbers, since the bounds below do not fit a narrow type such as float16.
    as_python = float if is_float else int
    least, most = as_python(array.min()), as_python(array.max())
    if is_float and not (max(-least, most) < _EXACT_FLOATS and (array % 1 == 0).all()):
        return None
    if most > MOST_INT64:
        return None
    is_narrow = array.size > _NARROW_CELLS and least > BLANK and most <= MOST_INT32
    dtype = np.dtype(np.int32 if is_narrow else np.int64)
    if array.dtype != dtype:
        memory.require(array.size * dtype.itemsize)
    return array.astype(dtype, copy=False)


def as_text(entry: object) -> str:
    """A value as a text would spell it, so that both are read by the same rules."""
    if isinstance(entry, list | dict):
        return "[…]"
    if isinstance(entry, int | Fraction):
        limits.SAVED_DIGITS.enforce(typed.digit_count(max(abs(entry.numerator), entry.denominator)))
    elif isinstance(entry, float | np.floating):
        if abs(float(entry)) >= _EXACT_FLOATS:
            return f"{entry:.6e}"  # which is refused as rounded
        if float(entry).is_integer():
            return str(int(entry))
    return str(entry).strip()
