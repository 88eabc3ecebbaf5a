"""A board to tour, as a file or some rows hold it: drawn, or as a grid with some steps numbered."""

import re
from typing import Any, NamedTuple

import numpy as np

from damero.files.read import boards, decide, grids, labels, signs, values
from damero.files.read.blocks import Block, Layout
from damero.files.read.forms import Expected, Fit, Form, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.files.read.values import HOLE, RECTANGLE_WITH_HOLES
from damero.inputs import arguments
from damero.inputs.handed_in import grid_of
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import InputError, Note

_LEAST_SIDE = 3  # of a grid, since on a narrower one the knight gets nowhere
_LONG_NUMBER = re.compile(r"(?<![0-9])1[01](?![0-9])")  # 10 or 11
_NO_STEPS = np.zeros((0, 0), np.int64)


class CluedBoard(NamedTuple):
    board: Board
    steps: Array = _NO_STEPS  # with 0 in each cell that has none


def board(value: Any) -> Reading[CluedBoard]:
    """The board of a file, or of a program's rows, in which None and 0 are empty cells."""
    if not arguments.is_path(value):
        return Reading(_of_grid(grid_of(value, RECTANGLE_WITH_HOLES).grid))
    source = arguments.existing(value, "bad-board")
    if laid_out := grids.laid_out(source, RECTANGLE_WITH_HOLES, fields=["grid"]):
        found, own = _of_grid(source.only(laid_out).grid), boards.of_answer(source)
        if own and (own.rows, own.cols) != found.steps.shape:
            raise InputError("other-board", grid=found.board, board=own)
        return Reading(_unless_bits(source, found._replace(board=own or found.board)))
    try:
        drawn, notes, _ = boards.drawing(source)
    except InputError:
        if not _has_numbers(source):
            raise
        return _numbered(source)
    # A drawing takes any numbers down its side for labels, though they may be its only clues.
    if drawn.had_edge_labels and (numbered := _numbered_or_none(source)):
        return numbered
    return Reading(CluedBoard(drawn.board), notes)


def _has_numbers(source: Source) -> bool:
    """Whether the file may be a grid of steps. Nothing but 0 and 1 could as well be a drawing."""
    text = " ".join(map(" ".join, source.sheet.rows)) if source.sheet else source.text
    digits = [letter for letter in text if letter.isdigit()]
    return digits == ["1"] or not set(digits) <= {"0", "1"} or bool(_LONG_NUMBER.search(text))


def _numbered(source: Source) -> Reading[CluedBoard]:
    found = decide.only_one(source, Expected([Form("grid", _in_block)], "no-board"))
    return found._replace(value=_unless_bits(source, found.value))


def _numbered_or_none(source: Source) -> Reading[CluedBoard] | None:
    try:
        found = _numbered(source)
    except InputError:
        return None
    return found if found.value.steps.any() else None


def _unless_bits(source: Source, found: CluedBoard) -> CluedBoard:
    """Refuse several 1s and no other number: they are no steps, and may be holes or free cells."""
    if found.steps.max() == 1 and found.steps.sum() > 1:
        raise source.error("bits", given=1)
    return found


def _of_grid(grid: Array) -> CluedBoard:
    board = Board(*grid.shape, blocked=np.argwhere(grid == HOLE))
    return CluedBoard(board, values.holes_as_zeros(grid))


def _in_block(block: Block) -> Reading[CluedBoard] | None:
    if block.layout is Layout.CELLS:
        return None
    # Steps that follow one another are never side by side, so any that count up are labels.
    inner = labels.without_labels(block, lambda candidate: candidate is not block)
    inner = _to_its_edges(inner, is_labelled=inner.notes != block.notes)
    if min(inner.height, inner.width) < _LEAST_SIDE:
        return None
    found = _of_grid(values.parsed(inner, RECTANGLE_WITH_HOLES).grid)
    return Reading(found, inner.notes, Fit.WHOLE)


def _to_its_edges(block: Block, is_labelled: bool) -> Block:
    """The board's own cells. Where empty ones are written out, an empty entry is a margin."""
    entries = set(block.entries())
    if not entries.isdisjoint({*values.WRITTEN_BLANKS, "0"}) and block.filled().is_full:
        return block.filled()
    if block.layout is not Layout.SHEET or is_labelled:
        return block.with_rows([row for row in block.rows if row.entries])
    if block.ruled:
        found = block.in_sheet(block.ruled)
        if sorted(found.entries()) == sorted(block.entries()):
            return found
    # With no borders, only the last step's number shows that no empty edge is missing.
    inner = block.trimmed()
    inner = inner.padded(inner.width)
    holes = sum(entry in signs.BLOCKED for entry in inner.entries())
    if str(inner.height * inner.width - holes) not in entries:
        raise ContentError("board-extent", block.line)
    return inner.with_rows(inner.rows, Note("read-extent", rows=inner.height, cols=inner.width))
