"""The rule: no two queens share a line, and none stands on a blocked cell."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from damero.model.board import Board, off_board, off_board_faults
from damero.model.cell import Array, among, as_cells, distinct
from damero.model.notes import LISTED_FAULTS, Faults, Note
from damero.queens.problem import Problem

# Lines spread wider than this for each queen are sorted: a flag for each would take more room.
_FLAGS_PER_QUEEN = 16


def faults(problem: Problem, queens: Array) -> Faults:
    """All that keeps the queens from being a solution."""
    found, placed = faults_so_far(problem.board, queens), len(queens)
    if problem.is_partial:
        return found if placed else Faults.of([Note("wrong-number.none")])
    if placed == problem.wanted or len(off_board(problem.board, queens)):
        return found
    return found.plus(Faults.of([Note("wrong-number", placed=placed, wanted=problem.wanted)]))


def faults_so_far(board: Board, queens: Array) -> Faults:
    """What is wrong with the queens, however many there are to be."""
    outside = off_board_faults(board, queens)
    if outside.total:
        return outside
    found = Faults()
    if any(_repeats(lines) for _, lines in _families(queens)):
        found = _attacks(queens)
    return found.plus(
        Faults.at("on-blocked-cell", queens[among(queens, board.blocked)]),
        Faults.at("missing-pin", _missing_pins(board, queens)),
    )


def batch_faults(problem: Problem, batch: Array) -> Faults:
    """The faults of the first wrong placement in an M×K×2 array."""
    board, cells = problem.board, batch.reshape(-1, 2)
    outside = off_board_faults(board, cells)
    if outside.total:
        return outside
    on_blocked = among(cells, board.blocked).reshape(len(batch), -1)
    on_pin = among(cells, board.pins).reshape(len(batch), -1)
    wrong = on_blocked.any(axis=1) | (np.count_nonzero(on_pin, axis=1) != len(board.pins))
    for _, lines in _families(batch):
        wrong |= _equal_neighbours(lines).any(axis=1)
    # If none is wrong so far, the first stands for all in the number of its queens.
    judged = wrong.argmax() if wrong.any() else 0
    return faults(problem, batch[judged])


def attacked(cells: Array, queens: Array) -> Array:
    """For each cell, whether it shares a line with a queen."""
    shares_line = np.zeros(len(cells), bool)
    for (_, cell_lines), (_, queen_lines) in zip(_families(cells), _families(queens), strict=True):
        shares_line |= np.isin(cell_lines, queen_lines)
    return shares_line


def _families(queens: Array) -> Iterator[tuple[str, Array]]:
    """For each family of lines, the code of the fault of sharing one, and each queen's line."""
    rows, cols = queens[..., 0], queens[..., 1]
    yield "same-row", rows
    yield "same-column", cols
    yield "same-diagonal", rows - cols
    yield "same-diagonal", rows + cols


def _repeats(lines: Array) -> bool:
    """Whether any line comes twice."""
    if len(lines) < 2:
        return False
    span = int(lines.max() - lines.min()) + 1
    if span > _FLAGS_PER_QUEEN * len(lines):
        return bool(_equal_neighbours(lines).any())
    taken = np.zeros(span, bool)
    taken[lines % span] = True  # no two lines within the span have the same remainder
    return int(np.count_nonzero(taken)) < len(lines)


def _equal_neighbours(lines: Array) -> Array:
    """Whether each of a placement's sorted lines is the same as the next."""
    return np.asarray(np.diff(np.sort(lines)) == 0)


def _attacks(queens: Array) -> Faults:
    """A fault for each cell that has several queens, and for each pair of queens on a line."""
    standing = distinct(queens)
    found = Faults()
    if len(standing) < len(queens):
        cells, times = np.unique(queens, axis=0, return_counts=True)
        found = Faults.at("same-cell", cells[times > 1])
    for code, lines in _families(standing):
        found = found.plus(_pairs_on_lines(code, standing, lines))
    return found


def _pairs_on_lines(code: str, queens: Array, lines: Array) -> Faults:
    """A fault for each pair of queens that share a line of one family."""
    used_lines, sizes = np.unique(lines, return_counts=True)
    sizes = sizes.astype(np.int64)
    total = int((sizes * (sizes - 1) // 2).sum())

    def notes() -> Iterator[Note]:
        for line in used_lines[sizes > 1]:
            sharing = queens[lines == line][: LISTED_FAULTS + 1]  # enough to fill the list
            for pair in combinations(as_cells(sharing), 2):
                yield Note(code, pair)

    return Faults.of(notes(), total)


def _missing_pins(board: Board, queens: Array) -> Array:
    return board.pins[~among(board.pins, queens)]
