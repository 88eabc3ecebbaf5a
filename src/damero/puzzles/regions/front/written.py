"""A puzzle that is written out: in lines of text, in a sheet's cells, or in a program's lists.

The shared splitter would take a row such as `AABBC` for a word. Here the board is the longest run
of equally long rows. A line is passed over only if it does not look like a row of that board.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt
from string import ascii_lowercase
from typing import Any

import numpy as np

from damero.core import limits
from damero.core.cell import Array
from damero.core.notes import Note, quoted
from damero.puzzles.regions.front import signs
from damero.puzzles.regions.region_map import RegionMap
from damero.reading import undress
from damero.reading.blocks import Row
from damero.reading.forms import Reading
from damero.reading.origin import ContentError

_FIELDS = ("regions", "regiones", "colorRegions", "grid", "board")  # of JSON, the likeliest first
_WRAPPING = re.compile(r"""[\[\](){}"'`]""")
_RULE = re.compile(r"[-=+|:~_\s\u2500-\u257f]*")
_SEPARATOR = re.compile(r"[,;|\t]")
_BETWEEN_ROWS = re.compile(r"/|[\])}][\s,;]*[\[({]")  # on one line
_OUR_QUEEN = re.compile(r"[♛!](?=[A-Za-z0-9])")  # as it is printed before her region's tag
_LEAST_FLAT_SIDE = 4
_ROW_SHARE = 0.75  # of a line's entries that are the board's signs, for it to look like a row


def of_text(text: str) -> Reading[RegionMap]:
    lines = undress.plain(text).splitlines()
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(numbered) == 1:
        number, line = numbered[0]
        numbered = [(number, part) for part in _BETWEEN_ROWS.split(line)]
    return _among_other_lines([Row(number, _entries(line)) for number, line in numbered])


def of_sheet(cells: Sequence[Sequence[str]]) -> Reading[RegionMap]:
    rows = [[undress.plain(cell) for cell in row] for row in cells]
    return _among_other_lines([Row(line, _tidied(row)) for line, row in enumerate(rows, 1)])


def of_json(content: Any) -> Reading[RegionMap]:
    if isinstance(content, list):
        return of_lists(content)
    if not isinstance(content, dict):
        raise ContentError("no-regions")
    listed = [name for name, value in content.items() if isinstance(value, list)]
    name = next((name for name in _FIELDS if name in listed), None)
    if name == "regions" and "status" in content:  # ours, which was shown with letters
        return Reading(RegionMap.of(of_lists(content[name]).value.owners))
    if name is None and len(listed) != 1:
        raise ContentError("no-regions")
    name = name or listed[0]
    found = of_lists(content[name])
    return Reading(found.value, (Note("read-field", name=quoted(name)), *found.notes))


def of_array(array: Array) -> Reading[RegionMap]:
    limits.REGIONS_SIDE.enforce(isqrt(array.size))
    return of_lists(np.atleast_1d(array).tolist())


def of_lists(rows: Sequence[Any]) -> Reading[RegionMap]:
    """Rows, each a text or a list; or one list of all the cells; or a list of one puzzle."""
    if rows and all(map(_is_a_whole_puzzle, rows)):
        if len(rows) > 1:
            raise ContentError("several", count=len(rows))
        return of_json(rows[0])
    if all(map(_is_a_sign, rows)) and not any(_is_long(row, len(rows)) for row in rows):
        listed = _unfolded([Row(0, list(map(_as_sign, rows)))])
    else:
        listed = [Row(0, _listed_row(row)) for row in rows]
    if not listed or not listed[0].entries:
        raise ContentError("no-regions")
    for number, row in enumerate(listed, 1):
        if len(row.entries) != len(listed[0].entries):
            lengths = {"length": len(row.entries), "first": len(listed[0].entries)}
            raise ContentError("uneven-row", row=number, **lengths)
    return signs.regions_of([row.entries for row in listed])


def _is_a_whole_puzzle(item: object) -> bool:
    if isinstance(item, dict):
        return any(name in item for name in _FIELDS)
    return isinstance(item, list) and bool(item) and all(isinstance(row, list) for row in item)


def _is_a_sign(item: object) -> bool:
    return item is None or isinstance(item, str | int | float)


def _is_long(item: object, rows: int) -> bool:
    """Whether it is a text with enough entries to be one of so many rows, or nearly."""
    return isinstance(item, str) and 2 * len(_entries(undress.plain(item))) > rows > 1


