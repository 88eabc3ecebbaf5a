"""Turn rows of values into a grid of whole numbers, or into cells.

The rows may be a program's lists or array, the content of a JSON or .npy file, or the entries cut
from a text. Nothing here knows which, so every complaint is a `ContentError`, and the caller adds
where the rows came from.
"""

import re
from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from damero.core import limits, memory
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.core.widths import MOST_INT32, MOST_INT64
from damero.formats import typed
from damero.formats.origin import ContentError

# The two least int32 stand in for `#` and `.`, so that a large grid can stay narrow.
HOLE = -(2**31)
BLANK = HOLE + 1

_WRITTEN_BLANKS = ("", ".", "·", "_", "?", "None", "null", "nan", "NaN", "<NA>")
_WRITTEN_HOLES = ("#", "x", "X")
_THREE_ZERO_DECIMALS = re.compile(r"[.,]000$")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]000")  # 1.000 is one, or a thousand
_EXACT_FLOATS = 2**53  # from here up, a float may be a whole number only by rounding
_NARROW_CELLS = 2**20  # a larger grid is kept in int32 if it fits, to halve its memory
_BYTES_PER_ENTRY = 100  # of an entry that becomes a Python number and then a string


class GridForm(NamedTuple):
    """What a reader expects of a grid."""

    square: bool = False  # it must have as many rows as columns
    blanks: bool = False  # a cell may be empty, and is then 0
    holes: bool = False  # a cell may be `#`, and is then `HOLE`
    sums: bool = False  # in a text or a sheet, the sums of its lines may stand round it

    @property
    def is_square_with_blanks(self) -> bool:
        """If so, an empty row or column at the edge may be a part of the grid."""
        return self.square and self.blanks


ONLY_NUMBERS = GridForm()
SQUARE_WITH_BLANKS = GridForm(square=True, blanks=True, sums=True)
RECTANGLE_WITH_HOLES = GridForm(blanks=True, holes=True, sums=True)


class Row(NamedTuple):
    """The entries of one row, as text."""

    line: int  # where it stands in its file, counted from 1; 0 if it has no line
    entries: list[str]


def grid(rows: Any, form: GridForm = ONLY_NUMBERS) -> Array:
    """The whole numbers of an array or a list of rows, with nothing round them."""
    if isinstance(rows, np.ndarray):
        if rows.ndim != 2 or not rows.size:
            raise ContentError("no-grid")
        limits.CELLS.enforce(rows.size)
        numbers = _as_integers(rows)
        if numbers is not None:
            require_no_false_hole(numbers, form)
            require_shape(numbers, form)
            return numbers
        memory.require(_BYTES_PER_ENTRY * rows.size)
        rows = rows.tolist()
    if not isinstance(rows, list | tuple) or not rows or not all(map(_is_row, rows)):
        raise ContentError("no-grid")
    return parsed([Row(0, list(map(_as_text, row))) for row in rows], form)


def pairs(rows: Any) -> Array:
    """An array or a list of rows of two numbers, as a K×2 array of those same numbers."""
    numbers = grid(rows)
    _require_pairs(numbers)
    return numbers.astype(np.int64, copy=False)


def cells(numbers: Array, counted_from: int) -> Array:
    """The cells, counted from 0, of a grid that has a row and a column on each line."""
    _require_pairs(numbers)
    if numbers.min() < counted_from:
        raise ContentError("counted-from", first=counted_from, given=quoted(numbers.min()))
    return np.subtract(numbers, counted_from, dtype=np.int64)


def parsed(rows: list[Row], form: GridForm) -> Array:
    """The numbers that the entries spell. The first entry that spells none is refused."""
    require_even(rows)
    stand_ins = _stand_ins(form)
    # 1.000 is one where every number has three decimals, and may be a thousand elsewhere.
    all_have_decimals = all(
        _THREE_ZERO_DECIMALS.search(entry) for row in rows for entry in row.entries if entry
    )
    numbers = []
    for down, row in enumerate(rows, 1):
        for across, entry in enumerate(row.entries, 1):
            if entry in stand_ins:
                numbers.append(stand_ins[entry])
                continue
            number = typed.number(entry)
            if number == HOLE and form.holes:
                problem = "not-a-step"
            elif "000" in entry and not all_have_decimals and _MAYBE_THOUSANDS.fullmatch(entry):
                problem = "thousand"
            elif number is None:
                problem = "empty-cell" if entry in _WRITTEN_BLANKS else "not-a-number"
            else:
                numbers.append(number)
                continue
            raise ContentError(problem, row.line, row=down, col=across, given=quoted(entry))
    shaped = as_array(numbers).reshape(len(rows), -1)
    require_shape(shaped, form)
    return shaped


def as_array(numbers: list[int]) -> Array:
    """The numbers in int64 if they fit, and otherwise as Python's integers."""
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array(numbers, object)


def widened(numbers: Array) -> Array:
    """A copy to give to a program, in whose arithmetic narrower integers would wrap round."""
    return numbers.astype(object if numbers.dtype == object else np.int64)


def holes_as_zeros(numbers: Array) -> Array:
    return np.where(numbers == HOLE, 0, numbers)


def require_even(rows: list[Row], problem: str = "ragged") -> None:
    """Refuse the first row whose length is not the commonest one."""
    usual, _ = Counter(len(row.entries) for row in rows).most_common(1)[0]
    for number, row in enumerate(rows, 1):
        if len(row.entries) != usual:
            raise ContentError(problem, row.line, row=number, length=len(row.entries), others=usual)


def require_shape(numbers: Array, form: GridForm) -> None:
    rows, cols = numbers.shape
    if form.square and rows != cols:
        raise ContentError("not-square", rows=rows, cols=cols)


def require_no_false_hole(numbers: Array, form: GridForm) -> None:
    """Refuse the number `HOLE`, which a program may have written for a cell never visited."""
    if form.holes and numbers.min() <= HOLE and (numbers == HOLE).any():
        raise ContentError("not-a-step", given=HOLE)


def _require_pairs(numbers: Array) -> None:
    if numbers.shape[1] != 2 or numbers.dtype == object:
        raise ContentError("no-cells")


def _stand_ins(form: GridForm) -> dict[str, int]:
    """The entries that may stand in a cell instead of a number, and the number that each gives."""
    stand_ins: dict[str, int] = {}
    if form.blanks:
        stand_ins |= dict.fromkeys(_WRITTEN_BLANKS, 0)
    if form.holes:
        stand_ins |= dict.fromkeys(_WRITTEN_HOLES, HOLE)
    return stand_ins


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


def _as_text(entry: object) -> str:
    """A value as a text would spell it, so that both are read by the same rules."""
    if isinstance(entry, list | dict):
        return "[…]"
    if isinstance(entry, int):
        limits.SAVED_DIGITS.enforce(typed.digit_count(entry))
    elif isinstance(entry, float | np.floating) and abs(float(entry)) >= _EXACT_FLOATS:
        return f"{entry:.6e}"  # which is refused as rounded
    return str(entry).strip()
