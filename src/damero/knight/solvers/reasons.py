"""Plain reasons why a board has no such tour. Each function gives one, or None if it sees none."""

import numpy as np

from damero.backends.bits import lowest
from damero.backends.kernels import Kernel, fast_view, stopped
from damero.knight.problem import Problem
from damero.knight.solvers import graph
from damero.model.board import Board, free_cells, is_blocked
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note

_SHORTEST_CYCLE_CELLS = 4
_SCHWENK_LENGTHS = (4, 6, 8)  # the even lengths at which three rows have no closed tour
_DEAD_ENDS_SOUGHT = 5  # with two chosen ends set aside, this still leaves more than a path has
_NO_CUT = -1
_ROOT_TIME = 1  # when the depth-first search enters its first cell; 0 is for cells not yet entered


def at_a_glance(problem: Problem) -> Note | None:
    """The reasons that need no grid, and so cost nothing for the board's area."""
    if reason := on_a_hole(problem):
        return reason
    cells = free_cells(problem.board)
    if cells < (_SHORTEST_CYCLE_CELLS if problem.closed else 1):
        return Note("too-few-cells", cells=cells)
    if cells == 1:
        return None
    return against_both_ends(problem) or _against_rectangle(problem) or against_colours(problem)


def on_a_hole(problem: Problem) -> Note | None:
    """A chosen end that is a hole."""
    holes = [cell for cell in problem.chosen if is_blocked(problem.board, cell)]
    return Note("on-blocked-cell", holes[:1]) if holes else None


def is_schwenks_exception(problem: Problem) -> bool:
    """Whether it is one of the three boards that his theorem excludes by search alone."""
    board = problem.board
    short, long = sorted((board.rows, board.cols))
    return problem.closed and short == 3 and long in _SCHWENK_LENGTHS and not len(board.blocked)


def against_both_ends(problem: Problem) -> Note | None:
    start, end = problem.start, problem.end
    if start is None or end is None:
        return None
    if start == end:
        return Note("same-ends", [start])
    if problem.closed and start not in graph.reach(end):
        return Note("not-closed", [end, start])
    return None


def _against_rectangle(problem: Problem) -> Note | None:
    """The theorems about narrow boards without holes."""
    board = problem.board
    if len(board.blocked):
        return None
    short, long = sorted((board.rows, board.cols))
    if short <= 2:
        return Note("too-narrow", width=short)
    if is_schwenks_exception(problem):
        return Note("schwenk", length=long)
    for axis, width in enumerate((board.rows, board.cols)):
        if width != 4:
            continue
        if problem.closed:
            return Note("four-wide.closed")
        for cell in problem.ends:
            if cell[axis] in (1, 2):  # one of the two inner lines
                return Note("four-wide.end", [cell])
    return None


def against_colours(problem: Problem) -> Note | None:
    """Each move changes colour, so a tour has as many light cells as dark, or one more of either.

    With one more, both its ends have that colour. With as many, its ends differ in colour.
    """
    light, dark = colour_counts(problem.board)
    counts = {"more": max(light, dark), "fewer": min(light, dark)}
    if problem.closed and light != dark:
        return Note("colours.closed", **counts)
    if abs(light - dark) > 1:
        return Note("colours", **counts)
    ends = problem.ends
    if light != dark:
        mostly_light = light > dark
        for cell in ends:
            if is_light(cell) != mostly_light:
                return Note("colours.end", [cell], **counts)
    elif len(ends) == 2 and is_light(ends[0]) == is_light(ends[1]):
        return Note("colours.same", ends, cells=light + dark)
    return None


def is_light(cell: Cell) -> bool:
    """Whether the cell has the colour of the top left one."""
    return (cell.row + cell.col) % 2 == 0


def colour_counts(board: Board) -> tuple[int, int]:
    """How many free cells are light, and how many are dark."""
    dark_holes = int(np.count_nonzero(board.blocked.sum(axis=1) % 2))
    dark = board.rows * board.cols // 2 - dark_holes
    return free_cells(board) - dark, dark


def _first_cells(grid: Array, most: int = 1) -> tuple[Cell, ...]:
    """The first cells, in reading order, at which the grid is true."""
    return as_cells(np.argwhere(grid)[:most])


def against_neighbours(free: Array, moves: Array, problem: Problem) -> Note | None:
    """A cell with no neighbour, or more cells with a single one than the tour has ends for."""
    neighbours = np.bitwise_count(moves)
    if alone := _first_cells(free & (neighbours == 0)):
        return Note("dead-end.alone", alone)
    dead_ends = _first_cells(neighbours == 1, _DEAD_ENDS_SOUGHT)
    unchosen = [cell for cell in dead_ends if cell not in problem.ends]
    if len(unchosen) <= problem.loose_ends:
        return None
    if problem.is_cycle:
        return Note("dead-end.closed", unchosen[:1])
    return Note("dead-end", unchosen[: problem.loose_ends + 1])


def against_crowding(fixed: Array, demand: Array) -> Note | None:
    """A cell with more forced moves than it can have links."""
    if crowded := _first_cells(np.bitwise_count(fixed) > demand):
        return Note("forced-moves.crowded", crowded)
    return None


def against_shape(free: Array, moves: Array, is_cycle: bool, budget: Budget) -> Note | None:
    """A board in pieces or, for a cycle, one whose parts meet in a single cell."""
    cols = free.shape[1]
    root = int(free.argmax())
    small = free.size <= graph.PLAIN_SEARCH_CELLS
    reached, cut = _explore.search(budget, moves.ravel(), graph.strides(cols), root, small=small)
    if apart := _first_cells(free & ~reached.reshape(free.shape)):
        return Note("in-pieces", [graph.cell_at(root, cols), *apart])
    if is_cycle and cut != _NO_CUT:
        return Note("cut-cell", [graph.cell_at(cut, cols)])
    return None


@Kernel
def _explore(moves: Array, stride: Array, root: int, stop: Array) -> tuple[Array, int]:
    """Whether each cell can be reached from the root, and a cell that cuts the board in two.

    This is Tarjan's depth-first search. A cell is a cut if nothing in the branch of one of its
    children has a move to a cell that was entered before it.
    """
    times = np.zeros(len(moves), np.int32)
    entered = fast_view(times)
    earliest = fast_view(times.copy())  # the least time of entry that a cell's branch has a move to
    trail = fast_view(times.copy())  # the cells from the root to the current one
    untried, stride = fast_view(moves.copy()), fast_view(stride)

    entered[root] = earliest[root] = clock = _ROOT_TIME
    trail[0] = root
    depth = 0
    cut = _NO_CUT
    while depth >= 0 and not stopped(stop):
        cell = trail[depth]
        if untried[cell]:
            other = cell + stride[lowest(untried[cell])]
            untried[cell] &= untried[cell] - 1
            if entered[other]:
                earliest[cell] = min(earliest[cell], entered[other])
            else:
                depth += 1
                clock += 1
                trail[depth] = other
                entered[other] = earliest[other] = clock
            continue
        depth -= 1
        if depth >= 0:
            parent = trail[depth]
            earliest[parent] = min(earliest[parent], earliest[cell])
            # The root is a cut only once it has a second child, so its first does not count.
            if earliest[cell] >= entered[parent] and entered[cell] > _ROOT_TIME + 1:
                cut = parent
    return times > 0, cut


def no_way_on(problem: Problem) -> Note:
    """What a complete search from the played moves has shown, if it found nothing."""
    key = "no-tour.played.closed" if problem.is_cycle else "no-tour.played"
    return Note(key, problem.played[-1:], left=free_cells(problem.board) - len(problem.played))
