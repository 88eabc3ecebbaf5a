"""The complete search again, now writing a DRUP proof of the exported formula as it goes.

A *guess* is a queen whose line had other live cells. When all below a guess has failed, the proof
gets the *lemma* "not all of the guesses so far". Unit propagation does the rest: it rules out
attacked cells, places forced queens, and sees a line with no cell. The lemmas below a guess are
deleted once its own is written, which keeps a checker fast.

The loop has a kernel of its own, so that a search without a proof pays nothing for it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.widths import MOST_INT32
from damero.queens.solvers import search
from damero.queens.solvers.families import COLUMNS, ROWS
from damero.queens.solvers.formula import variables_of
from damero.queens.solvers.search import (
    BranchingScratch,
    LineTables,
    SearchStack,
    best_cell,
    put_queen,
    rule_out_chosen,
)

EMPTY_CLAUSE = b"0\n"
_CHUNK_BYTES = 2**20
_FORCED = -1  # in place of a guess's count of lemmas
_DELETE, _SPACE, _ZERO, _NEWLINE = b"d 0\n"


class TooLongToProve(Exception):
    """The search has used the nodes that it was given."""


class _Lemmas(NamedTuple):
    """The lemmas that are not deleted yet. Each is known by the cell that it rules out."""

    cells: Array  # a stack, with those of the deepest guess on top
    below: Array  # by depth: how high that stack was when the guess was made, or `_FORCED`
    height: Array  # of the stack, as an array of one


class _Output(NamedTuple):
    literals: Array  # by cell: the bytes of "-VARIABLE ", and then zeros
    text: Array


def chunks(board: Board, cells: Array, wanted: int, nodes: int, budget: Budget) -> Iterator[bytes]:
    """The proof that `wanted` more queens do not fit on the open cells, where they do not.

    Every row must need a queen, or every column, or both.
    """
    tables, stack = search.prepared(cells, wanted)
    for family, side in ((ROWS, board.rows), (COLUMNS, board.cols)):
        if side != wanted + len(board.pins):
            # To run short of lines that may stay empty is a count, which propagation cannot see.
            stack.usable[:, family] = MOST_INT32
    needs_queen = np.array(
        [stack.usable[0, family] < MOST_INT32 for family in (ROWS, COLUMNS)], bool
    )
    words = np.array(
        [b"-%d " % variable for variable in variables_of(board, cells).tolist()], np.bytes_
    )
    literals = words.view(np.uint8).reshape(len(cells), -1)
    lemmas = _Lemmas(*(np.zeros(length, np.int64) for length in (len(cells), wanted, 1)))
    depth = 0
    while depth >= 0:
        if nodes <= 0:
            raise TooLongToProve
        text, depth, nodes, stack, lemmas = _prove.search(
            budget,
            *(tables, needs_queen, literals, stack, lemmas, depth, nodes),
            small=len(cells) <= search.PLAIN_CELLS,
        )
        yield text.tobytes()
    yield EMPTY_CLAUSE


@Kernel
def _prove(
    tables: LineTables,
    needs_queen: Array,
    literals: Array,
    before: SearchStack,
    kept: _Lemmas,
    depth: int,
    nodes: int,
    stop: Array,
) -> tuple[Array, int, int, SearchStack, _Lemmas]:
    """Resume the search until a chunk is full. Returns its text, and the state to resume from."""
    after = SearchStack(
        before.live.copy(), before.counts.copy(), before.usable.copy(), before.chosen.copy()
    )
    stack = SearchStack(
        fast_view(after.live),
        fast_view(after.counts),
        fast_view(after.usable),
        fast_view(after.chosen),
    )
    kept = _Lemmas(kept.cells.copy(), kept.below.copy(), kept.height.copy())
    lemmas = _Lemmas(fast_view(kept.cells), fast_view(kept.below), fast_view(kept.height))
    tables = LineTables(fast_view(tables.lines), fast_view(tables.members), tables.row_count)
    room = BranchingScratch(int_zeros(stack.counts.shape[1]), int_zeros(stack.live.shape[1]))
    wanted = len(stack.chosen)
    # One step back writes a lemma, and deletes at most one for each cell.
    longest_step = (len(literals) + 1) * ((wanted + 1) * literals.shape[1] + 4)
    text = np.empty(_CHUNK_BYTES + longest_step, np.uint8)
    out = _Output(fast_view(literals), fast_view(text))
    end = 0
    while nodes > 0 and end < _CHUNK_BYTES and depth >= 0 and not stopped(stop):
        nodes -= 1
        if 0 < wanted - depth <= min(stack.usable[depth, ROWS], stack.usable[depth, COLUMNS]):
            cell = best_cell(tables, stack, depth, room)
            is_forced = _is_alone(tables, stack, needs_queen, depth, cell)
            lemmas.below[depth] = _FORCED if is_forced else lemmas.height[0]
            put_queen(tables, stack, depth, cell)
            depth += 1
        else:
            assert depth < wanted  # or else there is a placement, and nothing to prove
            depth -= 1
            if depth >= 0:
                if lemmas.below[depth] != _FORCED:
                    end = _learn(out, end, stack.chosen, lemmas, depth)
                rule_out_chosen(tables, stack, depth)
    return text[:end], depth, nodes, after, kept


@helper
def _is_alone(
    tables: LineTables, stack: SearchStack, needs_queen: Array, depth: int, cell: int
) -> bool:
    """Whether the cell is the only live one in a line that needs a queen."""
    for family in (ROWS, COLUMNS):
        if needs_queen[family] and stack.counts[depth, tables.lines[cell, family]] == 1:
            return True
    return False


@helper
def _learn(out: _Output, end: int, chosen: Array, lemmas: _Lemmas, depth: int) -> int:
    """Write the lemma of the guess at this depth, delete those below it, and return the new end."""
    end = _write_guesses(out, end, chosen, lemmas, depth)
    for place in range(lemmas.below[depth], lemmas.height[0]):
        out.text[end] = _DELETE
        out.text[end + 1] = _SPACE
        end = _write_literal(out, end + 2, lemmas.cells[place])
        end = _write_guesses(out, end, chosen, lemmas, depth)
    lemmas.cells[lemmas.below[depth]] = chosen[depth]
    lemmas.height[0] = lemmas.below[depth] + 1
    return end


@helper
def _write_guesses(out: _Output, end: int, chosen: Array, lemmas: _Lemmas, depth: int) -> int:
    """End a clause with the guesses from this depth up."""
    for level in range(depth, -1, -1):
        if lemmas.below[level] != _FORCED:
            end = _write_literal(out, end, chosen[level])
    out.text[end] = _ZERO
    out.text[end + 1] = _NEWLINE
    return end + 2


@helper
def _write_literal(out: _Output, end: int, cell: int) -> int:
    for place in range(out.literals.shape[1]):
        if out.literals[cell, place] != 0:
            out.text[end] = out.literals[cell, place]
            end += 1
    return end