def _as_sign(item: object) -> str:
    if not _is_a_sign(item):
        raise ContentError("no-regions")
    if isinstance(item, int):
        limits.DIGITS.enforce(item.bit_length() // 4)
    return "" if item is None or item != item else undress.plain(str(item)).strip()


def _listed_row(row: Any) -> list[str]:
    if isinstance(row, dict) and len(row) == 1:  # such as {"colors": [0, 0, 1]}
        (row,) = row.values()
    if isinstance(row, str):
        return _entries(undress.plain(row))
    if hasattr(row, "tolist"):
        row = row.tolist()
    if not isinstance(row, list | tuple):
        raise ContentError("no-regions")
    return list(map(_as_sign, row))


def _entries(line: str) -> list[str]:
    if line.isalnum():
        return list(line)
    line = _WRAPPING.sub(" ", _OUR_QUEEN.sub("", line))
    if _RULE.fullmatch(line):
        return []
    parts = _tidied([part.strip() for part in _SEPARATOR.split(line)], spelled=False)
    # Bars may stand between regions, with spaces between their cells.
    return _tidied([entry for part in parts for entry in part.split() or [""]])


def _tidied(entries: list[str], spelled: bool = True) -> list[str]:
    """A row without its empty ends. One string, perhaps after a number, is spelled out."""
    used = [place for place, entry in enumerate(entries) if entry]
    entries = entries[used[0] : used[-1] + 1] if used else []
    if spelled and len(entries) == 1:
        return list(entries[0])
    if spelled and len(entries) == 2 and _is_a_number(entries[0]) and len(entries[1]) > 2:
        return [entries[0], *entries[1]]
    return entries


def _is_a_number(label: str) -> bool:
    return label.rstrip(".:").isdecimal()


def _unfolded(rows: list[Row]) -> list[Row]:
    """The rows of a board that is all on one line, as strings or as one run of signs."""
    if len(rows) != 1:
        return rows
    line, entries = rows[0]
    if all(len(entry) == len(entries) for entry in entries):
        return [Row(line, list(entry)) for entry in entries]
    side = isqrt(len(entries))
    if side * side == len(entries) and side >= _LEAST_FLAT_SIDE:
        return [Row(line, entries[top : top + side]) for top in range(0, len(entries), side)]
    return rows


def _among_other_lines(lines: list[Row]) -> Reading[RegionMap]:
    lines = _unfolded([line for line in lines if line.entries])
    runs = [list(run) for _, run in groupby(lines, key=lambda line: len(line.entries))]
    board = max(runs, key=lambda run: (len(run), len(run[0].entries)), default=[])
    if len(board) < 2 and [len(line.entries) for line in lines] != [1]:
        raise ContentError("no-regions")
    limits.REGIONS_SIDE.enforce(min(len(board), len(board[0].entries)) - 1)  # one may be labels
    inside = set(map(id, board))
    others = [line for line in lines if id(line) not in inside]
    width = len(board[0].entries)
    if len(board) > width and len(board) % width == 0 and width >= _LEAST_FLAT_SIDE:
        raise ContentError("several", count=len(board) // width)
    board, titles = _without_titles(board)
    rows, notes = _without_labels([row.entries for row in board])
    words = [line for line in (*others, *titles) if not _count_off(line.entries)]
    _require_no_rows(words, rows, width)
    if words:
        notes.append(Note("read-words", count=len(words)))
    found = signs.regions_of(rows)
    return Reading(found.value, (*notes, *found.notes))


def _without_titles(run: list[Row]) -> tuple[list[Row], list[Row]]:
    """A run that is too tall, without the words at its ends that happen to be as long as a row."""
    titles = []
    for end in (0, -1):
        if len(run) > len(run[0].entries) > 2:
            rest = run[1:] if end == 0 else run[:-1]
            known = {entry for row in rest for entry in row.entries}
            if len(set(run[end].entries) - known) > 2 or _count_off(run[end].entries):
                titles.append(run[end])
                run = rest
    return run, titles


def _count_off(labels: list[str]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3… or a, b, c…, in either direction."""
    bare = [label.rstrip(".:").lower() for label in labels]
    numbers = list(map(str, range(len(bare) + 1)))
    orders = (numbers[:-1], numbers[1:], list(ascii_lowercase[: len(bare)]))
    return len(bare) > 2 and (bare in orders or bare[::-1] in orders)


def _without_labels(rows: list[list[str]]) -> tuple[list[list[str]], list[Note]]:
    top, *lower = rows
    if len(rows) == len(top) and _count_off(top[1:]) and _count_off([row[0] for row in lower]):
        return [row[1:] for row in lower], [Note("read-labels")]
    if len(rows) + 1 == len(top) and _count_off([row[0] for row in rows]):
        return [row[1:] for row in rows], [Note("read-row-labels")]
    return rows, []


def _require_no_rows(others: list[Row], board: list[list[str]], width: int) -> None:
    """Refuse a line that looks like a row: it is one with a slip, or is of another board."""
    known = {sign for row in board for sign in row}
    lacks_rows = len(board) < len(board[0])

    def is_alike(entries: list[str]) -> bool:
        if lacks_rows and abs(len(entries) - width) <= 1:
            return True
        shared = sum(entry in known for entry in entries)
        return len(entries) > max(2, width / 2) and shared >= _ROW_SHARE * len(entries)

    alike = [line for line in others if is_alike(line.entries)]
    uneven = [line for line in alike if len(line.entries) != width]
    if len(alike) >= len(board) >= width - 1:
        raise ContentError("several", count=1 + max(1, round(len(alike) / len(board))))
    if uneven:
        raise ContentError(
            "ragged-board", uneven[0].line, length=len(uneven[0].entries), others=width
        )
    if alike:
        raise ContentError("stray", alike[0].line, given=quoted(alike[0].text))
