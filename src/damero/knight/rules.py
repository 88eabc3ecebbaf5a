"""The rules: what is wrong with a move, a route or a tour.

Every check takes the knight's move from `move.move`. Those that judge whole arrays use the offsets
that it accepts. The solvers have a table of their own, so a slip in theirs is caught here.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, can_compile, read_only
from damero.backends.policy import prefers_compiled
from damero.knight.problem import Problem
from damero.model.board import (
    Board,
    free_cells,
    free_grid,
    is_blocked,
    off_board_faults,
    require_inside,
)
from damero.model.cell import Array, Cell, among, as_cells, as_pairs
from damero.model.notes import LISTED_FAULTS, Faults, Note, quoted

FIRST = 0  # the number of the first row, and of the first column
SHORT_LEG = 1
LONG_LEG = 2


class Move(NamedTuple):
    two_up: bool
    two_down: bool
    two_left: bool
    two_right: bool
    on_the_board: bool
    legal: bool


def move(source: Cell, destination: Cell, board: Board) -> Move:
    rows_down = destination.row - source.row
    cols_right = destination.col - source.col
    one_sideways = abs(cols_right) == SHORT_LEG
    one_up_or_down = abs(rows_down) == SHORT_LEG

    two_up = rows_down == -LONG_LEG and one_sideways
    two_down = rows_down == LONG_LEG and one_sideways
    two_left = cols_right == -LONG_LEG and one_up_or_down
    two_right = cols_right == LONG_LEG and one_up_or_down
    on_the_board = _is_on(source, board) and _is_on(destination, board)

    legal = (two_up or two_down or two_left or two_right) and on_the_board
    return Move(two_up, two_down, two_left, two_right, on_the_board, legal)


def _is_on(cell: Cell, board: Board) -> bool:
    return FIRST <= cell.row < board.rows and FIRST <= cell.col < board.cols


_COMPILED_CELLS = 2**20  # from here on, one compiled pass is worth loading
_BATCH_CELLS = 2**20  # searched at a time, so that no second grid is needed
_NO_ROUTE = 2**32 - 1  # a distance of -1 read as unsigned, which makes it the greatest
_LOW_32_BITS = 2**32 - 1

# The moves from the centre of a small board, which has a rim of cells that are out of reach.
_RIM = LONG_LEG + 1
_SAMPLE_SIDE = 2 * _RIM + 1


def _legal_from_centre() -> Array:
    """A grid that is true wherever `move` lets a knight go from its centre."""
    board = Board(_SAMPLE_SIDE)
    legal = np.zeros((board.rows, board.cols), bool)
    for row, col in np.ndindex(legal.shape):
        legal[row, col] = move(Cell(_RIM, _RIM), Cell(row, col), board).legal
    return legal


_LEGAL = _legal_from_centre()
_OFFSETS = tuple((row - _RIM, col - _RIM) for row, col in np.argwhere(_LEGAL).tolist())


def _is_move(source: Cell, destination: Cell) -> bool:
    """Whether two cells are a knight's move apart, on a board without edges."""
    return (destination.row - source.row, destination.col - source.col) in _OFFSETS


def _are_moves(path: Array) -> Array:
    """For each step of a path, whether it is a knight's move."""
    offsets = np.diff(path, axis=0)
    offsets.clip(-_RIM, _RIM, out=offsets)  # a longer step lands on the rim
    offsets += _RIM
    return np.asarray(_LEGAL.take(offsets[:, 0] * _SAMPLE_SIDE + offsets[:, 1]))


def move_faults(board: Board, source: Cell, destination: Cell) -> Faults:
    """What keeps the knight from going from one cell to another in one move."""
    return Faults.of(_against_move(board, source, destination))


def _against_move(board: Board, source: Cell, destination: Cell) -> Iterator[Note]:
    if not move(source, destination, board).on_the_board:
        outside = destination if source in board else source
        yield Note("off-board", [outside], board=board)
    if source == destination:
        yield Note("not-a-move.still", [source, destination])
    elif not _is_move(source, destination):
        rows, cols = abs(destination.row - source.row), abs(destination.col - source.col)
        yield Note("not-a-move", [source, destination], rows=rows, cols=cols)
    if is_blocked(board, source):
        yield Note("on-blocked-cell", [source])
    if destination != source and is_blocked(board, destination):
        yield Note("on-blocked-cell", [destination])


def _step_faults(board: Board, path: Array, steps: Array) -> Faults:
    """Cells with consecutive step numbers that are not a move apart, and cells that are holes."""
    broken = np.flatnonzero(~_are_moves(path) & (np.diff(steps) == 1))
    notes = (
        Note("illegal-step", as_cells(path[k : k + 2]), step=steps[k], next=steps[k + 1])
        for k in broken
    )
    holes = path[among(path, board.blocked)]
    return Faults.of(notes, len(broken)).plus(Faults.at("on-blocked-cell", holes))


