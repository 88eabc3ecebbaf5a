"""A puzzle among lines of text, or among the rows of a sheet.

The shared splitter would take a row such as `AABBC` for a word, so this goes by shape alone:

1. The board is the longest run of equally long lines.
2. If that is too tall, a title at either end comes off, as `Queens` does above a board of side 6.
3. Numbers or letters that count off its rows and columns come off, unless they could be regions.
4. Every other line is passed over, unless it looks like a row: that is a slip, or a second board.
"""

import re
from collections.abc import Container, Sequence
from itertools import groupby
from math import isqrt

from damero.files.read import normalise
from damero.files.read.blocks import Row
from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.notes import Note, quoted
from damero.regions.files import signs
from damero.regions.files.signs import count_off, folded
from damero.regions.region_map import RegionMap

_KEYCAP = "\u20e3"  # which makes a digit into an emoji
# grid = np.array(, Row 3:, a list's dash, or a quotation's mark
_LEAD = re.compile(r"^\s*(?:[^\W\d][\w .]*[=:]\s*(?:[\w.]+(?=\())?|[\w.]+(?=\()|[->] )")
_COMMENT = re.compile(r"\s(?:#|//) [^\W\d]{2}.*")
_OUR_QUEEN = re.compile(r"[♛!](?=[A-Za-z0-9])")  # as it is printed before her region's tag
_WRAPPING = re.compile(r"""[\[\](){}"'`]""")
_RULE = re.compile(r"[-=+|:~_\s\u2500-\u257f]*")
_SEPARATOR = re.compile(r"[,;\t]")
_BETWEEN_ROWS = re.compile(r"/|[\])}][\s,;]*[\[({]")
_WHOLE_DECIMAL = re.compile(r"(?<=\d)\.0*$")
_SCIENTIFIC = re.compile(r"\d(?:\.\d+)?[eE]\+0\d")  # as `numpy.savetxt` writes a small number


def of_line(line: str) -> list[str]:
    """The signs in `AAB`, `A A B`, `A,A,B`, `| A | A | B |` or `["A", "A", "B"],`."""
    if line.isalnum() and line.isascii():
        return list(line)
    line = _COMMENT.sub("", _LEAD.sub("", normalise.plain(line).replace(_KEYCAP, "")))
    line = _WRAPPING.sub(" ", _OUR_QUEEN.sub("", line))
    if _RULE.fullmatch(line):
        return []
    parts = _without_empty_ends([part.strip() for part in _SEPARATOR.split(line)])
    if len(parts) < 2:  # bars may stand between cells or only between regions
        parts = "".join(parts).replace("|", " ").split()
    return of_cells(parts)


def of_cells(cells: list[str]) -> list[str]:
    """The signs in a row's cells. A lone string, perhaps after a number, is spelled out."""
    entries = [sign(cell) for cell in _without_empty_ends(cells)]
    if len(entries) == 1:
        return list(entries[0])
    if len(entries) == 2 and entries[0].rstrip(".:").isdecimal() and len(entries[1]) > 2:
        return [entries[0], *entries[1]]
    return entries


def sign(cell: str) -> str:
    """A cell's text, so that `1`, `1.0` and `1.0e+00` are one region."""
    text = normalise.plain(cell).strip()
    return _WHOLE_DECIMAL.sub("", str(float(text)) if _SCIENTIFIC.fullmatch(text) else text)


def rows_on(line: str) -> list[list[str]]:
    """Each row of a line that has several, as `AAB/ABB/CCC` and `[[1, 2], [1, 2]]` do."""
    return [row for part in _BETWEEN_ROWS.split(line) if (row := of_line(part))]


def _without_empty_ends(cells: list[str]) -> list[str]:
    used = [place for place, cell in enumerate(cells) if cell]
    return cells[used[0] : used[-1] + 1] if used else []


_LEAST_SURE_SIDE = 4  # smaller squares come about by chance
_ROW_SHARE = 0.75  # of a line's entries that are the board's signs, for it to look like a row
_DOUBTFUL_SHARE = 0.5  # the same, for it to be a row perhaps


