"""Long lists to check, narrow boards with holes, slides, reasons and nearly full squares."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.measure import Row, call, damero, in_t, yardstick
from damero import Board, knight, magic, queens

LISTED = 100_000
TRIES = 3
GRIDS = 10


def long_lists(folder: str) -> Iterator[Row]:
    lists = [
        ("knight", 8, "tours", 1.5),
        ("magic", 5, "squares", 1),
        ("queens", 14, "placements", 1),
    ]
    for puzzle, size, kind, most in lists:
        for extension in ("txt", "csv", "json"):
            file = f"{folder}/{kind}.{extension}"
            damero(f"{puzzle} list {size} --limit {LISTED} --out {file}", 1)
            cost = damero(f"{puzzle} check {file}", 2)
            yield in_t(f"`check`, {LISTED:,} {kind} in a {extension} file", cost, most, 300)


def narrow_board(rows: int, cols: int, rng: Random) -> Row:
    """Boards with three holes of each colour, which are fresh each time."""
    costs = []
    for _ in range(TRIES):
        spaced = enumerate(rng.sample(range(10, cols - 10, 10), 6))
        holes = [(row := rng.randrange(rows), col + (row + at) % 2) for at, col in spaced]
        code = 0 if knight.count(Board(rows, cols, blocked=holes)) else 1
        blocks = " ".join(f"--block {row + 1},{col + 1}" for row, col in holes)
        costs.append(damero(f"knight tour {rows}x{cols} {blocks}", 2, code=code))
    return in_t(f"`knight tour {rows}x{cols}`, six holes, the worst of {TRIES}", max(costs), 1)


def pinned(order: int, share: float, rng: Random) -> np.ndarray:
    """Some cells of a random square, with 0 in the others."""
    square = magic.make(order, random=True, seed=rng.getrandbits(32)).square.copy()
    square.flat[rng.sample(range(order**2), round((1 - share) * order**2))] = 0
    return square


def reasons(folder: str, rng: Random) -> Row:
    """Squares of order 8 in which two pins were exchanged, so that a search finds no way."""
    file, costs = Path(folder, "pins.txt"), []
    while len(costs) < TRIES:
        grid = pinned(8, 0.6, rng)
        swapped = rng.sample(np.flatnonzero(grid).tolist(), 2)
        grid.flat[swapped] = grid.flat[swapped[::-1]]
        if magic.complete(grid, timeout=1).status == "impossible":
            np.savetxt(file, grid, "%d")
            costs.append(damero(f"magic complete {file} --why", 2, code=1))
    return in_t(f"`magic complete --why`, order 8, the worst of {TRIES}", max(costs), 1)


def nearly_full(order: int, rng: Random) -> Row:
    """The slowest of some fresh grids. Each gets the target's time, and no more."""
    seconds, found, costs = 3 * yardstick(), [], []
    for _ in range(GRIDS):
        complete = partial(magic.complete, pinned(order, 0.7, rng), timeout=seconds)
        costs.append(call(lambda job=complete: found.append(job().status == "found"), 1))
    job = (
        f"`magic.complete`, order {order} with 70% pinned: {sum(found)} of {GRIDS} found, the worst"
    )
    return in_t(job, max(costs), 3)


def in_python() -> Iterator[Row]:
    """A program's own lists, which are not arrays yet."""
    cells = queens.place(10**6).queens.tolist()
    yield in_t("`queens.check`, a list of a million cells", call(lambda: queens.check(cells)), 0)
    grids = [tour.grid.tolist() for tour in knight.solutions(8, limit=LISTED)]
    yield in_t(
        f"`knight.check`, a list of {LISTED:,} grids", call(lambda: knight.check(grids), 1), 0
    )


def rows() -> Iterator[Row]:
    rng = Random()
    with tempfile.TemporaryDirectory() as folder:
        yield from long_lists(folder)
        yield from in_python()
        yield narrow_board(3, 1000, rng)
        yield narrow_board(4, 300, rng)
        for line, file, most in (
            ("knight tour 20", "slides.pdf", 1.5),
            ("queens place", "steps.gif", 0.5),
        ):
            cost = damero(f"{line} --steps --out {folder}/{file}")
            yield in_t(f"`{line} --steps --out {file}`", cost, most)
        yield reasons(folder, rng)
    for order in (20, 30, 50):
        yield nearly_full(order, rng)
