"""Making, completing and counting magic squares."""

import math
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

import magic_square
import numpy as np
from ortools.sat.python import cp_model

from benchmarks.measure import CSPLIB, Cost, Row, call, damero, faster, in_t, process, within
from benchmarks.warm import load_kernels
from damero import magic

INSCRIPTION = {(4, 4): 19, (4, 5): 99, (5, 4): 12, (5, 5): 20, (9, 4): 23, (9, 5): 50}
THOUSAND = """
import damero, numpy as np
square = damero.magic.make(1000).square
assert damero.magic.complete(square * (np.random.default_rng(1).random(square.shape) < 0.1))
"""


def cp_sat(
    order: int,
    pins: dict[tuple[int, int], int],
    seed: int = 0,
    numbers: Sequence[int] = (),
    pandiagonal: bool = False,
    seconds: float = math.inf,
) -> None:
    """The plain model. With `seconds` it may give up, and has then cost at least so much."""
    numbers = numbers or range(1, order**2 + 1)
    model = cp_model.CpModel()
    domain = cp_model.Domain.from_values(numbers)
    cells = np.array([model.new_int_var_from_domain(domain, "") for _ in numbers], object)
    model.add_all_different(cells.tolist())
    grid = cells.reshape(order, order)
    lines = [*grid, *grid.T]
    for shift in range(order if pandiagonal else 1):
        lines += [np.roll(way, shift, axis=1).diagonal() for way in (grid, grid[::-1])]
    for line in lines:
        model.add(sum(line) == sum(numbers) // order)
    for cell, number in pins.items():
        model.add(grid[cell] == number)
    solver = cp_model.CpSolver()
    solver.parameters.linearization_level, solver.parameters.num_workers = 0, 1
    solver.parameters.random_seed = seed
    solver.parameters.max_time_in_seconds = seconds
    assert solver.solve(model) in (cp_model.OPTIMAL, cp_model.UNKNOWN)


def package(order: int) -> None:
    assert magic_square.ismagic(magic_square.magic(order))


def rows() -> Iterator[Row]:
    load_kernels("magic")
    for order in (4000, 4001, 4002):
        ours, theirs = (call(partial(make, order), 7) for make in (magic.make, package))
        yield within(f"`make({order})`, fully checked", ours, "magic-square", theirs, 1.5)

    files = sorted(CSPLIB.glob("magic/csplib/*.dat"))
    if files:
        pins = [{(r - 1, c - 1): n for r, c, n in np.loadtxt(f, int, skiprows=1)} for f in files]
        ours = call(lambda: [magic.complete(file).square for file in files])
        theirs = call(lambda: [cp_sat(9, clues) for clues in pins], 1)
        yield faster("`complete`, the 40 CSPLib instances", ours, "CP-SAT", theirs, 5)
    solvers = partial(magic.complete, 10, pins=INSCRIPTION), partial(cp_sat, 10, INSCRIPTION)
    ours, theirs = (
        Cost(median(call(partial(f, seed=s), 1).seconds for s in range(5))) for f in solvers
    )
    yield faster("`complete`, the inscription, median of 5 seeds", ours, "CP-SAT", theirs, 100)

    cost = process(sys.executable, "-c", THOUSAND)
    yield in_t("`complete`, order 1000, 10% pinned, whole process", cost, 1, 1024)
    block = " ".join(f"--pin {700 + k // 3},{699 + k % 3}={k + 1}" for k in range(9))
    yield in_t(
        "`magic complete 3000`, a 3×3 block", damero(f"magic complete 3000 {block}"), 5, 2048
    )
    line = "magic count 5 --up-to-symmetry --threads 2"
    yield in_t(f"`{line}`", damero(line, 2), 5)