def of_text(text: str) -> Reading[RegionMap]:
    """The map of regions in a text."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    rows = []
    for number, line in lines:
        several = rows_on(line)
        is_a_board = len(several) > 1 and all(len(row) == len(several) for row in several)
        if is_a_board or len(lines) == 1:
            rows += [Row(number, row) for row in several]
        else:
            rows.append(Row(number, of_line(line)))
    text_of = dict(lines)
    packed = {row.line for row in rows if "".join(row.entries) in text_of[row.line]}
    return _among_other_lines(rows, packed)


def of_sheet(cells: Sequence[list[str]]) -> Reading[RegionMap]:
    """The map of regions that is written in a sheet's cells."""
    rows = [Row(line, of_cells(row)) for line, row in enumerate(cells, 1)]
    packed = {row.line for row in rows if "".join(row.entries) in cells[row.line - 1]}
    return _among_other_lines(rows, packed)


def unfolded(row: list[str]) -> list[list[str]]:
    """The rows of a board that is all in one, as a string for each or as one run of signs."""
    if all(len(entry) == len(row) for entry in row):
        return [list(entry) for entry in row]
    side = isqrt(len(row))
    if side * side == len(row) and side >= _LEAST_SURE_SIDE:
        return [row[top : top + side] for top in range(0, len(row), side)]
    return [row]


def _among_other_lines(lines: list[Row], packed: Container[int]) -> Reading[RegionMap]:
    """The map among some lines. `packed` numbers those with nothing between their signs."""
    lines = [line for line in lines if line.entries]
    if len(lines) == 1:
        lines = [Row(lines[0].line, row) for row in unfolded(lines[0].entries)]
    if len(lines) > 2 and lines[0].line == lines[-1].line:
        _require_even(lines)
    runs = [list(run) for _, run in groupby(lines, key=lambda line: len(line.entries))]
    runs.sort(key=lambda run: (len(run), len(run[0].entries)))
    if not runs or len(runs[-1]) < 2:
        raise ContentError("no-regions")
    run = runs.pop()
    width = len(run[0].entries)
    limits.REGIONS_SIDE.enforce(min(len(run), width) - 1)  # one may be labels
    _require_no_stack(run, width)
    board, titles = _without_titles(run, packed)
    others = sorted([*titles, *(line for run in runs for line in run)])
    words = [line for line in others if not count_off(line.entries)]
    has_header = len(words) < len(others)
    rows, notes = _without_labels(board, packed, has_header)
    if len(rows) < len(rows[0]):
        _require_even(_with_slips(board, lines))
    _require_no_rows(words, rows, width)
    if has_header and not notes:
        notes.append(Note("read-column-labels"))
    if words:
        notes.append(Note("read-words", count=len(words)))
    found = signs.regions_of(rows)
    return Reading(found.value, (*notes, *found.notes))


def _signs_in(rows: Sequence[list[str]]) -> set[str]:
    return set(map(folded, {sign for row in rows for sign in row}))


def _share_of(line: list[str], known: set[str]) -> float:
    """The share of a line's entries that are among the board's signs."""
    return sum(folded(entry) in known for entry in line) / len(line)


def _is_a_puzzle(rows: Sequence[list[str]]) -> bool:
    return len(_signs_in(rows)) == len(rows)


def _require_no_stack(run: list[Row], width: int) -> None:
    count, left_over = divmod(len(run), width)
    if count > 1 and not left_over and _is_a_puzzle([line.entries for line in run[:width]]):
        raise ContentError("several", count=count)


def _without_titles(run: list[Row], packed: Container[int]) -> tuple[list[Row], list[Row]]:
    """A title has different signs, which no row has, in most of its places."""
    titles, width = [], len(run[0].entries)
    for end in (0, -1):
        if len(run) <= width:
            break
        outer, *rest = run if end == 0 else run[::-1]
        known = _signs_in([line.entries for line in rest])
        if count_off(outer.entries):
            is_like_a_row = _could_be_regions(outer.entries, known, outer.line in packed)
            if is_like_a_row and not _is_set_apart(outer, rest, packed):
                raise ContentError("labels-or-row", outer.line)
        elif len(_signs_in([outer.entries]) - known) <= max(2, width / 2):
            continue
        titles.append(run.pop(end))
    return run, titles


