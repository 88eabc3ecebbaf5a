"""Plain reasons why a board has no such tour."""

import numpy as np

from damero.core.board import Board, free_cells, is_blocked
from damero.core.budget import Budget
from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note
from damero.engines.bits import lowest
from damero.engines.kernels import Kernel, quick, stopped
from damero.puzzles.knight import graph, rules
from damero.puzzles.knight.request import TourRequest


def at_a_glance(board: Board, request: TourRequest) -> Note | None:
    """Reasons that cost nothing for the board's area."""
    cells, (_, start, end) = free_cells(board), request
    for cell in (start, end):
        if cell and is_blocked(board, cell):
            return Note("on-blocked-cell", [cell])
    if cells < 1 + 3 * request.closed:
        return Note("too-few-cells", cells=cells)
    if start and end and cells > 1:
        if start == end:
            return Note("same-ends", [start])
        if request.closed and rules.move_faults(board, end, start).total:
            return Note("not-closed", [end, start])
    if cells == 1:
        return None
    rectangle = None if len(board.blocked) else _against_rectangle(board, request)
    return rectangle or _against_colours(board, request)


def _against_rectangle(board: Board, request: TourRequest) -> Note | None:
    short, long = sorted((board.rows, board.cols))
    if short <= 2:
        return Note("too-narrow", width=short)
    if short == 3 and request.closed and long in (4, 6, 8):
        return Note("schwenk", length=long)
    for axis, width in enumerate((board.rows, board.cols)):
        if width == 4 and request.closed:
            return Note("four-wide.closed")
        for cell in request.ends:
            if width == 4 and cell[axis] in (1, 2):
                return Note("four-wide.end", [cell])
    return None


def _against_colours(board: Board, request: TourRequest) -> Note | None:
    """Each move changes colour. "Light" is the colour of the top left cell."""
    area, dark_holes = board.rows * board.cols, int((board.blocked.sum(axis=1) % 2).sum())
    light, dark = (area + 1) // 2 - len(board.blocked) + dark_holes, area // 2 - dark_holes
    counts = {"more": max(light, dark), "fewer": min(light, dark)}
    if abs(light - dark) > (0 if request.closed else 1):
        return Note("colours.closed" if request.closed else "colours", **counts)
    colours = [sum(cell) % 2 for cell in request.ends]
    for cell, colour in zip(request.ends, colours, strict=True):
        if light != dark and colour != (dark > light):
            return Note("colours.end", [cell], **counts)
    if light == dark and colours in ([0, 0], [1, 1]):
        return Note("colours.same", request.ends, cells=light + dark)
    return None


def against_neighbours(free: Array, moves: Array, request: TourRequest) -> Note | None:
    neighbours = np.bitwise_count(moves)
    if alone := as_cells(np.argwhere(free & (neighbours == 0))[:1]):
        return Note("dead-end.alone", alone)
    dead = [c for c in as_cells(np.argwhere(neighbours == 1)[:5]) if c not in request.ends]
    if len(dead) <= request.loose_ends:
        return None
    if request.is_cycle:
        return Note("dead-end.closed", dead[:1])
    return Note("dead-end", dead[: request.loose_ends + 1])


def against_shape(free: Array, moves: Array, is_cycle: bool, budget: Budget) -> Note | None:
    """A board in pieces, or one whose parts meet in a single cell."""
    root, cols = int(free.argmax()), free.shape[1]
    arguments = moves.ravel(), graph.strides(cols), root
    reached, cut = _explore.search(budget, *arguments, small=free.size <= graph.SEARCHED_PLAINLY)
    if apart := as_cells(np.argwhere(free & ~reached.reshape(free.shape))[:1]):
        return Note("in-pieces", [Cell(*divmod(root, cols)), *apart])
    return Note("cut-cell", [Cell(*divmod(cut, cols))]) if is_cycle and cut >= 0 else None


@Kernel
def _explore(moves: Array, stride: Array, root: int, stop: Array) -> tuple[Array, int]:
    """Tarjan's depth-first search: the cells reached, and a cut cell or -1."""
    times = np.zeros(len(moves), np.int32)
    entered, low, trail = quick(times), quick(times.copy()), quick(times.copy())
    untried, stride = quick(moves.copy()), quick(stride)
    entered[root] = low[root] = clock = 1
    trail[0], depth, cut = root, 0, -1
    while depth >= 0 and not stopped(stop):
        cell = trail[depth]
        if untried[cell]:
            other = cell + stride[lowest(untried[cell])]
            untried[cell] &= untried[cell] - 1
            if entered[other]:
                low[cell] = min(low[cell], entered[other])
            else:
                depth, clock = depth + 1, clock + 1
                trail[depth], entered[other], low[other] = other, clock, clock
            continue
        depth -= 1
        if depth >= 0:
            parent = trail[depth]
            low[parent] = min(low[parent], low[cell])
            # The root is a cut cell only once it has a second child.
            if low[cell] >= entered[parent] and entered[cell] > 2:
                cut = parent
    return times > 0, cut


def forced(moves: Array, demand: Array, rounds: int = 30) -> tuple[Array, Array]:
    """The moves that are still possible and those that are forced, if each cell has its demand."""
    fixed = np.zeros_like(moves)
    for _ in range(rounds):
        needed = np.where(np.bitwise_count(moves) <= demand, moves, 0)
        needed |= graph.mirrored(needed) | fixed
        if np.array_equal(needed, fixed):
            break
        fixed = needed
        kept = np.where(np.bitwise_count(fixed) >= demand, fixed, moves)
        moves = kept & graph.mirrored(kept)
    return moves, fixed
