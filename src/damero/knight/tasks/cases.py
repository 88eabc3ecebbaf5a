"""The problems of each of the knight's tasks, on a board of one side."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

import numpy as np

from damero.files.read import typed
from damero.judge.task import Case, Setup
from damero.judge.template import Given, Template
from damero.knight import rules
from damero.knight.definition import PUZZLE
from damero.knight.problem import Problem
from damero.knight.solvers.graph import reach
from damero.knight.solvers.portfolio import as_grid, as_path
from damero.knight.solvers.route import distances
from damero.model.board import CHESS_SIDE, Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.outcome import Solution

_IN_FOUR_LINES = Template("{from.file}\n{from.rank}\n{to.file}\n{to.rank}")
_NEAR = 3  # every cell within so many rows and columns of the centre is tried
# What passes for a move if lengths are only compared, or if the board is taken to wrap round.
_FAR_MISSES = ("a1 c5", "a1 e3", "h8 f4", "h8 d6", "a1 h8", "a1 g2", "a1 b7", "h3 a6", "h4 b6")
# So many are drawn in all, and at least so many for each size.
_CELLS, _JOURNEYS, _STARTS, _LEAST = 32, 32, 16, 4
_SHORT_ROUTE = 2
_LEAST_TOUR_SIDE = 5
_TIMES_FOR_ALL = 5


def ends_of(case: Case) -> tuple[Cell, Cell]:
    _, source, destination, _ = case.given
    assert source is not None
    assert destination is not None
    return source, destination


def has_ranks(case: Case) -> bool:
    return bool(case.problem.notation.ranks)


def _every_cell(side: int) -> list[Cell]:
    return [Cell(*pair) for pair in product(range(side), repeat=2)]


def _corners(side: int) -> list[Cell]:
    return [Cell(*pair) for pair in product((0, side - 1), repeat=2)]


def _from(setup: Setup, side: int, source: Cell | None, end: Cell | None = None) -> Problem:
    return Problem(Board(side), start=source, end=end, notation=setup.template.notation(side))


def _from_a1(cell: Cell) -> tuple[int, int]:
    """A sort key that puts the plainest input first."""
    return cell.col, -cell.row


def _some(setup: Setup, cells: list[Cell], count: int) -> list[Cell]:
    """A size's share of so many cells, or with `--all` every one."""
    count = len(cells) if setup.all else max(_LEAST, count // len(setup.sizes))
    return Random(len(cells)).sample(cells, min(count, len(cells)))


def pairs_of_cells(setup: Setup, side: int) -> list[Case]:
    """Each move, near misses, staying put, and cells on and past each edge."""
    board = Board(side)
    has_rim = setup.off_board or setup.template.text == _IN_FOUR_LINES.text
    rim = [Cell(*pair) for pair in product(range(-1, side + 1), repeat=2)]
    allowed = set(rim if has_rim else _every_cell(side))
    pairs = product(_every_cell(side), allowed) if setup.all else _chosen_pairs(side)
    cases = []
    for source, destination in {pair for pair in pairs if pair[0] in board and pair[1] in allowed}:
        # The character before `a` is no letter, so it is bad input as much as it is off the board.
        may_refuse = destination.col < 0 and setup.template.has_part("file")
        given, group = Given(side, source, destination), _kind_of_move(board, source, destination)
        key = (may_refuse, _from_a1(source), _from_a1(destination))
        cases.append((key, Case(given, _from(setup, side, source), group, may_refuse)))
    return [case for _, case in sorted(cases, key=lambda one: one[0])]


def _chosen_pairs(side: int) -> Iterator[tuple[Cell, Cell]]:
    low, high, last = side // 2 - 1, side // 2, side - 1
    centres = (Cell(high, low), Cell(low, high))  # d4 and e5
    edges = (Cell(0, low), Cell(last, high), Cell(high, 0), Cell(low, last))
    past_edges = (Cell(-1, low), Cell(side, high), Cell(high, -1), Cell(low, side))
    for source in (*centres, *_corners(side)):
        yield from ((source, cell) for cell in (source, *reach(source)))
    for destination in (*_corners(side), *edges, *past_edges):
        yield from ((cell, destination) for cell in reach(destination))
    for down, right in product(range(-_NEAR, _NEAR + 1), repeat=2):
        yield centres[0], Cell(high + down, low + right)
    for miss in _FAR_MISSES:
        source, destination = (typed.cell(name, CHESS_SIDE) for name in miss.split())
        yield source, destination


def _kind_of_move(board: Board, source: Cell, destination: Cell) -> str:
    if destination not in board:
        return "off-board"
    if source == destination:
        return "staying"
    if not rules.move(source, destination, board).legal:
        return "near-misses"
    return "edges" if {0, board.rows - 1} & {*source, *destination} else "moves"


def cells(setup: Setup, side: int) -> Iterator[Case]:
    """The corners, the centre, and others."""
    board, centre = Board(side), Cell(side // 2, (side - 1) // 2)
    for cell in sorted(
        {*_corners(side), centre, *_some(setup, _every_cell(side), _CELLS)}, key=_from_a1
    ):
        group = "middle" if all(one in board for one in reach(cell)) else "near-an-edge"
        yield Case(Given(side, cell), _from(setup, side, cell), group)


def journeys(setup: Setup, side: int) -> Iterator[Case]:
    """Routes of every length, and those from a corner that a board with no edges would shorten."""
    every, rng, last = _every_cell(side), Random(side), side - 1
    corner, centre = Cell(last, 0), Cell(side // 2, side // 2)
    cramped = [
        (corner, Cell(last - 1, 1)),
        (Cell(1, last - 1), Cell(0, last)),
        (corner, Cell(0, last)),
    ]
    pairs = {(corner, corner), (centre, centre), *cramped}
    pairs |= {(corner, cell) for cell in reach(corner)}
    sources = _some(setup, every, _JOURNEYS)
    pairs |= (
        set(product(every, every)) if setup.all else {(one, rng.choice(every)) for one in sources}
    )
    lengths = {
        pair: int(_distances(side, pair[0])[pair[1]]) for pair in pairs if pair[1] in Board(side)
    }
    for pair in sorted(lengths, key=lambda pair: (lengths[pair], *map(_from_a1, pair))):
        group = "short-routes" if lengths[pair] <= _SHORT_ROUTE else "long-routes"
        if pair[0] == pair[1]:
            group = "staying"
        elif pair in cramped:
            group = "from-a-corner"
        yield Case(Given(side, *pair), _from(setup, side, *pair), group)


@cache
def _distances(side: int, source: Cell) -> Array:
    return distances(Board(side), source, Budget())


def tours(setup: Setup, side: int) -> list[Case]:
    """The whole board, or some starts. On an odd side, only `--all` has those of the wrong colour.

    They have no tour, but plain backtracking takes from seconds to centuries to find that out.
    """
    if "from" not in setup.template.subjects:
        return [Case(Given(side), _from(setup, side, None))] * (_TIMES_FOR_ALL if setup.all else 1)
    starts, count = _every_cell(side), 0
    if side >= _LEAST_TOUR_SIDE:
        count = _STARTS * len(setup.sizes) // sum(size >= _LEAST_TOUR_SIDE for size in setup.sizes)
        if side % 2 == 1 and not setup.all:
            starts = [cell for cell in starts if sum(cell) % 2 == 0]
    chosen = sorted(_some(setup, starts, count))
    return [Case(Given(side, start), _from(setup, side, start)) for start in chosen]


def grids(setup: Setup, side: int) -> Iterator[Case]:
    """Tours from several starts, and near misses that each break one part of the rule."""
    shift = 1 - setup.template.base
    for seed in range(_TIMES_FOR_ALL if setup.all else 1):
        for group, grid in _grids(side, seed):
            yield Case(Given(side, grid=(grid - shift).tolist()), Problem(Board(side)), group)


@cache
def _grids(side: int, seed: int) -> list[tuple[str, Array]]:
    board, rng = Board(side), Random(seed * side + side)
    others = [cell for cell in _every_cell(side)[1:] if sum(cell) % 2 == 0]
    problems = [Problem(board, start=start) for start in (Cell(0, 0), *rng.sample(others, 2))]
    if side % 2 == 0:
        problems.append(Problem(board, closed=True))
    outcomes = [PUZZLE.solve(problem, Budget(seed=seed)) for problem in problems]
    right = [outcome.value for outcome in outcomes if isinstance(outcome, Solution)]
    found = [("tours", grid) for grid in right]

    path = as_path(right[0])
    # Turned round from some step on, a tour has just one jump that may be no move.
    broken = {
        step: np.concatenate([path[:step], path[step:][::-1]]) for step in range(3, len(path) - 2)
    }
    lengths = {step: sorted(np.abs(path[step - 1] - path[-1]).tolist()) for step in broken}
    wrong = [step for step in broken if lengths[step] != [rules.SHORT_LEG, rules.LONG_LEG]]
    straight = [step for step in wrong if lengths[step] == [0, rules.SHORT_LEG + rules.LONG_LEG]]
    for step in dict.fromkeys([rng.choice(wrong), *straight[:1]]):
        found.append(("bad-jumps", as_grid(board, broken[step])))
    found.append(("bad-jumps", np.arange(1, side * side + 1, dtype=np.int64).reshape(side, side)))

    open_paths = [as_path(grid) for grid in right if not rules.is_closed(grid, *rules.ends(grid))]
    for path in open_paths[:1]:  # its first cell goes last, or its last cell first
        found += [("bad-ends", as_grid(board, np.roll(path, shift, axis=0))) for shift in (-1, 1)]
    repeated = right[0].copy()  # every jump is a move, but the last number is missing
    last = as_cells(as_path(repeated))[-1]
    repeated[last] -= 2
    return [*found, ("bad-numbers", repeated)]
