"""The knight's homework, as a table of tasks. `moves` and `tours` judge the answers."""

from damero.judge.checkers import OneSolution, YesOrNo
from damero.judge.task import Task
from damero.knight.tasks import cases, mistakes, moves, tours

_SIDES = range(3, 27)  # up to the last letter
_A_TOUR = (
    r"(?<!closed )(?<!closed knight's )(?:tour|path|walk|recorrido|paseo|vuelta|camino|ruta)\b"
    r"(?! cerrad)"
)
TASKS = (
    Task(
        "move",
        "{from.file}\n{from.rank}\n{to.file}\n{to.rank}",
        "8",
        _SIDES,
        cases.pairs_of_cells,
        YesOrNo(moves.move_faults, moves.move_explained),
        mistakes.of_a_move,
        {"moves": 3, "edges": 2, "near-misses": 2, "staying": 1, "off-board": 2},
        options=("off_board",),
    ),
    Task(
        "moves",
        "{from}",
        "8",
        _SIDES,
        cases.cells,
        moves.Reach(),
        mistakes.of_reach,
        {"middle": 4, "near-an-edge": 6},
        validator="cells",
    ),
    Task(
        "distance",
        "{from}\n{to}",
        "8",
        _SIDES,
        cases.journeys,
        moves.Distance(),
        mistakes.of_a_distance,
        {"staying": 1, "short-routes": 3, "long-routes": 4, "from-a-corner": 2},
    ),
    Task(
        "tour",
        "{n}",
        "3-5",
        range(1, 51),
        cases.tours,
        OneSolution(tours.Tours()),
        mistakes.of_a_tour,
        optional=("from",),
        fixed_sizes=(8, 5, 6, 7),
        harder={"input": "{n}\n{from.row} {from.col}"},
        validator="tour",
    ),
    Task(
        "check",
        "{n}\n{grid}",
        "5-8",
        range(5, 31),
        cases.grids,
        YesOrNo(tours.grid_faults, tours.grid_explained, _A_TOUR),
        mistakes.of_a_check,
        {"tours": 4, "bad-jumps": 3, "bad-ends": 2, "bad-numbers": 1},
        fixed_sizes=(8, 5, 6),
    ),
)
