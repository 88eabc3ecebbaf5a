"""A block: rows of entries that stand together in a file, and may be one answer."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from damero.model.notes import Note


class Row(NamedTuple):
    """The entries of one row, as text."""

    line: int  # where it stands in its file, counted from 1; 0 if it has no line
    entries: list[str]

    @property
    def is_empty(self) -> bool:
        return not any(self.entries)

    @property
    def text(self) -> str:
        return " ".join(entry for entry in self.entries if entry)


class Layout(Enum):
    """How a block was written, where that bears on what it means."""

    LINES = auto()  # lines of text, or a table in markup
    SHEET = auto()  # a spreadsheet's rows, which do not show where an empty edge ends
    LIST = auto()  # a program's list, in which a point is always a decimal point
    CELLS = auto()  # each entry is a whole cell, as `3,5` or `e4`


class Extent(NamedTuple):
    """A rectangle of entries. `bottom` and `right` are just outside it."""

    top: int
    bottom: int
    left: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    def holds(self, inner: "Extent") -> bool:
        """Whether another rectangle lies wholly inside this one."""
        holds_rows = self.top <= inner.top and inner.bottom <= self.bottom
        return holds_rows and self.left <= inner.left and inner.right <= self.right


NO_ROW = Row(0, [])
LEAST_WHOLE_SIDE = 2  # a lone number or sign among other things is no grid


class SheetCells(NamedTuple):
    """The cells of a spreadsheet, as text."""

    rows: list[list[str]]
    ruled: Extent | None = None  # the cells that have borders or fills
    notes: tuple[Note, ...] = ()


class WrittenSum(NamedTuple):
    """A number that a file gives as the sum of a square's line."""

    line: int  # of the file
    text: str
    may_be_total: bool = False  # it may also be that of all the rows, or of both diagonals


class Block(NamedTuple):
    """Rows of entries that stand together in a file, with the words round them."""

    rows: list[Row]
    layout: Layout = Layout.LINES
    header: Row = NO_ROW  # the line of words just above
    footer: Row = NO_ROW  # and the one just below
    is_worded: bool = False  # its rows came after words, as in `Top row: 8 1 6`
    is_titled: bool = False  # words call it an answer, as in `Solution 2`
    ruled: Extent | None = None  # the cells that have borders or fills, in the whole of a sheet
    notes: tuple[Note, ...] = ()  # what has been assumed of it so far
    sums: tuple[WrittenSum, ...] = ()  # that have been taken off its margins
    had_edge_labels: bool = False  # a lone row or column has been taken off it as labels

    @property
    def line(self) -> int:
        """The line of the block's first entry."""
        return next((row.line for row in self.rows if not row.is_empty), 0)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return max((len(row.entries) for row in self.rows), default=0)

    @property
    def is_empty(self) -> bool:
        return all(row.is_empty for row in self.rows)

    @property
    def is_even(self) -> bool:
        """Whether all the rows have the same number of entries."""
        return len({len(row.entries) for row in self.rows}) == 1

    @property
    def is_full(self) -> bool:
        """Whether no entry is empty."""
        return all(all(row.entries) for row in self.rows)

    @property
    def is_square(self) -> bool:
        return self.is_even and self.height == self.width

    @property
    def has_empty_column(self) -> bool:
        return not all(map(any, zip(*(row.entries for row in self.rows), strict=False)))

    def used_rows(self) -> list[Row]:
        """The rows that are not empty."""
        return [row for row in self.rows if not row.is_empty]

    def entries(self) -> list[str]:
        """The entries that are not empty, in reading order."""
        return [entry for row in self.rows for entry in row.entries if entry]

    def with_rows(self, rows: Sequence[Row], *notes: Note) -> "Block":
        """The block with other rows, and these further notes."""
        return self._replace(rows=list(rows), notes=(*self.notes, *notes))

    def columns(self, start: int, stop: int | None, *notes: Note) -> "Block":
        """The block cut to a range of columns, with these further notes."""
        return self.with_rows([Row(row.line, row.entries[start:stop]) for row in self.rows], *notes)

    def after_edge_labels(self, note: Note) -> "Block":
        """The block, marked as what is left when a lone row or column of labels comes off."""
        return self._replace(notes=(*self.notes, note), had_edge_labels=True)

    def without_margin(self, height: int, width: int) -> "Block":
        """The top left of the block. What stood beside it and below it is kept as its sums."""
        margin = []
        for line, entries in self.rows[height:]:
            margin += [WrittenSum(line, entry) for entry in entries[:width]]
            margin += [WrittenSum(line, entry, may_be_total=True) for entry in entries[width:]]
        for line, entries in self.rows[:height]:
            margin += [WrittenSum(line, entry) for entry in entries[width:]]
        inner = self.with_rows(self.rows[:height]).columns(0, width)
        return inner._replace(sums=(*self.sums, *margin))

    def padded(self, width: int) -> "Block":
        """The block with its rows filled out to the width with empty entries."""
        rows = [Row(row.line, row.entries + [""] * (width - len(row.entries))) for row in self.rows]
        return self.with_rows(rows)

    def in_sheet(self, extent: Extent, *notes: Note) -> "Block":
        """The block cut or filled out to a rectangle, given in its sheet's rows and columns."""
        by_line = {row.line: row.entries for row in self.rows}
        lines = range(extent.top + 1, extent.bottom + 1)
        whole = self.with_rows([Row(line, by_line.get(line, [])) for line in lines])
        return whole.padded(extent.right).columns(extent.left, extent.right, *notes)

    def extent(self) -> Extent | None:
        """The least rectangle that holds every entry, or None if all are empty."""
        used = [place for place, row in enumerate(self.rows) if not row.is_empty]
        if not used:
            return None
        rows = [self.rows[place].entries for place in used]
        left = min(map(_empty_at_start, rows))
        right = max(len(row) - _empty_at_start(row[::-1]) for row in rows)
        return Extent(used[0], used[-1] + 1, left, right)

    def trimmed(self) -> "Block":
        """The block without the empty rows and columns round its entries."""
        extent = self.extent()
        if extent is None:
            return self.with_rows([])
        inner = self.with_rows(self.rows[extent.top : extent.bottom])
        if (extent.left, extent.right) == (0, inner.width):
            return inner
        return inner.columns(extent.left, extent.right)

    def filled(self) -> "Block":
        """The trimmed block, without the empty rows between its rows too."""
        if all(all(row.entries) and row.entries for row in self.rows):
            return self
        inner = self.trimmed()
        return inner.with_rows(inner.used_rows())


def _empty_at_start(entries: list[str]) -> int:
    return next(place for place, entry in enumerate(entries) if entry)
