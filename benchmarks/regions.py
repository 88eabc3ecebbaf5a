"""Queens on coloured regions: the community's puzzles against CP-SAT, and making new ones."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.measure import CSPLIB, Row, call, damero, faster, in_t
from damero import regions

COMMUNITY = CSPLIB / "regions" / "community.json"
LEVELS = ("easy", "medium", "hard")
SEEDS = range(5)


def is_unique_by_cp_sat(grid: list[str]) -> bool:
    """Solve it on one worker, forbid that solution, and solve it again."""
    from ortools.sat.python import cp_model

    model, side = cp_model.CpModel(), len(grid)
    queens = {(row, col): model.new_bool_var("") for row in range(side) for col in range(side)}
    units = defaultdict(list)
    for (row, col), queen in queens.items():
        for unit in (("row", row), ("column", col), ("region", grid[row][col])):
            units[unit].append(queen)
        if row > 0 and col > 0:
            model.add_at_most_one(queens[r, c] for r in (row - 1, row) for c in (col - 1, col))
    for unit in units.values():
        model.add_exactly_one(unit)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    assert solver.solve(model) == cp_model.OPTIMAL
    model.add_bool_or(~queen for queen in queens.values() if solver.value(queen))
    return solver.solve(model) == cp_model.INFEASIBLE


def of_the_community() -> Iterator[Row]:
    puzzles = json.loads(COMMUNITY.read_text(encoding="utf-8"))

    def ours() -> None:
        for puzzle in puzzles:
            found = regions.place(puzzle["grid"])
            assert (found.unique, found.level) == (puzzle["count"] == 1, puzzle.get("level"))

    def theirs() -> None:
        assert all(is_unique_by_cp_sat(one["grid"]) == (one["count"] == 1) for one in puzzles)

    def counts() -> None:
        assert all(regions.count(one["grid"]) == one["count"] for one in puzzles)

    peer = call(theirs, 2)
    job = f"the {len(puzzles)} puzzles: solved, uniqueness decided, and graded"
    yield faster(f"`place`, {job}", call(ours), "CP-SAT, without grading", peer, 5)
    with tempfile.TemporaryDirectory() as folder:
        for puzzle in puzzles:
            Path(folder, f"{puzzle['number']}.txt").write_text("\n".join(puzzle["grid"]))
        yield in_t("`regions place`, a folder of them", damero(f"regions place {folder}"), 0)
    yield in_t("`count`, all of them", call(counts, 1), 0)


def rows() -> Iterator[Row]:
    if COMMUNITY.exists():
        yield from of_the_community()
    for side, most in ((8, 0.5), (12, 3), (14, 10)):
        choices = product(LEVELS, SEEDS)
        lines = [f"regions puzzle {side} --level {level} --seed {seed}" for level, seed in choices]
        worst = max(damero(line, runs=2 if side == 8 else 1) for line in lines)
        yield in_t(
            f"`regions puzzle {side}`, the worst of three levels and five seeds", worst, most
        )
