"""A puzzle as a program has it: in lists, in an array, or in JSON."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from damero.files.read import typed
from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import Note, quoted
from damero.regions.files import signs, written
from damero.regions.region_map import RegionMap

# The fields of an object that may hold it, the likeliest first.
_FIELDS = ("colorRegions", "grid", "regions", "regiones", "colors", "colours", "board", "puzzle")


def of_values(content: Any) -> Reading[RegionMap]:
    """The map of regions in a text, an array, lists of rows, or a JSON object."""
    if isinstance(content, str):
        return written.of_text(content)
    if isinstance(content, np.ndarray):
        return _of_array(content)
    if isinstance(content, Mapping):
        return _of_object(content)
    if not isinstance(content, list | tuple) or not content:
        raise ContentError("no-regions.listed")
    if not all(isinstance(item, Mapping) and not _is_a_wrapped_row(item) for item in content):
        return _of_rows(content)
    if len(content) > 1:
        raise ContentError("several", count=len(content))
    return _of_object(content[0])


def _of_array(array: Array) -> Reading[RegionMap]:
    limits.REGIONS_SIDE.enforce(math.isqrt(array.size))
    return of_values(np.atleast_1d(array).tolist())


def _of_object(content: Mapping[str, Any]) -> Reading[RegionMap]:
    if "status" in content and "regions" in content:  # ours, which was shown with letters
        return Reading(RegionMap.of(of_values(content["regions"]).value.owners))
    names = [name for name in _FIELDS if isinstance(content.get(name), str | list | Mapping)]
    lists = [name for name, value in content.items() if isinstance(value, list)]
    if not names and len(lists) != 1:
        raise ContentError("no-regions.listed")
    name = (names or lists)[0]
    found = of_values(content[name])
    return Reading(found.value, (Note("read-field", name=quoted(name)), *found.notes))


def _of_rows(listed: Sequence[Any]) -> Reading[RegionMap]:
    """Each item is a row, or else each is a cell."""
    if all(map(_is_a_sign, listed)) and not any(_is_a_row(item, len(listed)) for item in listed):
        rows = written.unfolded(list(map(_as_sign, listed)))
    else:
        rows = list(map(_as_row, listed))
    if not any(rows):
        raise ContentError("no-regions.listed")
    if odd := signs.odd_row(list(map(len, rows))):
        place, width = odd
        raise ContentError("uneven-row", row=place + 1, length=len(rows[place]), others=width)
    return signs.regions_of(rows)


def _is_a_sign(item: object) -> bool:
    return item is None or isinstance(item, str | int | float | np.generic)


def _is_a_row(item: object, rows: int) -> bool:
    """Whether an item is a text with at least half the signs of one of so many rows."""
    return isinstance(item, str) and rows > 1 and len(written.of_line(item)) > rows / 2


def _is_a_wrapped_row(item: object) -> bool:
    """Whether an item is a row inside an object, such as `{"colors": [0, 0, 1]}`."""
    values = list(item.values()) if isinstance(item, Mapping) else []
    is_one_list = len(values) == 1 and isinstance(values[0], list)
    return is_one_list and all(isinstance(cell, int) for cell in values[0])


def _as_row(item: Any) -> list[str]:
    if _is_a_wrapped_row(item):
        (item,) = item.values()
    if isinstance(item, str):
        return written.of_line(item)
    if not isinstance(item, list | tuple | np.ndarray) or not np.iterable(item):
        raise ContentError("no-regions.listed")
    return list(map(_as_sign, item))


def _as_sign(item: object) -> str:
    if not _is_a_sign(item):
        raise ContentError("no-regions.listed")
    if item is None or (isinstance(item, float) and math.isnan(item)):
        return ""
    if isinstance(item, int):
        limits.DIGITS.enforce(typed.digit_count(item))
    return written.sign(str(item))
