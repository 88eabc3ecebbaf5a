"""Magic squares of other numbers: exercises, chosen sets, and pandiagonal ones around pins."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.magic import cp_sat
from benchmarks.measure import Cost, Row, call, damero, faster, in_t, within
from benchmarks.warm import load_kernels
from damero import magic

SEEDS = range(3)
PEER_SECONDS = 30  # for each instance. One that the peer gives up on counts as just that
CLUE_SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)


def wandering_square(order: int, seed: int) -> np.ndarray:
    """A square of different numbers below 4N², after a random walk that keeps every line's sum."""
    rng = Random(seed)
    square = 4 * magic.make(order).square - 2
    for _ in range(100 * order**2):
        move = np.zeros((order, order), np.int64)
        for _ in range(2):
            rows, cols = rng.sample(range(order), 2), rng.sample(range(order), 2)
            move[np.ix_(rows, cols)] += [[1, -1], [-1, 1]]
        moved = square + rng.randint(1, 2 * order**2) * move
        is_magic = move.trace() == move[::-1].trace() == 0
        if is_magic and moved.min() > 0 and moved.max() < 4 * order**2:
            square = moved if len(np.unique(moved)) == moved.size else square
    return square


def three_pins(order: int, seed: int) -> dict[tuple[int, int], int]:
    square = magic.make(order, pandiagonal=True, random=True, seed=seed).square
    cells = Random(seed).sample(range(order**2), 3)
    return {divmod(cell, order): int(square.flat[cell]) for cell in cells}


def against_the_solver(job: str, instances: list[tuple[int, dict[str, Any]]]) -> Row:
    def ours() -> None:
        assert all(magic.complete(order, **options) for order, options in instances)

    def theirs() -> None:
        for order, options in instances:
            cp_sat(order, **{"pins": {}, **options}, seconds=PEER_SECONDS)

    return faster(job, call(ours), "CP-SAT", call(theirs, 1), 10)


def slowest_solve(order: int, increment: int, runs: int) -> Cost:
    """Whole processes, on files that keep each share of a random square's numbers."""
    square = magic.make(order, random=True, seed=1, first=increment, increment=increment).square
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for share in CLUE_SHARES:
            is_clue = np.random.default_rng(1).random(square.shape) < share
            file = Path(folder, "exercise.txt")
            np.savetxt(file, np.where(is_clue, square.astype(str), "."), "%s")
            costs.append(damero(f"magic solve {file}", runs))
    return max(costs)


def rows() -> Iterator[Row]:
    least = damero("magic make 3", 9)
    solving = partial(within, peer="`magic make 3`", theirs=least, most=2)
    school = damero("magic solve 3 --pin 1,1=7 --pin 2,2=6 --pin 3,2=10 --steps", 9)
    yield solving("`magic solve 3`, three pins, with its steps", school)
    for increment, source in ((3, "3, 6, 9, …"), (1, "1 to N²")):
        worst = max(slowest_solve(order, increment, 3) for order in (5, 10, 20, 30))
        yield solving(f"`magic solve`, orders 5 to 30, clues from {source}, the worst", worst)
    worst = max(slowest_solve(100, increment, 2) for increment in (1, 3))
    yield in_t("`magic solve`, order 100, the worst", worst, 1)

    load_kernels("magic")
    sets = [
        (order, {"numbers": sorted(wandering_square(order, seed).ravel().tolist())})
        for order in (5, 6, 8)
        for seed in SEEDS
    ]
    yield against_the_solver("`complete`, nine sets of 25, 36 and 64 numbers", sets)
    pinned = [
        (order, {"pins": three_pins(order, seed), "pandiagonal": True})
        for order in (5, 7, 8)
        for seed in SEEDS
    ]
    yield against_the_solver("`complete`, nine pandiagonal squares with three pins", pinned)
