"""Sheets and books of every puzzle, and tours through numbered cells against CP-SAT."""

import tempfile
import time
from collections.abc import Iterator
from itertools import count, permutations
from random import Random

import numpy as np
from ortools.sat.python import cp_model

from benchmarks.measure import Cost, Row, call, damero, faster, in_t
from damero import knight
from damero.backends.policy import always_compiling
from damero.registry import PUZZLES

Clues = dict[tuple[int, int], int]
CELLS = list(np.ndindex(8, 8))
MOVES = [(a, b) for a, b in permutations(CELLS, 2) if abs((a[0] - b[0]) * (a[1] - b[1])) == 2]
CLUE_COUNTS = range(12, 21)
GRIDS_A_COUNT = 4


def scattered(clues: int, rng: Random) -> Clues:
    """Some cells of a random tour. Most such grids have other tours too."""
    tour = knight.tour(random=True, seed=rng.getrandbits(32)).grid
    return {cell: int(tour[cell]) for cell in rng.sample(CELLS, clues)}


def thinned(clues: int, rng: Random) -> Clues:
    """So many cells of a random tour, through which no other runs. It may need a guess."""
    kept = scattered(len(CELLS), rng)
    tour = kept.copy()
    for tries in count(1):
        for cell in rng.sample(sorted(kept), len(kept)):
            fewer = {other: step for other, step in kept.items() if other != cell}
            if knight.tour(pins=fewer).unique:
                kept = fewer
            if len(kept) == clues:
                return kept
        if tries % 20 == 0:
            return thinned(clues, rng)
        kept |= {cell: tour[cell] for cell in rng.sample(CELLS, 3)}
    raise AssertionError


def by_cells_and_steps(clues: Clues) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
    """A variable for each cell and each step that has its colour."""
    model = cp_model.CpModel()
    (row, col), step = next(iter(clues.items()))
    pairs = ((cell, k) for cell in CELLS for k in range(1, 65))
    at = {
        (c, k): model.new_bool_var("") for c, k in pairs if (sum(c) + k + row + col + step) % 2 == 0
    }
    for step, cell in enumerate(CELLS, 1):
        model.add_exactly_one(at[cell, k] for k in range(1, 65) if (cell, k) in at)
        model.add_exactly_one(at[c, step] for c in CELLS if (c, step) in at)
    near = {cell: [b for a, b in MOVES if a == cell] for cell in CELLS}
    for (cell, step), holds in at.items():
        for beside in {step - 1, step + 1} - {0, 65}:
            model.add_bool_or([~holds, *(at[other, beside] for other in near[cell])])
    model.add_bool_and(at[clue] for clue in clues.items())
    return model, list(at.values())


def by_a_circuit(clues: Clues) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
    """A circuit through a hub, with a number for each cell that rises along it."""
    model = cp_model.CpModel()
    steps = {cell: model.new_int_var(clues.get(cell, 1), clues.get(cell, 64), "") for cell in CELLS}
    arcs = []
    for one, other in MOVES:
        arcs.append((CELLS.index(one), CELLS.index(other), model.new_bool_var("")))
        model.add(steps[other] == steps[one] + 1).only_enforce_if(arcs[-1][2])
    for node, cell in enumerate(CELLS):
        for ends, step in (((64, node), 1), ((node, 64), 64)):
            arcs.append((*ends, model.new_bool_var("")))
            model.add(steps[cell] == step).only_enforce_if(arcs[-1][2])
    model.add_circuit(arcs)
    return model, [used for *_, used in arcs]


def is_unique_by_cp_sat(model: cp_model.CpModel, choices: list[cp_model.IntVar]) -> bool:
    """Solve it on one worker, forbid that solution, and solve it again."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.linearization_level = 1, 0
    assert solver.solve(model) == cp_model.OPTIMAL
    model.add_bool_or(~choice for choice in choices if solver.value(choice))
    return solver.solve(model) == cp_model.INFEASIBLE


def against_the_solver(kind: str, grids: list[Clues]) -> Iterator[Row]:
    def ours() -> list[bool | None]:
        return [knight.tour(pins=clues).unique for clues in grids]

    started = time.perf_counter()
    answers = ours()
    by_default = Cost(time.perf_counter() - started)

    def theirs(modelled) -> None:
        assert [is_unique_by_cp_sat(*modelled(clues)) for clues in grids] == answers

    peer = min(call(lambda m=model: theirs(m), 1) for model in (by_cells_and_steps, by_a_circuit))
    job = f"`tour`, with uniqueness, {len(grids)} grids {kind}"
    yield faster(job, call(ours), "CP-SAT", peer, 5)
    yield faster("the same, each call starting as plain Python", by_default, "CP-SAT", peer, 5)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        out = f"--out {folder}/sheet.pdf --key {folder}/key.pdf"
        for puzzle in PUZZLES:
            worst = max(damero(f"{puzzle} sheet --seed {seed} {out}", 2) for seed in range(5))
            yield in_t(f"`{puzzle} sheet` and its key, the worst of five seeds", worst, 0.5)
        for line in (*(f"{puzzle} sheet 8" for puzzle in PUZZLES), "magic sheet 8 --kind normal"):
            cost = damero(f"{line} --book --count 200 --out {folder}/book.pdf", 1)
            yield in_t(f"`{line}`, a book of 200", cost, 10)
    rng = Random()
    for kind, make in (("of random clues", scattered), ("with one tour", thinned)):
        with always_compiling():
            grids = [make(clues, rng) for clues in CLUE_COUNTS for _ in range(GRIDS_A_COUNT)]
        yield from against_the_solver(kind, grids)
