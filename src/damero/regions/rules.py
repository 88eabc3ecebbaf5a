"""The rule: each row, column and region has one queen, and no two queens touch."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np

from damero.model.board import off_board_faults
from damero.model.cell import Array, Cell, among, as_cells
from damero.model.notes import Faults, Note, named_lines
from damero.regions.problem import Problem


def faults(problem: Problem, queens: Array) -> Faults:
    """All that keeps the queens from being a solution."""
    found = faults_so_far(problem, queens)
    if off_board_faults(problem.board, queens).total:
        return found
    return found.plus(Faults.of(_lacks(problem, as_cells(queens))))


def faults_so_far(problem: Problem, queens: Array) -> Faults:
    """What is wrong with the queens, however many more are to come."""
    outside = off_board_faults(problem.board, queens)
    if outside.total:
        return outside
    return Faults.of(_clashes(problem, as_cells(queens)))


def batch_faults(problem: Problem, batch: Array) -> Faults:
    """The faults of the first wrong placement in an M×K×2 array."""
    board, cells = problem.board, batch.reshape(-1, 2)
    outside = off_board_faults(board, cells)
    if outside.total or batch.shape[1] != board.rows:
        return outside if outside.total else faults(problem, batch[0])
    rows, cols = batch[..., 0], batch[..., 1]
    every = np.arange(board.rows, dtype=np.int64)
    wrong = among(cells, board.blocked).reshape(rows.shape).any(axis=1)
    wrong |= among(cells, board.pins).reshape(rows.shape).sum(axis=1) != len(board.pins)
    for units in (rows, cols, problem.regions.numbers[rows, cols]):
        wrong |= (np.sort(units) != every).any(axis=1)
    from_the_top = np.take_along_axis(cols, rows.argsort(), axis=1)
    wrong |= (abs(np.diff(from_the_top)) == 1).any(axis=1)
    return faults(problem, batch[wrong.argmax()]) if wrong.any() else Faults()


def _clashes(problem: Problem, queens: Sequence[Cell]) -> Iterator[Note]:
    board, numbers, name_of = problem.board, problem.regions.numbers, problem.regions.name_of
    times = Counter(queens)
    standing = sorted(times)
    yield from (Note("same-cell", [cell]) for cell in standing if times[cell] > 1)
    for pair in _pairs_with_the_same(lambda cell: cell.row, standing):
        yield Note("same-row", pair)
    for pair in _pairs_with_the_same(lambda cell: cell.col, standing):
        yield Note("same-column", pair)
    for pair in _pairs_with_the_same(numbers.item, standing):
        yield Note("same-region", pair, region=name_of(numbers.item(pair[0])))
    # Those that touch at a side share a row or a column, which has been said.
    for row, col in standing:
        for corner in ((row + 1, col - 1), (row + 1, col + 1)):
            if corner in times:
                yield Note("touching", [Cell(row, col), Cell(*corner)])
    yield from (Note("on-a-cross", [cell]) for cell in as_cells(board.blocked) if cell in times)


def _pairs_with_the_same(
    unit_of: Callable[[Cell], int], queens: Sequence[Cell]
) -> Iterator[tuple[Cell, Cell]]:
    sharing = defaultdict(list)
    for queen in queens:
        sharing[unit_of(queen)].append(queen)
    for in_one_unit in sharing.values():
        yield from combinations(in_one_unit, 2)


def _lacks(problem: Problem, queens: Sequence[Cell]) -> Iterator[Note]:
    board, numbers, name_of = problem.board, problem.regions.numbers, problem.regions.name_of
    every = set(range(len(numbers)))
    yield from (Note("missing-pin", [pin]) for pin in as_cells(board.pins) if pin not in queens)
    for axis in (0, 1):
        for line in sorted(every - {queen[axis] for queen in queens}):
            yield Note("no-queen", unit=named_lines(axis, [line]))
    for region in sorted(every - {numbers.item(queen) for queen in queens}):
        yield Note("no-queen", unit=name_of(region))