def _could_be_regions(labels: list[str], known: set[str], is_packed: bool) -> bool:
    """Whether labels are the board's own signs. Numbers in cells of their own are a table's."""
    is_index = labels[0].isdecimal() and not is_packed
    return not is_index and _share_of(labels, known) > _DOUBTFUL_SHARE


def _is_set_apart(line: Row, rows: list[Row], packed: Container[int]) -> bool:
    """Whether a line is spaced in another way than the rows, or has a rule or a gap before them."""
    nearest, second = rows[0].line, rows[1].line
    has_gap = abs(nearest - line.line) > abs(second - nearest)
    return has_gap or (line.line in packed) != (nearest in packed)


def _without_labels(
    board: list[Row], packed: Container[int], has_header: bool
) -> tuple[list[list[str]], list[Note]]:
    rows = [line.entries for line in board]
    top, *lower = rows
    if len(rows) + 1 == len(top) and count_off(labels := [row[0] for row in rows]):
        inner = [row[1:] for row in rows]
        if not has_header and _could_be_regions(labels, _signs_in(inner), board[0].line in packed):
            raise ContentError("labels-or-column")
        return inner, [Note("read-labels" if has_header else "read-row-labels")]
    if len(rows) == len(top) and count_off(top[1:]) and count_off([row[0] for row in lower]):
        inner = [row[1:] for row in lower]
        if not (top[0].isalnum() and _is_a_puzzle(rows)):
            return inner, [Note("read-labels")]
        if _is_a_puzzle(inner):
            raise ContentError("labels-or-regions")
    return rows, []


def _with_slips(run: list[Row], lines: list[Row]) -> list[Row]:
    """All the rows of a board, given a run of too few, and the lines that it was found among."""
    width, known = len(run[0].entries), _signs_in([line.entries for line in run])
    board = [
        line for line in lines if len(line.entries) == width and _share_of(line.entries, known) > 0
    ]
    first, last = board[0].line, board[-1].line
    known = _signs_in([line.entries for line in board])
    rows = [line for line in lines if first <= line.line <= last]
    is_labelled = count_off([line.entries[0] for line in rows])

    def unlikeness(line: Row) -> tuple[bool, int, int]:
        is_foreign = _share_of(line.entries, known) < _DOUBTFUL_SHARE
        return is_foreign, max(first - line.line, line.line - last), abs(len(line.entries) - width)

    outside = [
        line
        for line in lines
        if not first <= line.line <= last
        and not (is_labelled and count_off(line.entries))
        and (
            abs(len(line.entries) - width) <= 1 or _share_of(line.entries, known) >= _DOUBTFUL_SHARE
        )
    ]
    lacking = max(0, width - is_labelled - len(rows))
    return sorted(rows + sorted(outside, key=unlikeness)[:lacking])


def _require_even(rows: list[Row]) -> None:
    odd = signs.odd_row([len(row.entries) for row in rows])
    if odd is None:
        return
    place, width = odd
    line, length = rows[place].line, len(rows[place].entries)
    if rows[0].line == rows[-1].line:
        raise ContentError("uneven-row", row=place + 1, length=length, others=width)
    raise ContentError("ragged-board", line, length=length, others=width)


def _require_no_rows(others: list[Row], board: list[list[str]], width: int) -> None:
    known = _signs_in(board)

    def is_alike(line: list[str]) -> bool:
        share = _share_of(line, known)
        # A row may hold the whole of one region, whose sign the other rows then lack.
        is_one_more_region = abs(len(line) - width) <= 1 and len(_signs_in([line]) - known) == 1
        is_long = len(line) > max(2, width / 2)
        return is_long and (share >= _ROW_SHARE or (share > 0 and is_one_more_region))

    alike = [line for line in others if is_alike(line.entries)]
    if len(alike) >= len(board) >= len(board[0]):
        raise ContentError("several", count=1 + round(len(alike) / len(board)))
    for number, line in alike:
        if len(line) != width:
            raise ContentError("ragged-board", number, length=len(line), others=width)
    if alike:
        raise ContentError("stray", alike[0].line, given=quoted(alike[0].text))
