"""A square to finish with any numbers, and the sum that its file may state.

Elsewhere a large number shows that a square is large, and its margin's sums are known beforehand.
Here the numbers show nothing, so the square's edges must be seen.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from damero.files.read import decide, grids, labels, squares, values
from damero.files.read.blocks import Block, Extent, Layout
from damero.files.read.forms import Expected, Form, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.files.read.values import ANY_SQUARE, Numbers
from damero.files.read.written_sums import LEAST_CLEAR_SIDE
from damero.model.notes import Note

_WORDS = r"(?:[^\W\d_]++[ ,]++)"
# Sum: 21, Suma mágica = 7/4, Each line adds up to 21.
_STATED_SUM = re.compile(
    rf"\W*+{_WORDS}{{0,8}}?(?:sum[ae]?[nr]?|producto?|constante?|total(?= ?[:=])|adds? up to)\b"
    rf" ?{_WORDS}{{0,5}}[^\W\d_]*+[ :=,;\t\"]*+(?P<sum>[-−]?[0-9]++(?:[.,/][0-9]++)?)[ .,;\t\"]*+",
    re.IGNORECASE,
)
_PRODUCT = re.compile(r"\bproducto?\b", re.IGNORECASE)
_LONGEST_STATEMENT = 120


class WrittenExercise(NamedTuple):
    """A square to finish, and the sum that its file states."""

    numbers: Numbers
    sum: str | None = None  # as it is written
    are_edges_guessed: bool = False  # its sheet has no borders to show where the square ends
    is_of_products: bool = False  # its words speak of a product, which is then what it states


def only_exercise(source: Source, fields: list[str]) -> Reading[WrittenExercise]:
    """The one exercise in a file. A JSON object has it in the first of `fields` that it has."""
    laid_out = grids.laid_out(source, ANY_SQUARE, fields)
    if laid_out is not None:
        return Reading(WrittenExercise(source.only(laid_out)))
    # What is left once a row or two are taken for something else is hardly the square meant.
    expected = Expected(
        [Form("grid", _in_block)],
        "no-grid",
        is_fragment=lambda one: len(one.numbers.grid) < LEAST_CLEAR_SIDE,
    )
    found, notes, _ = decide.only_one(source, expected)
    stated = {*_stated_sums(source), found.sum} - {None}
    if len(stated) > 1:
        raise source.error("two-sums")
    is_of_products = any(map(_PRODUCT.search, _lines(source)))
    return Reading(
        found._replace(sum=next(iter(stated), None), is_of_products=is_of_products), notes
    )


def _lines(source: Source) -> Iterable[str]:
    return map(" ".join, source.sheet.rows) if source.sheet else source.text.splitlines()


def _stated_sums(source: Source) -> list[str]:
    lines = _lines(source)
    short = (" ".join(line.split()) for line in lines if len(line.strip()) <= _LONGEST_STATEMENT)
    return [match["sum"] for match in map(_STATED_SUM.fullmatch, short) if match]


def _in_block(block: Block) -> Reading[WrittenExercise] | None:
    are_edges_guessed = False
    if block.layout is Layout.SHEET:
        block, are_edges_guessed = _as_seen_in_sheet(block)
    elif _may_be_padded(block):
        raise ContentError("extent", block.line)
    values.require_no_doubt(block)
    block, stated = _without_one_sum(block)
    read = squares.with_known_edges if block.is_square else squares.to_complete
    found = read(block, ANY_SQUARE)
    if found is None:
        return None
    return Reading(WrittenExercise(found.value, stated, are_edges_guessed), found.notes, found.fit)


def _may_be_padded(block: Block) -> bool:
    """Whether the block may be a smaller square, saved with the empty cells before it."""
    inner = block.trimmed()
    is_smaller = block.is_square and inner.is_square and inner.height < block.height
    return is_smaller and inner.height >= LEAST_CLEAR_SIDE


def _as_seen_in_sheet(block: Block) -> tuple[Block, bool]:
    """The square's cells in a sheet, and whether its edges were guessed from the cells in use."""
    extent = block.extent()
    if extent is None:
        return block, False
    top = block.rows[extent.top].line - 1  # in the sheet, where the block may start lower down
    used = extent._replace(top=top, bottom=block.rows[extent.bottom - 1].line)
    side = max(used.height, used.width)
    if block.ruled and block.ruled.height == block.ruled.width and block.ruled.holds(used):
        return block.in_sheet(block.ruled), False
    inner = block.trimmed()
    _, stated = _without_one_sum(inner)
    is_written_out = inner.is_full
    has_dots = is_written_out and not values.WRITTEN_BLANKS.isdisjoint(inner.entries())
    if has_dots or stated or _has_labels(inner):
        return inner, False
    if used.height == used.width or (used.top, used.left) == (0, 0):
        square = Extent(used.top, used.top + side, used.left, used.left + side)
        return block.in_sheet(square, Note("read-square-extent", order=side)), True
    raise ContentError("extent", block.line)


def _has_labels(block: Block) -> bool:
    return labels.without_labels(block, lambda _: True) is not block


def _without_one_sum(block: Block) -> tuple[Block, str | None]:
    """The block without a margin that has one number all along it, and that number."""
    for below, beside in ((1, 1), (0, 1), (1, 0)):
        order = block.height - below
        if order < LEAST_CLEAR_SIDE or block.width - beside != order:
            continue
        rows = block.padded(block.width).rows
        margin = [entry for row in rows[:order] for entry in row.entries[order:]]
        margin += [entry for row in rows[order:] for entry in row.entries[:order]]
        is_uniform = len(set(block.entries()) - values.WRITTEN_BLANKS) == 1
        if len(set(margin)) == 1 and values.exact(margin[0]) and not is_uniform:
            return block.with_rows(rows[:order]).columns(0, order, Note("read-sums")), margin[0]
    return block, None
