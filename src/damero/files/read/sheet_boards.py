"""Where a board's edges are, in a sheet that has its marks and leaves its free cells blank."""

from damero.files.read import cuts
from damero.files.read.blocks import Block, Extent, Layout, Row
from damero.files.read.meanings import Purpose
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.board import Board
from damero.model.notes import Note

_LEAST_SIDE = 3  # of each of two boards


def whole_board(block: Block, purpose: Purpose, on: Board | None) -> Block:
    """The block cut or filled out to its board. `on` is the board that is expected."""
    extent = _extent(block, purpose, on)
    by_line = {row.line: row.entries for row in block.rows}
    rows = [Row(top + 1, by_line.get(top + 1, [])) for top in range(extent.top, extent.bottom)]
    note = Note("read-extent", rows=extent.height, cols=extent.width)
    return block.with_rows(rows).padded(extent.right).columns(extent.left, extent.right, note)


def has_marks_for_two(block: Block) -> bool:
    """Whether a sheet has queens enough for two boards, one below or beside the other."""
    if block.layout is not Layout.SHEET:
        return False
    marked = block.filled()
    shorter, longer = sorted((marked.height, marked.width))
    has_a_gap = cuts.has_wider_gap(block) or marked.has_empty_column
    is_long_enough = shorter >= _LEAST_SIDE and longer >= 2 * shorter
    return is_long_enough and has_a_gap and len(marked.entries()) >= 2 * shorter


def _extent(block: Block, purpose: Purpose, on: Board | None) -> Extent:
    """Where the board lies, in the sheet's own rows and columns."""
    within = block.extent()
    assert within is not None  # a sheet with nothing in it gives no block
    above = block.rows[0].line - 1
    marks = within._replace(top=within.top + above, bottom=within.bottom + above)
    if block.ruled and block.ruled.holds(marks) and block.ruled.top >= above:
        return block.ruled
    if on is not None and (from_a1 := Extent(above, above + on.rows, 0, on.cols)).holds(marks):
        limits.SHEET_CELLS.enforce(on.rows * on.cols)
        return from_a1
    inner = block.trimmed()
    corners = [row.entries[col] for row in (inner.rows[0], inner.rows[-1]) for col in (0, -1)]
    is_at_a1 = (within.top, within.left) == (0, 0)
    has_every_row = not any(row.is_empty for row in inner.rows)
    if min(marks.height, marks.width) > 1 and all(corners):
        return marks
    if marks.height == marks.width and (is_at_a1 or has_every_row):
        return marks
    if purpose is not Purpose.ANSWER:
        raise ContentError("board-extent", block.line)
    # Queens attack one another wherever the board's edges are, so the least square will do.
    side = max(marks.height, marks.width)
    limits.SHEET_CELLS.enforce(side * side)
    top, left = max(above, marks.bottom - side), max(0, marks.right - side)
    return Extent(top, top + side, left, left + side)
