"""Find a square among empty cells, which may be its own or may only lie round it."""

from damero.files.read.blocks import Block, Extent, Layout
from damero.files.read.origin import ContentError
from damero.files.read.sums import LEAST_CLEAR_SIDE, numbers_in
from damero.files.read.values import require_even


def squared(block: Block) -> Block:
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
    if all(all(row.entries) for row in inner.rows) and (could_be_whole or 0 in numbers):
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
