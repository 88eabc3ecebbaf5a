"""The rules: what is wrong with a move, a route or a tour."""

from collections.abc import Iterator

import numpy as np

from damero.core.board import Board, free_grid, is_blocked, off_board_faults, require_inside
from damero.core.cell import Array, Cell, among, as_cells
from damero.core.notes import LISTED_FAULTS, Faults, Note, quoted
from damero.engines.kernels import Kernel, can_compile
from damero.puzzles.knight.move import move

_COMPILED_CELLS = 2**20  # from here on, one compiled pass is worth loading


def move_faults(board: Board, source: Cell, destination: Cell) -> Faults:
    return Faults.of(_against(board, source, destination))


def _against(board: Board, source: Cell, destination: Cell) -> Iterator[Note]:
    parts = move(source, destination, board)
    if not parts.on_the_board:
        yield Note("off-board", [destination if source in board else source], board=board)
    if source == destination:
        yield Note("not-a-move.still", [source, destination])
    elif not (parts.two_up or parts.two_down or parts.two_left or parts.two_right):
        rows, cols = abs(destination.row - source.row), abs(destination.col - source.col)
        yield Note("not-a-move", [source, destination], rows=rows, cols=cols)
    for cell in dict.fromkeys((source, destination)):
        if is_blocked(board, cell):
            yield Note("on-blocked-cell", [cell])


def _illegal(path: Array) -> Array:
    """For each step of a path, whether it is not a knight's move."""
    down, across = abs(np.diff(path, axis=0)).T
    return np.asarray(~((down == 1) & (across == 2) | (down == 2) & (across == 1)))


def _step_faults(board: Board, path: Array, numbers: Array) -> Faults:
    """Steps between consecutive numbers that are not moves, and cells that are holes."""
    broken = np.flatnonzero(_illegal(path) & (np.diff(numbers) == 1))
    notes = (
        Note("illegal-step", as_cells(path[k : k + 2]), step=numbers[k], next=numbers[k + 1])
        for k in broken
    )
    holes = path[among(path, board.blocked)]
    return Faults.of(notes, len(broken)).plus(Faults.at("on-blocked-cell", holes))


def walk_faults(board: Board, path: Array) -> Faults:
    """Steps that are not moves, and cells that are holes or come twice."""
    require_inside(board, path)
    ranked = path[np.lexsort(path.T[::-1])]
    again = ranked[1:][(ranked[1:] == ranked[:-1]).all(axis=1)]
    steps = _step_faults(board, path, np.arange(1, len(path) + 1, dtype=np.int64))
    return steps.plus(Faults.at("repeated-cell", again))


def route_faults(board: Board, path: Array, start: Cell, goal: Cell) -> Faults:
    if (outside := off_board_faults(board, path)).total:
        return outside
    ends = [Note("wrong-end")] * (as_cells(path[[0, -1]]) != (start, goal))
    return _step_faults(board, path, np.arange(1, len(path) + 1, dtype=np.int64)).plus(
        Faults.of(ends)
    )


def distance_faults(board: Board, distances: Array, start: Cell) -> Faults:
    """Each free cell is one further than its nearest neighbour; a negative number is no route."""
    padded = np.pad(distances, 2, constant_values=-1).view(np.uint32)  # where -1 is the greatest
    nearest = np.full(distances.shape, 2**32 - 2, np.uint32)
    for down, right in np.ndindex(5, 5):
        if abs((down - 2) * (right - 2)) == 2:
            np.minimum(nearest, padded[down:, right:][: board.rows, : board.cols], out=nearest)
    nearest += 1
    nearest[*board.blocked.T], nearest[start] = 2**32 - 1, 0
    return Faults.at("wrong-distance", np.argwhere(nearest.view(np.int32) != distances))


def missing_faults(board: Board, visited: Array) -> Faults:
    missing = (free_grid(board) & ~visited).ravel()
    first = np.unravel_index(np.flatnonzero(missing)[:LISTED_FAULTS], visited.shape)
    return Faults.at("missing-cell", np.transpose(first))._replace(total=int(missing.sum()))


def tour_faults(board: Board, numbers: Array) -> Faults:
    """What keeps a grid of step numbers, with 0 where the knight never is, from being a tour."""
    last = numbers.size - len(board.blocked)
    if numbers.size >= _COMPILED_CELLS and numbers.dtype == np.int32 and can_compile():
        holes_empty = not numbers[*board.blocked.T].any()
        if holes_empty and _is_chain(np.ascontiguousarray(numbers), last):
            return Faults()
    wild = np.argwhere((numbers < 0) | (numbers > last))
    notes = (
        Note("bad-step-number", [Cell(*cell)], number=quoted(numbers[*cell]), last=last)
        for cell in wild[:LISTED_FAULTS].tolist()
    )
    path = np.argwhere((numbers > 0) & (numbers <= last))
    steps = numbers[*path.T].astype(np.int64)
    ranked = np.argsort(steps, kind="stable")
    path, steps = path[ranked], steps[ranked]
    twice = np.flatnonzero(np.diff(steps) == 0)
    absent = np.flatnonzero(np.bincount(steps)[1:] == 0) + 1
    return Faults.of(notes, len(wild)).plus(
        Faults.of(
            (Note("repeated-number", as_cells(path[k : k + 2]), number=steps[k]) for k in twice),
            len(twice),
        ),
        Faults.of((Note("missing-number", number=number) for number in absent), len(absent)),
        _step_faults(board, path, steps),
        missing_faults(board, numbers != 0),
    )


@Kernel
def _is_chain(numbers: Array, last: int) -> bool:
    """Whether some cell holds 1, and each number below the last has the next one a move away.

    Then there is a path through `last` different cells, which is all the free ones.
    """
    rows, cols = numbers.shape
    followed, started = np.empty(cols, np.int32), False
    for row in range(rows):
        here = numbers[row]
        for col in range(cols):
            followed[col] = (here[col] == 0) | (here[col] == last)
            started |= here[col] == 1
        for other in range(max(0, row - 2), min(rows, row + 3)):
            reach = min(cols, 3 - abs(other - row)) if other != row else cols
            for mine, theirs in ((0, reach), (reach, 0)):
                source, target, marks = here[mine:], numbers[other, theirs:], followed[mine:]
                for col in range(cols - reach):
                    # Cut to 32 bits, the difference takes half the vector registers.
                    marks[col] |= ((int(target[col]) - int(source[col])) & 0xFFFFFFFF) == 1
        if followed.min() == 0:
            return False
    return started


def ends(numbers: Array) -> tuple[Cell, Cell]:
    """The first and the last cell of a tour."""
    flat, found = numbers.ravel(), {1: 0}
    last = int(flat.max())
    for top in range(0, len(flat), _COMPILED_CELLS):
        block = flat[top : top + _COMPILED_CELLS]
        for place in np.flatnonzero((block == 1) | (block == last)).tolist():
            found[int(block[place])] = top + place
        if len(found) == 2 and flat[found[1]] == 1:
            break
    return Cell(*divmod(found[1], numbers.shape[1])), Cell(*divmod(found[last], numbers.shape[1]))


def is_closed(numbers: Array, first: Cell, last: Cell) -> bool:
    return bool(numbers[last] > 2 and not _illegal(np.array([last, first], np.int64))[0])


def is_semi_magic(numbers: Array) -> bool:
    return all(np.ptp(numbers.sum(axis, np.int64)) == 0 for axis in (0, 1))
