"""Find a square of numbers among its labels, its sums, and empty cells that may lie round it."""

from collections.abc import Callable
from typing import TypeVar

from damero.files.read import labels, signs, values, written_sums
from damero.files.read.blocks import LEAST_WHOLE_SIDE, Block, Extent, Layout
from damero.files.read.forms import Fit, Reading
from damero.files.read.origin import ContentError
from damero.files.read.values import GridForm, Numbers, require_even
from damero.files.read.written_sums import LEAST_CLEAR_SIDE, WrittenSquare, numbers_in


def _cut_to_square(block: Block) -> Block:
    """The block cut to its square. If the file leaves open where that ends, it is refused."""
    extent = block.extent()
    if extent is None:
        return block
    if (extent.height, extent.width) == (block.height, block.width):
        return block
    inner = block.trimmed()
    numbers = [number for row in inner.rows for number in numbers_in(row.entries)]
    could_be_whole = (
        inner.is_square and inner.height >= LEAST_CLEAR_SIDE and max(numbers) <= len(numbers)
    )
    # Whoever writes a dot or a 0 for an empty cell writes one for each.
    if inner.is_full and (could_be_whole or 0 in numbers):
        return inner
    is_sheet = block.layout is Layout.SHEET
    if could_be_whole and (block.height != block.width or is_sheet):
        return inner

    require_even(block.rows)
    order = min(block.height, block.width)
    longer_side = max(extent.height, extent.width)
    if longer_side > order:
        return block  # no square holds it, unless it has sums round it
    if is_sheet and longer_side < order:
        # A square may start anywhere in a sheet, so only a large number rules out a smaller one.
        could_be_smaller = max(numbers) <= (order - 1) ** 2
    else:
        is_smaller = could_be_whole and inner.height < order
        could_be_smaller = is_smaller and _is_in_a_corner(extent, block)
    top = _only_start(extent.top, extent.bottom, block.height, order)
    left = _only_start(extent.left, extent.right, block.width, order)
    if block.width == order + 1 and extent.right <= order:
        left = 0  # a separator ends each line
    if top is None or left is None or could_be_smaller:
        raise ContentError("extent", block.rows[0].line)
    return block.with_rows(block.rows[top : top + order]).columns(left, left + order)


def _is_in_a_corner(extent: Extent, block: Block) -> bool:
    at_top_left = (extent.top, extent.left) == (0, 0)
    return at_top_left or (extent.bottom, extent.right) == (block.height, block.width)


def _only_start(start: int, stop: int, length: int, order: int) -> int | None:
    """The first of `order` lines, out of `length`, that hold all from `start` up to `stop`.

    It is None if those lines could start in more than one place.
    """
    earliest = max(0, stop - order)
    latest = min(start, length - order)
    return earliest if earliest == latest else None


T = TypeVar("T")


def to_complete(block: Block, form: GridForm) -> Reading[Numbers] | None:
    """A square of which any number of cells may be empty, also whole lines at its edges."""
    inner = _inner(block, _with_empty_cells)
    return None if inner is None else _reading(inner, values.parsed(inner, form))


def with_known_edges(block: Block, form: GridForm) -> Reading[Numbers] | None:
    """A square to complete, in a block whose empty cells are all the square's own."""

    def without_sums(square: Block) -> Block:
        return written_sums.without_sums(square, is_square=True, may_be_unfilled=False)

    inner = _inner(block, without_sums)
    return None if inner is None else _reading(inner, values.parsed(inner, form))


def to_check(block: Block, form: GridForm) -> Reading[WrittenSquare] | None:
    """A square that is meant to be full, but may not be."""
    if block.height == block.width == 1 and not signs.has_digit(block.rows[0].text):
        return None  # a lone ? is no attempt at a square
    inner = _inner(block, _full_if_it_can_be)
    if inner is None:
        return None
    return _reading(inner, WrittenSquare.of(values.parsed(inner, form), inner))


def _reading(inner: Block, square: T) -> Reading[T]:
    return Reading(square, inner.notes, Fit.WHOLE if inner.height >= LEAST_WHOLE_SIDE else Fit.PART)


def _inner(block: Block, inner_of: Callable[[Block], Block]) -> Block | None:
    """The block cut to its square, without labels; None if it holds none."""
    if block.layout is Layout.CELLS or not block.rows:
        return None
    block = _without_comment_marks(block)

    def is_square(candidate: Block) -> bool:
        try:
            return inner_of(candidate).is_square and not _ends_in_nothing(candidate)
        except ContentError:
            return False

    unlabelled = labels.without_labels(block, is_square)
    if unlabelled is not block:
        _require_clear_labels(block, unlabelled)
    inner = inner_of(unlabelled)
    return inner if inner.rows and all(row.entries for row in inner.rows) else None


def _without_comment_marks(block: Block) -> Block:
    """A square has no holes, so a `#` before each of its rows makes it a program's comment."""
    if block.width > 1 and all(row.entries[:1] == ["#"] for row in block.rows):
        return block.columns(1, None)
    return block


def _with_empty_cells(block: Block) -> Block:
    return written_sums.without_sums(_cut_to_square(block), is_square=True, may_be_unfilled=True)


def _full_if_it_can_be(block: Block) -> Block:
    """The square without any empty lines, if it is then full, and too large to be a few clues."""
    written = block.filled()
    if not written.rows:
        return block
    is_unfilled = not values.WRITTEN_BLANKS.isdisjoint(_but_the_corner(written))
    full = written_sums.without_sums(written, is_square=True, may_be_unfilled=is_unfilled)
    is_full = full.is_square and full.is_full
    is_clear = full.height >= written_sums.LEAST_CLEAR_SIDE or block.layout is Layout.SHEET
    if is_full and (is_clear or written.height == block.height):
        return full
    return _with_empty_cells(block)


def _but_the_corner(block: Block) -> list[str]:
    """All the entries but the last, which a grid with sums on two sides leaves empty."""
    return [entry for row in block.rows for entry in row.entries][:-1]


def _ends_in_nothing(block: Block) -> bool:
    """Whether the block is a square only once an empty last row or column is dropped."""
    is_written_out = block.trimmed().is_full
    if is_written_out or abs(block.height - block.width) != 1:
        return False
    return written_sums.without_sums(block, is_square=True, may_be_unfilled=True) is block


def _require_clear_labels(block: Block, unlabelled: Block) -> None:
    """Refuse 1, 2, 3… along one edge while the opposite edge is empty: either may be the extra."""
    could_be_clues = block.rows[0].entries[:1] not in (["0"], [""]) and not block.header.entries
    if not could_be_clues or not block.is_even or not all(map(signs.is_entry, block.entries())):
        return
    shape = (block.height, block.width)
    is_one_too_wide = shape == (unlabelled.height, unlabelled.height + 1)
    is_one_too_high = shape == (unlabelled.width + 1, unlabelled.width)
    has_empty_side = not any(row.entries[-1] for row in block.rows)
    if (is_one_too_wide and has_empty_side) or (is_one_too_high and block.rows[-1].is_empty):
        raise ContentError("extent", block.line)
