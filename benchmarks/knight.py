"""Building and finding tours."""

import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
from ortools.sat.python import cp_model

from benchmarks.measure import Cost, Row, call, damero, faster, in_t, within
from benchmarks.warm import load_kernels
from damero import Board, Impossible, knight

FIFTY = Path(__file__).parents[1] / "tests" / "data" / "knight" / "boards" / "holes-50x50.txt"


def edges(board: Board) -> list[tuple[int, int]]:
    holes = set(map(tuple, board.blocked.tolist()))
    cells = (cell for cell in np.ndindex(board.rows, board.cols) if cell not in holes)
    node = {cell: number for number, cell in enumerate(cells)}
    steps = (1, -2), (1, 2), (2, -1), (2, 1)
    pairs = (((r, c), (r + down, c + right)) for r, c in node for down, right in steps)
    return [(node[a], node[b]) for a, b in pairs if b in node]


def cp_sat(board: Board) -> None:
    model = cp_model.CpModel()
    arcs = [arc for edge in edges(board) for arc in (edge, edge[::-1])]
    model.add_circuit([(*arc, model.new_bool_var("")) for arc in arcs])
    solver = cp_model.CpSolver()
    solver.parameters.linearization_level, solver.parameters.num_workers = 0, 1
    assert solver.solve(model) == cp_model.OPTIMAL


def with_holes(side: int, seed: int) -> Board:
    """5% of each colour, drawn again until no plain reason rules a closed tour out."""
    colours = np.indices((side, side)).sum(axis=0) % 2
    for attempt in count():
        rng = np.random.default_rng([seed, attempt])
        holes = [rng.permutation(np.argwhere(colours == c))[: side**2 // 40] for c in (0, 1)]
        board = Board(side, blocked=np.concatenate(holes))
        if not isinstance(knight.tour(board, closed=True), Impossible):
            return board
    raise AssertionError


def rows() -> Iterator[Row]:
    load_kernels("knight")
    with tempfile.TemporaryDirectory() as scratch:
        out, costs = f"--out {scratch}/tour.npy", []
        for line in ("knight tour 10000 --closed", "knight tour 9999x10001 --start 4321,5679"):
            costs.append(damero(f"{line} {out}"))
            yield in_t(f"`{line}`, to `.npy`", costs[-1], 1, 1024)
        small = damero(f"knight tour 3000 --closed {out}")
    ours, theirs = Cost(max(costs).seconds / 100), Cost(small.seconds / 9)
    yield within("the slower of those, for a million cells", ours, "3000×3000", theirs, 1.5)

    board = knight.tour(FIFTY).board
    ours = call(lambda: knight.tour(board, closed=True).closed)
    yield faster(
        "closed tour of 50×50, 5% holes", ours, "CP-SAT", call(lambda: cp_sat(board), 1), 100
    )
    boards = [with_holes(1000, seed) for seed in range(3)]
    worst = max(call(lambda b=b: knight.tour(b, closed=True).closed, 1) for b in boards)
    yield in_t("closed tour of 1000×1000, 5% holes, worst of 3 boards", worst, 2)