def _steps_along(path: Array) -> Array:
    return np.arange(1, len(path) + 1, dtype=np.int64)


def walk_faults(board: Board, path: Array) -> Faults:
    """The steps of a path that are not moves, and its cells that are holes or come twice."""
    require_inside(board, path)
    in_reading_order = path[np.lexsort((path[:, 1], path[:, 0]))]
    earlier, later = in_reading_order[:-1], in_reading_order[1:]
    repeated = later[(later == earlier).all(axis=1)]
    return _step_faults(board, path, _steps_along(path)).plus(Faults.at("repeated-cell", repeated))


def route_faults(board: Board, path: Array, start: Cell, goal: Cell) -> Faults:
    """What keeps a path from being a route from the start to the goal, of whatever length."""
    outside = off_board_faults(board, path)
    if outside.total:
        return outside
    faults = _step_faults(board, path, _steps_along(path))
    if as_cells(path[[0, -1]]) != (start, goal):
        return faults.plus(Faults.of([Note("wrong-end")]))
    return faults


def distance_faults(board: Board, distances: Array, start: Cell) -> Faults:
    """The cells of an int32 grid that do not hold their distance from the start, or -1 for none.

    A grid is right if the start holds 0 and each free cell one more than its nearest neighbour.
    """
    padded = np.pad(distances, LONG_LEG, constant_values=-1).view(np.uint32)
    nearest = np.full(distances.shape, _NO_ROUTE - 1, np.uint32)  # so that one more is no route
    for down, right in _OFFSETS:
        top, left = LONG_LEG + down, LONG_LEG + right
        np.minimum(nearest, padded[top : top + board.rows, left : left + board.cols], out=nearest)
    expected = np.add(nearest, 1, out=nearest)
    expected[*board.blocked.T] = _NO_ROUTE
    expected[start] = 0
    return Faults.at("wrong-distance", np.argwhere(expected.view(np.int32) != distances))


def missing_faults(board: Board, visited: Array) -> Faults:
    """The free cells at which the grid `visited` is false."""
    missing = np.flatnonzero(free_grid(board) & ~visited)
    notes = (Note("missing-cell", [Cell(*divmod(int(place), board.cols))]) for place in missing)
    return Faults.of(notes, len(missing))


def faults(problem: Problem, numbers: Array) -> Faults:
    """All that keeps a grid of step numbers from being a solution."""
    found = tour_faults(problem.board, numbers)
    return found if found.total else condition_faults(problem, numbers)


def condition_faults(problem: Problem, numbers: Array) -> Faults:
    """A fault for each way in which a tour does not keep the problem's ends or its clues."""
    if not (problem.closed or problem.chosen or problem.played or problem.clues):
        return Faults()  # which spares reading the whole grid for its ends
    first, last = ends(numbers)
    notes = []
    if problem.start is not None and problem.start != first:
        notes.append(Note("wrong-end.first", [first, problem.start]))
    if problem.end is not None and problem.end != last:
        notes.append(Note("wrong-end.last", [last, problem.end]))
    if problem.closed and not is_closed(numbers, first, last):
        notes.append(Note("not-closed", [last, first]))
    strayed = [cell for step, cell in enumerate(problem.played, 1) if numbers[cell] != step]
    if strayed:
        notes.append(Note("wrong-end", strayed))
    for cell, step in problem.clues:
        if numbers[cell] != step:
            notes.append(Note("changed-clue", [cell], clue=step, number=numbers[cell]))
    return Faults.of(notes)


def played_fault(problem: Problem) -> Note | None:
    """The first thing that is wrong with the played moves themselves."""
    board, played = problem.board, problem.played
    found = walk_faults(board, as_pairs(played))
    if found.total:
        return found.first[0]
    if len(played) > 1 and problem.end in played[: free_cells(board) - 1]:
        return Note("end-too-soon", [cell for cell in played if cell == problem.end])
    return None


def tour_faults(board: Board, numbers: Array) -> Faults:
    """What keeps a grid of step numbers, with 0 where the knight never is, from being a tour."""
    last = free_cells(board)
    if _passes_quickly(board, numbers, last):
        return Faults()
    out_of_range = _range_faults(numbers, last)
    path, steps = _in_step_order(numbers, last)
    return out_of_range.plus(
        _repeat_faults(path, steps),
        _gap_faults(steps),
        _step_faults(board, path, steps),
        missing_faults(board, numbers != 0),
    )


def _range_faults(numbers: Array, last: int) -> Faults:
    """The cells whose numbers are negative or beyond the last step."""
    cells = np.argwhere((numbers < 0) | (numbers > last))
    notes = (
        Note("bad-step-number", [cell], number=quoted(numbers[cell]), last=last)
        for cell in as_cells(cells[:LISTED_FAULTS])
    )
    return Faults.of(notes, len(cells))


