"""A grid with exactly one completion: take clues out of a square while a search proves it so."""

from random import Random

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution
from damero.engines.chance import dice
from damero.puzzles.magic import search
from damero.puzzles.magic.shuffle import random_square

ORDERS = range(3, 9)
_EASY_NODES = 150  # a proof this short is one that a pupil can follow
_HARD_NODES = 100_000
_SHAKES = 30


def worksheet(order: int, clues: int | None, seed: int, budget: Budget) -> Outcome:
    """The grid and its square, stacked. Left to choose, it keeps about half of the numbers."""
    if clues is not None and clues < 2:
        return Refutation(Note("too-few-clues"))
    chance = Random(seed)
    wanted, nodes = (order * order // 2, _EASY_NODES) if clues is None else (clues, _HARD_NODES)
    while True:
        square = random_square(order, chance, budget)
        grid = square.copy()
        for _ in range(_SHAKES):
            _thin(grid, wanted, nodes, chance, budget)
            if clues is None or np.count_nonzero(grid) == wanted:
                return Solution(np.stack([grid, square]), "search")
            # No clue can go. One put back may let two others go.
            back = chance.choice(np.flatnonzero(grid == 0).tolist())
            grid.flat[back] = square.flat[back]


def _thin(grid: Array, wanted: int, nodes: int, chance: Random, budget: Budget) -> None:
    clues = np.flatnonzero(grid).tolist()
    for cell in chance.sample(clues, len(clues)):
        if np.count_nonzero(grid) == wanted:
            return
        number, grid.flat[cell] = grid.flat[cell], 0
        findings = search.explore(grid, dice(), 2, nodes, budget)
        if not (findings.exhausted and findings.found == 1):
            grid.flat[cell] = number
