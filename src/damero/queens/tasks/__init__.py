"""The queens' homework, as a table of tasks. `reading` and `mistakes` have the rest."""

from collections.abc import Iterator
from itertools import product
from random import Random

from damero.judge.checkers import Count, Dialogue, EverySolution, OneSolution
from damero.judge.task import Case, Setup, Task
from damero.judge.template import Given
from damero.model.board import CHESS_SIDE, Board
from damero.model.cell import Cell
from damero.queens.definition import PUZZLE
from damero.queens.problem import Problem
from damero.queens.tasks import mistakes
from damero.queens.tasks.reading import Placements

# On the chess board: each group's least number of queens, its points, and how often each number is
# tried, as the first queen is random. Eight get one case for each cell that she may start on.
_CHESS_GROUPS = {
    "few-queens": (1, 2, 4),
    "more-queens": (4, 3, 5),
    "eight-queens": (8, 3, 64),
    "too-many-queens": (9, 2, 2),
}
_CHESS_TIMES_FOR_ALL = 16  # that makes 64 or more for each number that fits
_TIMES_FOR_ALL = 5
_POSITIONS, _LEAST_POSITIONS = 24, 4  # with a pin or blocked cells: in all, and for each size
_MOST_BLOCKED = 0.3  # of the cells
_MOST_SIDE_WITH_A_WALL = 8  # on a larger board, backtracking is slow to find a blocked line
_FREE, _BLOCKED = ".", "*"


def _on_the_chess_board(setup: Setup, wanted: int) -> list[Case]:
    group = [name for name, (least, _, _) in _CHESS_GROUPS.items() if least <= wanted][-1]
    times = _CHESS_GROUPS[group][-1] * (_CHESS_TIMES_FOR_ALL if setup.all else 1)
    return [Case(Given(wanted), Problem(Board(CHESS_SIDE), wanted), group)] * times


def _positions(setup: Setup, side: int) -> Iterator[Case]:
    """N queens on N×N: the empty board, or boards with the pin and the blocks of the input."""
    has_pin, has_blocks = (name in setup.template.subjects for name in ("from", "grid"))
    if not has_pin and not has_blocks:
        yield from [_position(setup, side, None, [])] * (_TIMES_FOR_ALL if setup.all else 1)
        return
    rng, cells = Random(side), [Cell(*pair) for pair in product(range(side), repeat=2)]
    count = max(_LEAST_POSITIONS, _POSITIONS // len(setup.sizes))
    count = min(max(count, len(cells)) if setup.all else count, len(cells))
    for number, pin in enumerate(sorted(rng.sample(cells, count))):
        others = [cell for cell in cells if cell != pin or not has_pin]
        blocked = rng.sample(others, round(_MOST_BLOCKED * len(others) * number / count))
        if number == count - 1 and side <= _MOST_SIDE_WITH_A_WALL:
            blocked = [cell for cell in others if cell.row == side // 2]
        yield _position(setup, side, pin if has_pin else None, blocked if has_blocks else [])


def _position(setup: Setup, side: int, pin: Cell | None, blocked: list[Cell]) -> Case:
    board = Board(side, blocked=blocked, pins=[pin] if pin else [])
    grid = [[_FREE] * side for _ in range(side)] if "grid" in setup.template.subjects else []
    for row, col in blocked:
        grid[row][col] = _BLOCKED
    problem = Problem(board, side, notation=setup.template.notation(side))
    return Case(Given(side, pin, grid=grid), problem)


_ON_ANY_BOARD = Task(
    "one",
    "{n}",
    "1-10",
    range(1, 101),
    _positions,
    OneSolution(Placements()),
    mistakes.of_one,
    optional=("from", "grid"),
    fixed_sizes=(8, 4, 6, 5, 7, 9, 10),
    harder={"input": "{n}\n{from.row} {from.col}"},
    validator="placement",
)
TASKS = (
    Task(
        "chess-board",
        "{n}",
        "1-10",
        range(1, 21),
        _on_the_chess_board,
        Dialogue(Placements(judges_each=True)),
        mistakes.on_the_chess_board,
        {name: points for name, (_, points, _) in _CHESS_GROUPS.items()},
        harder={"task": "one"},
        validator="placement",
        is_memorable=True,
    ),
    _ON_ANY_BOARD,
    _ON_ANY_BOARD._replace(
        name="all",
        sizes="1-8",
        bounds=range(1, 13),
        checker=EverySolution(Placements()),
        mistakes=mistakes.of_a_list,
        validator="placements",
    ),
    _ON_ANY_BOARD._replace(
        name="count",
        sizes="1-9",
        bounds=range(1, 17),
        checker=Count(PUZZLE),
        mistakes=mistakes.of_a_count,
        harder={"input": "{n}\n{grid}"},
        validator="",
        is_memorable=True,
    ),
)