def _in_step_order(numbers: Array, last: int) -> tuple[Array, Array]:
    """The cells that hold a step from 1 to the last, sorted by step, and those steps."""
    cells = np.argwhere((numbers > 0) & (numbers <= last))
    steps = numbers[*cells.T].astype(np.int64)
    order = np.argsort(steps, kind="stable")
    return cells[order], steps[order]


def _repeat_faults(path: Array, steps: Array) -> Faults:
    """The pairs of cells that hold the same step."""
    repeats = np.flatnonzero(np.diff(steps) == 0)
    notes = (Note("repeated-number", as_cells(path[k : k + 2]), number=steps[k]) for k in repeats)
    return Faults.of(notes, len(repeats))


def _gap_faults(steps: Array) -> Faults:
    """The steps that no cell holds, though a later one is there."""
    absent = np.flatnonzero(np.bincount(steps)[1:] == 0) + 1
    return Faults.of((Note("missing-number", number=number) for number in absent), len(absent))


def batch_faults(problem: Problem, paths: Array) -> Faults:
    """A fault if any of M paths, given as an M×K×2 array, is no solution."""
    board, closed, start, end = problem.board, problem.closed, problem.start, problem.end
    free = np.argwhere(free_grid(board))
    cells = paths.reshape(-1, 2)
    places = np.sort(np.ravel_multi_index((paths[..., 0], paths[..., 1]), (board.rows, board.cols)))
    covers = paths.shape[1] == len(free) and (places == free @ (board.cols, 1)).all()
    # The step from one path's last cell to the next path's first is no part of either.
    steps = np.append(_are_moves(cells), True).reshape(paths.shape[:2])[:, :-1]
    firsts, lasts = paths[:, 0], paths[:, -1]
    is_right = [
        covers,
        steps.all(),
        start is None or (firsts == start).all(),
        end is None or (lasts == end).all(),
        all((paths[:, step - 1] == cell).all() for cell, step in problem.clues),
        not closed or _are_moves(paths[:, [0, -1]].reshape(-1, 2))[::2].all(),
    ]
    return Faults() if all(is_right) else Faults.of([Note("wrong-tour-in-list")])


def _passes_quickly(board: Board, numbers: Array, last: int) -> bool:
    """Whether one compiled pass shows that a large grid is a tour. False proves nothing."""
    is_large = prefers_compiled(numbers.size, _COMPILED_CELLS)
    if not is_large or numbers.dtype != np.int32 or not can_compile():
        return False
    holes_are_empty = not numbers[*board.blocked.T].any()
    return holes_are_empty and _is_chain(read_only(np.ascontiguousarray(numbers)), last)


@Kernel
def _is_chain(numbers: Array, last: int) -> bool:
    """Whether some cell holds 1, and each number below the last has the next one a move away.

    Then there is a path through `last` different cells, which is all the free ones. The loops
    along a row have no branches, which makes them three times as fast when compiled.
    """
    rows, cols = numbers.shape
    passed = np.empty(cols, np.int32)  # for each cell of a row: it needs no next number, or has it
    started = False
    for row in range(rows):
        here = numbers[row]
        for col in range(cols):
            passed[col] = (here[col] == 0) | (here[col] == last)
            started |= here[col] == 1
        for down, right in _OFFSETS:
            if not 0 <= row + down < rows:
                continue
            first = max(0, -right)  # the first column from which this move stays on the board
            sources, sources_passed = here[first:], passed[first:]
            targets = numbers[row + down, first + right :]
            for k in range(cols - abs(right)):
                # Cut to 32 bits, the difference takes half the vector registers.
                difference = (int(targets[k]) - int(sources[k])) & _LOW_32_BITS
                sources_passed[k] |= difference == 1
        if passed.min() == 0:
            return False
    return started


def ends(numbers: Array) -> tuple[Cell, Cell]:
    """The first and the last cell of a tour, given as a grid of step numbers."""
    flat = numbers.ravel()
    last_step = int(flat.max())
    cell_of: dict[int, Cell] = {}
    for offset in range(0, len(flat), _BATCH_CELLS):
        batch = flat[offset : offset + _BATCH_CELLS]
        for place in np.flatnonzero((batch == 1) | (batch == last_step)).tolist():
            cell_of[int(batch[place])] = Cell(*divmod(offset + place, numbers.shape[1]))
        if 1 in cell_of and last_step in cell_of:
            break
    first = cell_of.get(1, Cell(0, 0))  # a board that is all holes has no step 1
    return first, cell_of[last_step]


def is_closed(numbers: Array, first: Cell, last: Cell) -> bool:
    """Whether a tour with these ends is closed. One move there and back does not count."""
    return bool(numbers[last] > 2) and _is_move(last, first)


def is_semi_magic(numbers: Array) -> bool:
    """Whether all the rows have one sum, and all the columns have one sum."""
    return all(np.ptp(numbers.sum(axis, np.int64)) == 0 for axis in (0, 1))
