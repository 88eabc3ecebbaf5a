"""Find the boards of a known side in a noisy text, and the ways round that cells may be written."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from damero.files.read.cells import Counting
from damero.judge.template import Template
from damero.model.cell import FILES, Array

Rows: TypeAlias = list[list[str]]

_LABEL = re.compile(r"^.*[^\W\d_]{2}[^:?]*(?:[:?]|(?<=[^\W\d_])\.{3})|^ *\w*\d *(?::|-?>|\))")
_WORD = re.compile(r"[^\W\d_]{3}")
_RULE = re.compile(r"[-\s+=|─-╿]*[-=─-╿]{2}[-\s+=|─-╿]*")
_MARGIN = re.compile(
    r"(?:=|->|→)>? *(?:[^\W\d]+ *)?-?\d+\W*$|\(?\bsuma?\b\W*\d+\W*$", re.IGNORECASE
)
_NO_ROW = re.compile(r"\d *\+ *\d|[a-zA-Z]\d.*[a-zA-Z]\d|\(\d+, ?\d+\)")  # a sum, or some cells
_BOX = re.compile(r"\[([^\[\],]*)\]")
_NUMBER = re.compile(r"(?:(?<![0-9])-|(?<![0-9A-Za-z]))[0-9]+(?:\.[0-9]*)?")
_PUNCTUATION = re.compile(r"""[\[\](){},;'"|]""")
_EMPTY = {"", ".", "-", "_", "0", "·", "□"}
_MOST_SIGNS = 4  # of a row without spaces: two colours of cell, a piece, and a mark
_LONGEST_ROW = 2000


def _as_numbers(line: str, side: int) -> list[str]:
    line = _MARGIN.sub("", line)
    return [] if _WORD.search(line) or _NO_ROW.search(line) else _NUMBER.findall(line)


def _as_signs(line: str, side: int) -> list[str]:
    """A line's cells, which may be between bars, in boxes, apart by spaces, or side by side."""
    barred = [cell.strip() for cell in line.strip().split("|")]
    if len(barred) == side + 2 and side > 1:
        return [barred[0], *barred[1:-1]] if barred[0] else barred[1:-1]
    if len(barred) == side > 3:
        return barred
    if len(boxed := _BOX.findall(line)) == side:
        return [cell.strip() for cell in boxed]
    words = _PUNCTUATION.sub(" ", line).split()
    if len(words) > 1 and all(len(word) == side > 3 and len(set(word)) == 2 for word in words):
        return list("".join(words))  # boards side by side
    label = words[:1] if len(words) > 1 and words[0].isdigit() else []
    signs = "".join(words[len(label) :])
    if len(words) < side == len(signs) and len(set(signs)) <= _MOST_SIGNS:
        return [] if _WORD.search(signs) and len(set(signs)) > 2 else [*label, *signs]
    return [] if _WORD.search(line) else words


def _runs(text: str, side: int, cells_of: Callable[[str, int], list[str]]) -> Iterator[Rows]:
    """Each run of lines that have a row's number of cells, across rules and blank lines."""
    run: Rows = []
    was_labelled = True
    for number, line in enumerate(text.splitlines()):
        is_rule = len(line.strip()) != side and _RULE.fullmatch(line[:_LONGEST_ROW])
        if not line.strip() or is_rule:
            continue
        unlabelled = _LABEL.sub("", line[-_LONGEST_ROW:], count=1)
        cells, is_labelled = cells_of(unlabelled, side), unlabelled != line
        is_of_several = cells_of is _as_signs and side > 3 and cells and len(cells) % side == 0
        is_row = side <= len(cells) <= side + 2 or is_of_several
        if not is_row or (is_labelled and not was_labelled):
            yield run
            run = []
        if is_row:
            run.append(cells)
        was_labelled = is_labelled or number == 0  # whose label may have gone with the prompts
    yield run


def _boards(run: Rows, side: int, has_ranks: bool) -> Iterator[Rows]:
    """The boards of a run, less the labels round them. Ranks labelled from 1 go upwards."""
    counting = [str(number) for number in range(side + 1)]
    labels = [counting[:-1], counting[1:], list(FILES[:side]), list(FILES[:side].upper())]
    rows = run
    if len(run) % side or len(run) > side:
        rows = [row for row in run if row[-side:] not in labels]
    while len(rows) > side and _has_sums(rows[-1], side):
        rows = rows[:-1]
    for top in range(len(rows) % side, len(rows), side):
        board = rows[top : top + side]
        firsts = [row[0].rstrip(".") for row in board]
        if min(map(len, board)) > side and (firsts in labels or firsts[::-1] in labels):
            board = [row[1:] for row in board][:: -1 if has_ranks and firsts == labels[1] else 1]
        width = min(map(len, board))
        for left in range(0, width - side + 1, side):
            yield [row[left : left + side] for row in board]


def _has_sums(row: list[str], side: int) -> bool:
    """Whether most of a row's numbers are larger than any cell's, as the columns' sums are."""
    return 2 * sum(cell.isdecimal() and float(cell) > side * side for cell in row) > side


def numbered(text: str, side: int, has_ranks: bool = False) -> list[Rows]:
    """Each board that has a number in every cell."""
    return [one for run in _runs(text, side, _as_numbers) for one in _boards(run, side, has_ranks)]


def drawn(text: str, side: int, has_ranks: bool = False) -> list[Rows]:
    """Each board, with whatever sign it has in each cell."""
    return [one for run in _runs(text, side, _as_signs) for one in _boards(run, side, has_ranks)]


def marked(board: Rows, most: int) -> Array:
    """The cells whose signs are rare. A sign that comes over `most` times is the board's own."""
    times = Counter(sign for row in board for sign in row)
    ground = _EMPTY | {sign for sign, count in times.items() if count > most}
    return np.argwhere([[sign not in ground for sign in row] for row in board])


class View(NamedTuple):
    """A way round in which a program may fairly print its cells."""

    is_transposed: bool = False
    is_flipped: bool = False

    def upright(self, cells: Array, side: int) -> Array:
        rows, cols = cells.T[::-1] if self.is_transposed else cells.T
        return np.stack([side - 1 - rows if self.is_flipped else rows, cols], axis=1)


def views(template: Template, counting: Counting) -> list[View]:
    """The ways round that the input leaves open, for cells that are written as numbers.

    Given ranks, a program may count its rows from the bottom. It may write the column first if its
    input does, and a list of columns may always be one of rows. A drawing or a name is as it looks.
    """
    if counting is Counting.NONE:
        return [View()]
    may_transpose = counting is Counting.COLUMNS or template.has_column_first
    return [
        View(is_transposed, is_flipped)
        for is_transposed in ([False, True] if may_transpose else [False])
        for is_flipped in ([False, True] if template.has_part("rank") else [False])
    ]
