"""The places at which a block that is more than one answer might be cut."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from damero.files.read import signs, tables
from damero.files.read.blocks import NO_ROW, Block, Layout, Row
from damero.model.notes import Note

_WIDEST_GAP = 8  # lines; all wider gaps count alike, which bounds how often a block is cut
_LEAST_SIDE = 3  # of grids that stand one on another with no gap


def cuts(block: Block) -> Iterator[list[Block]]:
    """Each way of cutting the block in parts, the plainest first."""
    for cut in _CUTS:
        parts = cut(block)
        if len(parts) > 1:
            yield parts


def has_wider_gap(block: Block) -> bool:
    """Whether some rows are set further apart than others, as two answers would be."""
    return len(at_widest_gaps(block)) > 1


def at_widest_gaps(block: Block) -> list[Block]:
    """Blank lines part answers if there are such; and if not, rows whose entries are empty."""
    used = [place for place, row in enumerate(block.rows) if not row.is_empty]
    for places in (range(block.height), used):
        lines = [block.rows[place].line for place in places]
        gaps = [min(below - above, _WIDEST_GAP) for above, below in pairwise(lines)]
        if len(set(gaps)) > 1:
            widest = max(gaps)
            breaks = [index + 1 for index, gap in enumerate(gaps) if gap == widest]
            spans = pairwise([0, *breaks, len(places)])
            groups = [block.rows[places[start] : places[stop - 1] + 1] for start, stop in spans]
            return _parts(block, groups)
    return []


def numbered_lines(block: Block) -> list[Block]:
    """A table with an answer on each line, without the column that numbers them."""
    if block.layout is Layout.CELLS or block.is_empty or block.width <= _LEAST_SIDE:
        return []
    place, rows = tables.answer_column(block), block.used_rows()
    if place is None:
        place, rows = 0, block.filled().rows
        if signs.count_up(rows[0].entries[1:]) and not signs.has_digit(rows[0].entries[0]):
            rows = rows[1:]  # it numbers the other columns
        if not _has_line_numbers(rows):
            return []
    lists = [Row(line, entries[:place] + entries[place + 1 :]) for line, entries in rows]
    parts = _parts(block.with_rows([], Note("read-line-numbers")), [[row] for row in lists])
    return [part._replace(is_titled=True) for part in parts]


def _has_line_numbers(rows: list[Row]) -> bool:
    """Whether the first column counts, and the other numbers are too few to need its place."""
    if not rows or not signs.count_up([row.entries[0] for row in rows]):
        return False
    others = {entry for row in rows for entry in row.entries[1:]}
    return len(rows) > 1 and len(others) < max(len(row.entries) for row in rows)


def _at_empty_columns(block: Block) -> list[Block]:
    """Grids that stand side by side in a sheet."""
    if not block.is_even or block.is_full:
        return []
    used = {col for row in block.rows for col, entry in enumerate(row.entries) if entry}
    starts = sorted(col for col in used if col - 1 not in used)
    stops = sorted(col + 1 for col in used if col + 1 not in used)
    spans = list(zip(starts, stops, strict=True))
    if any(stop - start < _LEAST_SIDE for start, stop in spans):
        return []
    return _parts(block, [block.columns(start, stop).rows for start, stop in spans])


def _at_odd_rows(block: Block) -> list[Block]:
    """Rows that are unlike those beside them, such as a size above a grid."""
    if block.layout is Layout.CELLS:
        return []
    return _parts(block, [list(rows) for _, rows in groupby(block.rows, key=_row_shape)])


def _after_a_size(block: Block) -> list[Block]:
    """A lone number above a grid, whose own rows may differ, as a row of labels does."""
    if block.layout is Layout.CELLS or block.height < 2 or len(block.rows[0].entries) != 1:
        return []
    is_size = block.rows[0].entries[0].isdigit() and len(block.rows[1].entries) > 1
    return _parts(block, [block.rows[:1], block.rows[1:]]) if is_size else []


def _row_shape(row: Row) -> tuple[bool, int]:
    """Whether a row is all numbers, and its length in cells."""
    return signs.are_numbers(row.entries), width_in_cells(row)


def width_in_cells(row: Row) -> int:
    """The number of entries, or of characters in a row such as `..Q.` or `2413`."""
    return len(row.entries[0]) if len(row.entries) == 1 else len(row.entries)


def _into_squares(block: Block) -> list[Block]:
    rows = block.rows
    side = width_in_cells(rows[0]) if rows else 0
    if block.layout is Layout.CELLS or side < _LEAST_SIDE or len(rows) % side:
        return []
    return _parts(block, [rows[top : top + side] for top in range(0, len(rows), side)])


def _into_rows(block: Block) -> list[Block]:
    """A block for each line, unless the lines are mostly 0 and 1, as the rows of a board are."""
    entries = block.entries()
    bits = entries.count("0") + entries.count("1")
    if block.width > _LEAST_SIDE and 2 * bits > len(entries):
        return []
    return _parts(block, [[row] for row in block.used_rows()])


def _parts(block: Block, groups: list[list[Row]]) -> list[Block]:
    """Blocks of these rows. The words above and below the whole stay with its two ends."""
    inner = block._replace(header=NO_ROW, footer=NO_ROW, is_titled=False, ruled=None)
    parts = [inner._replace(rows=rows) for rows in groups]
    parts = [part for part in parts if not part.is_empty]
    if parts:
        parts[0] = parts[0]._replace(header=block.header)
        parts[-1] = parts[-1]._replace(footer=block.footer)
    return parts


_CUTS = (
    numbered_lines,
    at_widest_gaps,
    _at_empty_columns,
    _at_odd_rows,
    _after_a_size,
    _into_squares,
    _into_rows,
)
