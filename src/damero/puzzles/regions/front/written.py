"""A puzzle among lines of text, or among the rows of a sheet.

The shared splitter would take a row such as `AABBC` for a word, so this goes by shape alone:

1. The board is the longest run of equally long lines.
2. If that is too tall, a title at either end comes off, as `Queens` does above a board of side 6.
3. Numbers or letters that count off its rows and columns come off.
4. Every other line is passed over, unless it looks like a row: that is a slip, or a second board.
"""

from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from damero.core import limits
from damero.core.notes import Note, quoted
from damero.puzzles.regions.front import entries, signs
from damero.puzzles.regions.front.signs import count_off
from damero.puzzles.regions.region_map import RegionMap
from damero.reading.blocks import Row
from damero.reading.forms import Reading
from damero.reading.origin import ContentError

_LEAST_SURE_SIDE = 4  # smaller squares come about by chance
_ROW_SHARE = 0.75  # of a line's entries that are the board's signs, for it to look like a row


def of_text(text: str) -> Reading[RegionMap]:
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    rows = []
    for number, line in lines:
        several = entries.rows_on(line)
        is_a_board = len(several) > 1 and all(len(row) == len(several) for row in several)
        if is_a_board or len(lines) == 1:
            rows += [Row(number, row) for row in several]
        else:
            rows.append(Row(number, entries.of_line(line)))
    return _among_other_lines(rows)


def of_sheet(cells: Sequence[list[str]]) -> Reading[RegionMap]:
    rows = [Row(line, entries.of_cells(row)) for line, row in enumerate(cells, 1)]
    return _among_other_lines(rows)


def unfolded(row: list[str]) -> list[list[str]]:
    """The rows of a board that is all in one, as a string for each or as one run of signs."""
    if all(len(entry) == len(row) for entry in row):
        return [list(entry) for entry in row]
    side = isqrt(len(row))
    if side * side == len(row) and side >= _LEAST_SURE_SIDE:
        return [row[top : top + side] for top in range(0, len(row), side)]
    return [row]


def _among_other_lines(lines: list[Row]) -> Reading[RegionMap]:
    lines = [line for line in lines if line.entries]
    if len(lines) == 1:
        lines = [Row(lines[0].line, row) for row in unfolded(lines[0].entries)]
    runs = [list(run) for _, run in groupby(lines, key=lambda line: len(line.entries))]
    runs.sort(key=lambda run: (len(run), len(run[0].entries)))
    if not runs or len(runs[-1]) < 2:
        raise ContentError("no-regions")
    run = runs.pop()
    width = len(run[0].entries)
    limits.REGIONS_SIDE.enforce(min(len(run), width) - 1)  # one may be labels
    _require_no_stack(run, width)
    board, titles = _without_titles(run)
    rows, notes = _without_labels([line.entries for line in board])
    others = sorted([*titles, *(line for run in runs for line in run)])
    words = [line for line in others if not count_off(line.entries)]
    _require_no_rows(words, rows, width)
    if words:
        notes.append(Note("read-words", count=len(words)))
    found = signs.regions_of(rows)
    return Reading(found.value, (*notes, *found.notes))


def _signs_in(rows: Sequence[list[str]]) -> set[str]:
    return {sign for row in rows for sign in row}


def _is_a_puzzle(rows: Sequence[list[str]]) -> bool:
    return len(_signs_in(rows)) == len(rows)


def _require_no_stack(run: list[Row], width: int) -> None:
    count, left_over = divmod(len(run), width)
    if count > 1 and not left_over and _is_a_puzzle([line.entries for line in run[:width]]):
        raise ContentError("several", count=count)


def _without_titles(run: list[Row]) -> tuple[list[Row], list[Row]]:
    """A title has different signs, which no row has, in most of its places."""
    titles, width = [], len(run[0].entries)
    for end in (0, -1):
        if len(run) > width:
            rest = run[1:] if end == 0 else run[:-1]
            foreign = set(run[end].entries) - _signs_in([line.entries for line in rest])
            if len(foreign) > max(2, width / 2) or count_off(run[end].entries):
                titles.append(run[end])
                run = rest
    return run, titles


def _without_labels(rows: list[list[str]]) -> tuple[list[list[str]], list[Note]]:
    top, *lower = rows
    if len(rows) + 1 == len(top) and count_off([row[0] for row in rows]):
        return [row[1:] for row in rows], [Note("read-row-labels")]
    if len(rows) == len(top) and count_off(top[1:]) and count_off([row[0] for row in lower]):
        inner = [row[1:] for row in lower]
        if not (top[0].isalnum() and _is_a_puzzle(rows)):
            return inner, [Note("read-labels")]
        if _is_a_puzzle(inner):
            raise ContentError("labels-or-regions")
    return rows, []


def _require_no_rows(others: list[Row], board: list[list[str]], width: int) -> None:
    known = _signs_in(board)
    lacks_rows = len(board) < len(board[0])

    def is_alike(line: list[str]) -> bool:
        if lacks_rows and abs(len(line) - width) <= 1:
            return True
        shared = sum(entry in known for entry in line)
        return len(line) > max(2, width / 2) and shared >= _ROW_SHARE * len(line)

    alike = [line for line in others if is_alike(line.entries)]
    if len(alike) >= len(board) and not lacks_rows:
        raise ContentError("several", count=1 + round(len(alike) / len(board)))
    for number, line in alike:
        if len(line) != width:
            raise ContentError("ragged-board", number, length=len(line), others=width)
    if alike:
        raise ContentError("stray", alike[0].line, given=quoted(alike[0].text))
